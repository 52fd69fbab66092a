#include "ognivo/regalloc/plans.hpp"

#include "ognivo/regalloc/calls.hpp"

namespace ognivo::regalloc {
namespace {

template <typename Visit>
void for_each_register(RegisterSet set, Visit visit) {
    for (int r = 0; r < kRegisterCount; ++r) {
        if (has(set, r)) visit(r);
    }
}

class Planner {
public:
    Planner(const Procedure& procedure, const StepContext& context, const Registers& registers,
            RegisterSet distinct)
        : procedure_(procedure), context_(context), registers_(registers), distinct_(distinct) {}

    void list(int index, std::vector<Plan>& plans) const {
        const Recipe& recipe = context_.step.recipes[index];
        if (recipe.kind == Recipe::Kind::Preset) {
            plans.push_back({index});
        } else if (recipe.b == kNothing) {
            list_with(recipe, {index}, plans);
        } else if (const int holder = registers_.find(recipe.b); holder != kNone) {
            list_with(recipe, {.recipe = index, .b = holder}, plans);
        } else {
            for_each_register(available(holder_of(recipe.a)),
                              [&](int b) { list_with(recipe, {.recipe = index, .b = b}, plans); });
        }
    }

private:
    [[nodiscard]] RegisterSet holder_of(Var var) const {
        return var == kNothing || registers_.find(var) == kNone ? 0 : only(registers_.find(var));
    }

    [[nodiscard]] bool is_needed_after(Var var) const {
        return var != context_.step.result && context_.after.is_live(var);
    }

    [[nodiscard]] bool is_free(int r) const {
        const Var var = registers_.holds[r];
        return !procedure_.is_variable(var) && !context_.after.is_live(var);
    }

    // Where something new may go. A variable is only pushed out if no register is free.
    [[nodiscard]] RegisterSet available(RegisterSet excluded, bool free_only = false) const {
        RegisterSet free = 0;
        RegisterSet constants = 0;
        for_each_register(~excluded, [&](int r) {
            for (int twin = 0; twin < r && !has(distinct_, r); ++twin) {
                if (!has(distinct_ | excluded, twin) &&
                    registers_.holds[twin] == registers_.holds[r]) {
                    return;
                }
            }
            if (is_free(r)) free |= only(r);
            if (!procedure_.is_variable(registers_.holds[r])) constants |= only(r);
        });
        if (free != 0 || free_only) return free | (constants & distinct_);
        return lir::kAllRegisters & ~excluded;
    }

    void list_with(const Recipe& recipe, Plan plan, std::vector<Plan>& plans) const {
        const auto offer = [&](int a, int refuge = kNone) {
            plans.push_back({plan.recipe, a, plan.b, refuge});
        };
        const RegisterSet for_b = plan.b == kNone ? 0 : only(plan.b);
        const bool overwrites = recipe.kind == Recipe::Kind::Overwrites;
        if (recipe.a == kNothing) {  // A load, which may replace its own address.
            if (plan.b != kNone) offer(plan.b);
            if (plan.b == kNone || is_needed_after(recipe.b) || distinct_ != 0) {
                for_each_register(available(for_b, plan.b != kNone && !is_needed_after(recipe.b)),
                                  offer);
            }
            return;
        }

        const int holder = recipe.a == recipe.b ? plan.b : registers_.find(recipe.a);
        if (holder == kNone) {
            for_each_register(available(for_b), offer);
            return;
        }
        offer(holder);
        if (!overwrites || !is_needed_after(recipe.a)) return;
        for_each_register(available(for_b | only(holder)), offer);
        if (has(distinct_, holder) && procedure_.is_variable(recipe.a)) {
            for_each_register(available(for_b | only(holder), true),
                              [&](int refuge) { offer(holder, refuge); });
        }
    }

    const Procedure& procedure_;
    const StepContext& context_;
    const Registers& registers_;
    RegisterSet distinct_;
};

void bring(Mover& mover, int r, Var var) {
    if (var == kNothing || mover.registers().holds[r] == var) return;
    mover.vacate(r, Pressure::Operation);
    mover.load(r, var);
}

void operate(Mover& mover, const StepContext& context, const Plan& plan) {
    const Recipe& recipe = context.step.recipes[plan.recipe];
    const Var result = context.step.result;
    Registers& registers = mover.registers();
    mover.charge(recipe.penalty);
    if (recipe.kind == Recipe::Kind::Preset) {
        mover.charge_slot();
        return;
    }
    bring(mover, plan.b, recipe.b);
    bring(mover, plan.a, recipe.a);

    if (recipe.kind == Recipe::Kind::Overwrites) {
        const Var old = registers.holds[plan.a];
        if (plan.refuge != kNone) mover.load(plan.refuge, old);
        if (old != result && context.after.is_live(old)) {
            mover.vacate(plan.a, old == recipe.a ? Pressure::Overwritten : Pressure::Operation);
        }
        registers.forget(result);
        registers.put(plan.a, result, result != kNothing);
    }
    mover.drop_dead(context.after);
    if (recipe.kind == Recipe::Kind::ToSlot) {
        mover.charge_slot();
        mover.issue_for(result, Op::St, plan.a, Pressure::Born);
        return;
    }
    for (int i = 0; i < recipe.times; ++i) {
        mover.issue(recipe.op, plan.a, plan.b == kNone ? 0 : plan.b, recipe.address);
    }
}

}  // namespace

void list_plans(const Procedure& procedure, const StepContext& context, const Registers& registers,
                RegisterSet distinct, std::vector<Plan>& plans) {
    plans.clear();
    if (context.step.kind == Step::Kind::Call) {
        plans.push_back({});
        if (context.callee->clobbers != target::kEverything) {
            plans.push_back({.rearranges = true});
        }
        return;
    }
    const Planner planner(procedure, context, registers, distinct);
    for (int recipe = 0; recipe < count_of(context.step.recipes); ++recipe) {
        planner.list(recipe, plans);
    }
}

void carry_out(Mover& mover, const StepContext& context, const Plan& plan) {
    if (context.step.kind != Step::Kind::Call) {
        operate(mover, context, plan);
    } else if (context.reenters) {
        call_recursively(mover, context);
    } else {
        call(mover, context, plan.rearranges);
    }
}

}  // namespace ognivo::regalloc
