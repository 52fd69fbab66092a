// Whether it could be noticed that an expression is evaluated later than Python would.
#pragma once

#include "ognivo/lower/lowering.hpp"

namespace ognivo::lower {

/// Whether it reads a port, calls a function, assigns a variable or may trap.
[[nodiscard]] bool has_effects(const Expression& expression, const Lowering& to);

}  // namespace ognivo::lower
