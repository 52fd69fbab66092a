// The variables and functions of the stack IR, described as a debug file would describe them.
#pragma once

#include "common/debug_info.hpp"
#include "ognivo/ir/stack_ir.hpp"

namespace iskra::driver {

/// Its slots have cells in place of locations. There are no sources, placements or symbols. The
/// functions are those of `program` in order, without the top level.
[[nodiscard]] DebugInfo debug_info_of(const ognivo::ir::Program& program);

}  // namespace iskra::driver
