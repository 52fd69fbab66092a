// Lowering's part for conditions. They become jumps, and no 0 or 1 is made unless it is needed.
#pragma once

#include <functional>

#include "ognivo/lower/lowering.hpp"

namespace ognivo::lower {

/// Jumps if the condition's truth is `truth`, and otherwise goes on.
void jump_if(Lowering& to, const Expression& condition, bool truth, int label);
void jump_if(Lowering& to, const Value& value, bool truth, int label);

/// -- 1 or 0
Slot push_truth(Lowering& to, const Expression& condition);

/// Makes the tests of `a if c else b`, and calls `lower_value` for the code of each value.
void for_each_branch(Lowering& to, const Expression& conditional,
                     const std::function<void(const Expression&)>& lower_value);

}  // namespace ognivo::lower
