// `if a: draw(x)` and `else: draw(y)` become one `draw` after the arms. So do a `draw` before a
// loop and one at the end of its body, which then begins the loop. The debugger can show only one
// line for it, so this is done for size alone, and not where a fault would have to name its line.
#include "ognivo/opt/passes/merge_arms.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <tuple>
#include <utility>

#include "common/memory_map.hpp"
#include "ognivo/opt/passes/expansion.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/flow.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

// A block whose last step prints or calls. Only arithmetic and assignments come after it, such as
// those of a `for` loop's counter.
struct EndingArm {
    BlockId block;
    InstructionId step;
};

std::vector<EndingArm> find_ending_arms(const Function& fn) {
    const std::vector<int> uses = count_uses(fn);
    std::vector<EndingArm> arms;
    for (BlockId id{0}; id < count_of(fn.blocks); ++id) {
        const Block& block = fn.blocks[id];
        const auto last = std::find_if(block.body.rbegin(), block.body.rend(), [&](auto step) {
            return !is_pure(fn[step].op) && fn[step].op != Op::Assign;
        });
        if (last == block.body.rend() || uses[*last] > 0 || block.exit.result.exists() ||
            block.exit.kind == Exit::Kind::Branch || block.exit.kind == Exit::Kind::Trap) {
            continue;
        }
        const Op op = fn[*last].op;
        if (op == Op::Out || op == Op::Print || op == Op::Call) arms.push_back({id, *last});
    }
    return arms;
}

class ArmMerger {
public:
    ArmMerger(Function& fn, Module& module) : fn_(fn), module_(module), arrivals_(fn) {}

    // Takes the first of `all` out of it, with those that can share its step.
    [[nodiscard]] std::vector<EndingArm> take_alike(std::vector<EndingArm>& all) const {
        fn_.meter.spend(all.size());
        const EndingArm first = all.front();
        const auto kind_of = [&](EndingArm arm) {
            const Instruction& step = fn_[arm.step];
            const Exit& exit = fn_.blocks[arm.block].exit;
            return std::tuple(step.op, step.subject, step.a().exists(),
                              module_.origins[step.origin].call, exit.kind, exit.edges[0].target);
        };
        const auto is_alike = [&](EndingArm arm) { return kind_of(arm) == kind_of(first); };

        // A loop must keep its one way in, so a latch can only join all of its entries.
        const BlockId next = fn_.blocks[first.block].exit.edges[0].target;
        const auto enters = [&](BlockId block) { return block < next; };
        const auto entries_alike = std::ranges::count_if(
            all, [&](EndingArm arm) { return is_alike(arm) && enters(arm.block); });
        const bool has_all_entries =
            next == kNone ||
            entries_alike == std::ranges::count_if(arrivals_[next], enters, &Arrival::from);

        const auto taken = std::ranges::stable_partition(all, [&](EndingArm arm) {
            return !is_alike(arm) || (!has_all_entries && enters(arm.block) != enters(first.block));
        });
        std::vector<EndingArm> arms(taken.begin(), taken.end());
        all.erase(taken.begin(), taken.end());
        return arms;
    }

    void merge(std::span<const EndingArm> arms) {
        Instruction step = fn_[arms.front().step];
        Exit exit = fn_.blocks[arms.front().block].exit;
        Writer writer(fn_, kEntry, without_statement(module_, step.origin));
        const BlockId shared = writer.new_block();
        writer.enter(shared);

        for (Value& argument : exit.edges[0].arguments) argument = add_parameter(fn_, shared);
        for (Value& operand : step.operands) {
            if (operand.exists()) operand = add_parameter(fn_, shared);
        }
        const Value merged = writer.emit(step.op, {}, {}, step.subject);
        fn_[merged.id].operands = step.operands;
        reassign(arms, writer, exit.edges[0].arguments);
        writer.finish(exit);

        for (const EndingArm arm : arms) lead_to(shared, arm);
        order_blocks(fn_);
        drop_trivial_parameters(fn_);
    }

private:
    [[nodiscard]] std::span<const InstructionId> after_step(EndingArm arm) const {
        const Block& block = fn_.blocks[arm.block];
        return std::span(block.body).subspan(position_of(block, arm.step) + 1);
    }

