// Where stepping by lines stops in the stack IR.
#pragma once

#include "ognivo/ir/stack_ir.hpp"

namespace ognivo::ir {

/// Sets `starts_statement` wherever control can come to a statement from outside it. So a loop that
/// is hidden in a statement has no start, and a `for` has two: its set-up and its step. A stage
/// that adds or removes instructions calls this last, and need not pass the marks along.
void mark_statement_starts(Program& program);

}  // namespace ognivo::ir
