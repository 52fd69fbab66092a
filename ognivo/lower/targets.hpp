// Lowering's part for assignments.
#pragma once

#include "ognivo/lower/expressions.hpp"

namespace ognivo::lower {

/// To a name, an item, or a tuple of those.
void store(Lowering& to, const Expression& target, const Value& value,
           Excess excess = Excess::Wraps);

/// Copies a value to slots of the same type.
void assign_slots(Lowering& to, const Value& destination, const Value& value);

void lower_assignment(Lowering& to, const front::Statement& assignment);
void lower_update(Lowering& to, const front::Statement& update);

}  // namespace ognivo::lower