    // Whether the arm's last word on the variable is that it equals this argument of its jump.
    [[nodiscard]] bool passes_on(EndingArm arm, int variable, std::size_t argument) const {
        const Value passed = fn_.blocks[arm.block].exit.edges[0].arguments[argument];
        bool is_passed = false;
        for (const InstructionId id : after_step(arm)) {
            fn_.meter.spend(1);
            if (fn_[id].op != Op::Assign || fn_[id].subject != variable) continue;
            is_passed = fn_[id].a() == passed && fn_[id].b() == number(0);
        }
        return is_passed;
    }

    // Assignments that came after the step still do. They are known if all the arms agree.
    void reassign(std::span<const EndingArm> arms, Writer& writer, std::span<const Value> passed) {
        std::vector<int> variables;
        for (const EndingArm arm : arms) {
            for (const InstructionId id : after_step(arm)) {
                if (fn_[id].op == Op::Assign) variables.push_back(fn_[id].subject);
            }
        }
        std::ranges::sort(variables);
        variables.erase(std::ranges::unique(variables).begin(), variables.end());
        for (const int variable : variables) {
            Value value;
            for (std::size_t i = 0; i < passed.size(); ++i) {
                const auto agrees = [&](EndingArm arm) { return passes_on(arm, variable, i); };
                if (std::ranges::all_of(arms, agrees)) value = passed[i];
            }
            writer.emit(Op::Assign, value, number(0), variable);
        }
    }

    // The arithmetic after the step now comes before it, and so is part of its line.
    void lead_to(BlockId shared, EndingArm arm) {
        const Instruction step = fn_[arm.step];
        Block& block = fn_.blocks[arm.block];
        const std::vector<InstructionId> later(after_step(arm).begin(), after_step(arm).end());
        block.body.resize(position_of(block, arm.step));
        for (const InstructionId id : later) {
            if (fn_[id].op == Op::Assign) continue;
            fn_[id].move_up(step.origin);
            block.body.push_back(id);
        }
        retire_value(fn_, arm.step, {});

        Edge edge{shared, std::move(block.exit.edges[0].arguments)};
        std::ranges::copy_if(step.operands, std::back_inserter(edge.arguments), &Value::exists);
        block.exit = {.kind = Exit::Kind::Jump, .origin = step.origin, .edges = {edge, Edge{}}};
    }

    Function& fn_;
    Module& module_;
    Arrivals arrivals_;
};

bool merge_some_arms(Function& fn, Module& module,
                     const std::function<bool(const Instruction&)>& is_wanted) {
    std::vector<EndingArm> all = find_ending_arms(fn);
    ArmMerger merger(fn, module);
    while (all.size() > 1) {
        const std::vector<EndingArm> arms = merger.take_alike(all);
        if (arms.size() < 2 || !is_wanted(fn[arms.front().step])) continue;
        merger.merge(arms);
        return true;
    }
    return false;
}

// For each function, whether a call of it can trap, run out of input or overflow the stack.
std::vector<bool> find_faulting(const Module& module) {
    std::vector<bool> may_fault(module.functions.size(), true);
    for (const FunctionId id : module.callees_first) {
        const Function& fn = module.functions[id];
        bool faults = std::ranges::any_of(
            fn.blocks, [](const Block& block) { return block.exit.kind == Exit::Kind::Trap; });
        for_each_instruction(fn, [&](BlockId, InstructionId step) {
            faults = faults || (fn[step].op == Op::Call && may_fault[fn[step].subject]) ||
                     (fn[step].op == Op::In && fn[step].subject == iskra::port::kIn);
        });
        may_fault[id] = faults;
    }
    return may_fault;
}

}  // namespace

bool merge_last_steps(Function& fn, Module& module,
                      const std::function<bool(const Instruction&)>& is_wanted) {
    bool changed = false;
    while (merge_some_arms(fn, module, is_wanted)) changed = true;
    return changed;
}

bool merge_arms(Function& fn, Context& context) {
    if (!context.merges_lines) return false;
    std::optional<std::vector<bool>> may_fault;
    return merge_last_steps(fn, context.module, [&](const Instruction& step) {
        if (step.op == Op::Call) {
            if (!may_fault) may_fault = find_faulting(context.module);
            if ((*may_fault)[step.subject]) return false;
        }
        const int line = context.module.origins[step.origin].span.line;
        return context.choices.agree({Topic::MergeArms, line}, true, true);
    });
}

}  // namespace ognivo::opt
