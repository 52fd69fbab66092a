// Arms that end with the same kind of step, and go on the same way, leave that step to one block
// and pass it their operands. For `merge_arms` and `expand_text`.
#pragma once

#include <functional>

#include "ognivo/opt/ssa/ssa.hpp"

namespace ognivo::opt {

/// `is_wanted` is asked about the step of the first arm, once others are known to match it.
bool merge_last_steps(Function& fn, Module& module,
                      const std::function<bool(const Instruction&)>& is_wanted);

}  // namespace ognivo::opt
