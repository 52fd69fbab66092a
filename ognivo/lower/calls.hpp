// Lowering's part for calls.
#pragma once

#include "ognivo/lower/lowering.hpp"

namespace ognivo::lower {

/// The result has no slots if the function gives none.
[[nodiscard]] Value evaluate_call(Lowering& to, const Expression& call);

/// In builtins.cpp.
[[nodiscard]] Value evaluate_builtin(Lowering& to, const Expression& call, check::Builtin builtin);

/// Leaves the current function. `value` is null if the statement has none.
void lower_return(Lowering& to, const Expression* value, iskra::Span span);

}  // namespace ognivo::lower
