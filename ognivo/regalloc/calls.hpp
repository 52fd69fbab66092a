// Calls. Arguments go in R0, R1 and so on. A caller saves only what the callee really changes,
// which is known because callees get their registers first.
#pragma once

#include "ognivo/regalloc/plans.hpp"

namespace ognivo::regalloc {

/// With `shelter`, values that outlive the call move to registers that it spares, and not to
/// memory.
void call(Mover& mover, const StepContext& context, bool shelter);

/// Everything that outlives the call goes on the stack.
void call_recursively(Mover& mover, const StepContext& context);

}  // namespace ognivo::regalloc
