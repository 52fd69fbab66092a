#include "ognivo/regalloc/calls.hpp"

#include <algorithm>
#include <bit>

namespace ognivo::regalloc {
namespace {

bool outlives(const StepContext& context, Var var) {
    return var != context.step.result && context.after.is_live(var);
}

void make_call(Mover& mover, const StepContext& context) {
    Registers& registers = mover.registers();
    for (int r = 0; r < kRegisterCount; ++r) {
        if (has(context.callee->clobbers, r)) registers.put(r, kNothing, false);
    }
    registers.forget(context.step.result);
    if (context.after.is_live(context.step.result)) {
        registers.put(context.callee->result_register, context.step.result, true);
    }
    mover.drop_dead(context.after);
    const RegisterSet unused = Registers{context.step.arguments}.all_with(kNothing);
    mover.issue_call(context.step.callee, lir::kAllRegisters & ~unused);
}

// A register for passing a value between its slot and the stack.
int scratch_register(Mover& mover) {
    const Registers& registers = mover.registers();
    for (int r = kRegisterCount - 1; r >= 0; --r) {
        if (!has(registers.unsaved, r)) return r;
    }
    mover.save(kRegisterCount - 1, Pressure::Recursion);
    return kRegisterCount - 1;
}

}  // namespace

void call(Mover& mover, const StepContext& context, bool shelter) {
    const Registers& now = mover.registers();
    const RegisterSet spared = lir::kAllRegisters & ~context.callee->clobbers;
    Registers target{context.step.arguments};
    for (int r = 0; r < kRegisterCount; ++r) {
        if (has(spared, r) && target.holds[r] == kNothing && outlives(context, now.holds[r])) {
            target.holds[r] = now.holds[r];
        }
    }
    for (const Var var : now.holds) {
        const RegisterSet free = spared & target.all_with(kNothing);
        if (shelter && free != 0 && mover.procedure().is_variable(var) && outlives(context, var) &&
            (target.all_with(var) & spared) == 0) {
            target.holds[std::countr_zero(free)] = var;
        }
    }
    for (int r = 0; r < kRegisterCount; ++r) {
        const Var var = target.holds[r];
        const bool can_stay_unsaved =
            !outlives(context, var) || (target.all_with(var) & spared) != 0;
        target.put(r, var, now.is_unsaved(var) && can_stay_unsaved);
    }
    mover.arrange(target, Pressure::Call);
    make_call(mover, context);
}

void call_recursively(Mover& mover, const StepContext& context) {
    const Procedure& procedure = mover.procedure();
    Registers& registers = mover.registers();
    const std::array<Var, kRegisterCount>& arguments = context.step.arguments;
    const Registers before = registers;

    procedure.meter().spend(procedure.values.size(), opt::kStepsToCopy);
    std::vector<Var> pushed;
    const auto push = [&](int r) {
        const Var var = registers.holds[r];
        pushed.push_back(var);
        if (std::ranges::find(arguments, var) == arguments.end()) registers.forget(var);
        mover.issue_for(var, Op::Push, r, Pressure::Recursion);
    };
    for (const bool is_in_register : {true, false}) {
        for (Var var = 1; var < static_cast<Var>(procedure.values.size()); ++var) {
            if (!procedure.is_variable(var) || !outlives(context, var) ||
                (before.find(var) != kNone) != is_in_register) {
                continue;
            }
            if (!is_in_register) mover.load(scratch_register(mover), var);
            push(registers.find(var));
        }
    }

    Registers target{arguments};
    for (int r = 0; r < kRegisterCount; ++r) {
        target.put(r, arguments[r], registers.is_unsaved(arguments[r]));
    }
    mover.arrange(target, Pressure::Recursion);
    make_call(mover, context);

    for (; !pushed.empty(); pushed.pop_back()) {
        const Var var = pushed.back();
        const RegisterSet free = registers.all_with(kNothing);
        const RegisterSet as_before = free & before.all_with(var);
        const int r = std::countr_zero(as_before != 0 ? as_before : free);
        registers.put(r, var, true);
        mover.issue_for(var, Op::Pop, r);
        if (count_of(pushed) > std::popcount(free)) {
            mover.save(r, Pressure::Recursion);
            registers.forget(var);
        }
    }
}

}  // namespace ognivo::regalloc
