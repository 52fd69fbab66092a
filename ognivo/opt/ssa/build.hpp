// From the stack IR to SSA form.
#pragma once

#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/opt/ssa/ssa.hpp"

namespace ognivo::opt {

/// Locals become values. Globals and lists become objects, and run-time checks become branches.
[[nodiscard]] Module build_module(const ir::Program& program);

}  // namespace ognivo::opt
