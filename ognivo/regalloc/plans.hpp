// The ways to carry out one step from a given state of the registers.
#pragma once

#include <cstdint>
#include <vector>

#include "ognivo/regalloc/mover.hpp"

namespace ognivo::regalloc {

struct Plan {
    int recipe = 0;
    int a = kNone;  // The register for the recipe's operand `a`, and for its result.
    int b = kNone;
    int refuge = kNone;  // Where the old contents of `a` go first.
    /// Before a call or a branch: values are first moved to where they will be wanted after it.
    bool rearranges = false;
};

/// What a step needs to know besides the registers.
struct StepContext {
    const Step& step;
    UseDistances after;
    const lir::Function* callee = nullptr;
    bool reenters = false;  // The call may run this function again, and overwrite its slots.
};

/// Lists the plans worth trying. Registers outside `distinct` are interchangeable, since nothing
/// has been agreed about them yet, so of those that hold the same only the first is offered.
void list_plans(const Procedure& procedure, const StepContext& context, const Registers& registers,
                RegisterSet distinct, std::vector<Plan>& plans);

void carry_out(Mover& mover, const StepContext& context, const Plan& plan);

}  // namespace ognivo::regalloc
