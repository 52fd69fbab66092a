// The calls between the functions of the stack IR.
#pragma once

#include "ognivo/call_graph.hpp"
#include "ognivo/ir/stack_ir.hpp"

namespace ognivo::ir {

/// Functions are named by their indexes in `Program::functions`.
[[nodiscard]] CallGraph call_graph_of(const Program& program);

}  // namespace ognivo::ir
