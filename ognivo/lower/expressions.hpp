// Lowering's part for values. Operands are evaluated in Python's order, each once.
#pragma once

#include "ognivo/lower/lowering.hpp"

namespace ognivo::lower {

/// The result's slots may be the source's own variables, so it is to be used or kept at once.
[[nodiscard]] Value evaluate(Lowering& to, const Expression& expression);
/// For a number, a truth value or a character.
[[nodiscard]] Slot evaluate_scalar(Lowering& to, const Expression& expression);
/// Likewise, and the result is on the stack.
Slot push(Lowering& to, const Expression& expression);

/// What becomes of an exact number that is too large for a plain byte.
enum class Excess : bool { Wraps, Traps };

/// Makes the value fit to be stored in a place of the type.
[[nodiscard]] Value convert(Lowering& to, Value value, TypeId type, Excess excess = Excess::Wraps);
[[nodiscard]] Value evaluate_as(Lowering& to, const Expression& expression, TypeId type);

void discard(Lowering& to, const Value& value);

/// Whether evaluating it can assign a variable.
[[nodiscard]] bool can_assign(const Expression& expression, const check::Facts& facts);

}  // namespace ognivo::lower
