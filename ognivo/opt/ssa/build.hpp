// From the stack IR to SSA form.
#pragma once

#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/opt/ssa/ssa.hpp"

namespace ognivo::opt {

/// Locals become values. Globals and lists become objects, and run-time checks become branches.
/// Every function pays through `meter`.
[[nodiscard]] Module build_module(const ir::Program& program, Meter meter = {});

}  // namespace ognivo::opt
