// Lowering's part for arithmetic operators.
#pragma once

#include <cstddef>

#include "ognivo/lower/lowering.hpp"

namespace ognivo::lower {

[[nodiscard]] Arithmetic arithmetic_of(check::Mode mode, const Builder& code);
/// The result of an operation in that mode.
[[nodiscard]] Slot result_in(check::Mode mode);

Slot push_unary(Lowering& to, const Expression& chain);
/// Of a Binary's first `count` operands.
Slot push_chain(Lowering& to, const Expression& chain, std::size_t count);
/// a -- `a op right`
Slot apply(Lowering& to, const front::OperatorUse& use, check::Mode mode, const Expression& right);

/// b -- b. A constant divisor has been checked already, before the program runs.
void check_divisor(Lowering& to, const Expression& divisor, Slot pushed);

}  // namespace ognivo::lower
