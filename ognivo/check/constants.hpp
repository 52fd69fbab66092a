// Arithmetic on constants, done twice over: on bytes, and as Python would do it.
#pragma once

#include <vector>

#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::check {

/// For an arithmetic operator or a comparison, with the limits that ognivo/integers.hpp gives.
[[nodiscard]] Integer in_python(front::Operator op, Integer a, Integer b);

/// Likewise, on bytes and in Python at once.
[[nodiscard]] Constant apply(front::Operator op, Constant a, Constant b);

/// Whether the low bits of the result depend only on the low bits of the left operand, and of the
/// right one unless that is a shift's count.
[[nodiscard]] bool keeps_low_bits(front::Operator op);

/// What a Binary comes to after each of its operands, for as long as they are constants.
[[nodiscard]] std::vector<Constant> constant_steps(const front::Expression& chain,
                                                   const Facts& facts);

}  // namespace ognivo::check
