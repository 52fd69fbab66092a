// Arithmetic on constants, done twice over: on bytes, and as Python would do it.
#pragma once

#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::check {

/// For an arithmetic operator or a comparison. Dividing by 0 gives 0.
[[nodiscard]] Constant apply(front::Operator op, Constant a, Constant b);

}  // namespace ognivo::check
