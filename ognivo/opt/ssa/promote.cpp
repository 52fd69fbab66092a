#include "ognivo/opt/ssa/promote.hpp"

#include <algorithm>
#include <utility>

#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {
namespace {

// Finds one variable's value at the start of a block by asking the blocks before it (the method of
// Braun and others, 2013).
class Lookup {
public:
    Lookup(Function& fn, const Arrivals& arrivals) : fn_(fn), arrivals_(arrivals) {}

    void start_variable() {
        fn_.meter.spend(fn_.blocks.size());
        at_start_.assign(fn_.blocks.size(), {});
        at_end_.assign(fn_.blocks.size(), {});
    }

    [[nodiscard]] Value& last_set(BlockId block) { return at_end_[block]; }

    Value at_start(BlockId block) {
        if (at_start_[block].exists()) return at_start_[block];
        const std::span<const Arrival> arrivals = arrivals_[block];
        if (arrivals.empty()) return number(0);
        if (arrivals.size() == 1) return at_start_[block] = at_end(arrivals[0].from);

        // The parameter comes first, so that a search round a loop ends at it.
        at_start_[block] = add_parameter(fn_, block);
        fn_.meter.spend(arrivals.size(), kStepsToCopy);
        for (const Arrival& arrival : arrivals) {
            const Value argument = at_end(arrival.from);
            arrival.edge(fn_).arguments.push_back(argument);
        }
        return at_start_[block];
    }

private:
    Value at_end(BlockId block) {
        return at_end_[block].exists() ? at_end_[block] : at_start(block);
    }

    Function& fn_;
    const Arrivals& arrivals_;
    std::vector<Value> at_start_;
    std::vector<Value> at_end_;
};

// Makes the blocks outside the region read its values through variables.
void pass_values_through_variables(Function& fn, const std::vector<bool>& in_region) {
    const std::vector<BlockId> home = defining_blocks(fn);
    std::vector<int> variable_of(home.size(), kNone);
    for (BlockId block{0}; block < count_of(fn.blocks); ++block) {
        if (in_region[block]) continue;
        Writer reads(fn, block, 0, fn.blocks[block].exit.origin);
        const auto reroute = [&](Value value) {
            if (!value.is_result() || !in_region[home[value.id]]) return value;
            int& variable = variable_of[value.id];
            if (variable == kNone) variable = Writer(fn, home[value.id], 0).new_variable(value);
            return reads.get(variable);
        };
        for (const InstructionId id : std::vector(fn.blocks[block].body)) {
            for (int i = 0; i < kMostArguments; ++i) {
                const Value operand = reroute(fn[id].operands[i]);
                fn[id].operands[i] = operand;
            }
        }
        for_each_operand(fn.blocks[block].exit, [&](Value& value) { value = reroute(value); });
    }
}

}  // namespace

void promote_variables(Function& fn) {
    order_blocks(fn);
    fn.meter.spend(fn.variable_count);
    std::vector<std::vector<std::pair<BlockId, InstructionId>>> accesses(fn.variable_count);
    for_each_instruction(fn, [&](BlockId block, InstructionId id) {
        if (fn[id].op == Op::Get || fn[id].op == Op::Set) {
            accesses[fn[id].subject].emplace_back(block, id);
        }
    });

    const Arrivals arrivals(fn);
    Lookup lookup(fn, arrivals);
    Replacements replacements;
    for (const auto& of_variable : accesses) {
        if (of_variable.empty()) continue;
        lookup.start_variable();
        std::vector<std::pair<BlockId, InstructionId>> reads_from_before;
        for (const auto& [block, id] : of_variable) {
            if (fn[id].op == Op::Set) lookup.last_set(block) = fn[id].a();
            if (lookup.last_set(block).exists()) {
                replacements.add(id, lookup.last_set(block));  // This also removes a Set.
            } else {
                reads_from_before.emplace_back(block, id);
            }
        }
        for (const auto& [block, id] : reads_from_before) {
            replacements.add(id, lookup.at_start(block));
        }
    }
    replacements.apply(fn);
    fn.variable_count = 0;
    drop_trivial_parameters(fn);
}

bool drop_trivial_parameters(Function& fn) {
    const Arrivals arrivals(fn);
    Replacements replacements;
    std::vector<bool> keep(fn.instructions.size(), true);

    const auto only_argument = [&](BlockId block, int index) {
        const Value self = result_of(fn.blocks[block].parameters[index]);
        Value only;
        for (const Arrival& arrival : arrivals[block]) {
            const Value argument = replacements(arrival.edge(fn).arguments[index]);
            if (argument == self || argument == only) continue;
            if (only.exists()) return Value{};
            only = argument;
        }
        return only;
    };
    for (bool found = true; std::exchange(found, false);) {
        pay_for_walk(fn);
        for (BlockId block{1}; block < count_of(fn.blocks); ++block) {
            for (int index = 0; index < count_of(fn.blocks[block].parameters); ++index) {
                const InstructionId parameter = fn.blocks[block].parameters[index];
                const Value only = keep[parameter] ? only_argument(block, index) : Value{};
                if (!only.exists()) continue;
                replacements.add(parameter, only);
                keep[parameter] = false;
                found = true;
            }
        }
    }
    return replacements.apply(fn) && filter_parameters(fn, keep);
}

BlockId copy_blocks(Function& fn, std::span<const BlockId> region) {
    std::vector<bool> in_region(fn.blocks.size());
    for (const BlockId block : region) in_region[block] = true;
    pass_values_through_variables(fn, in_region);

    const auto first = next_id<BlockId>(fn.blocks);
    std::vector<BlockId> copy_of_block(fn.blocks.size(), kNone);
    std::vector<InstructionId> copy_of(fn.instructions.size(), kNone);
    const auto copy_instruction = [&](InstructionId& id) {
        fn.meter.spend(kStepsToKeep);
        copy_of[id] = next_id<InstructionId>(fn.instructions);
        fn.instructions.push_back(Instruction(fn[id]));
        id = copy_of[id];
    };
    for (const BlockId block : region) {
        if (block != region.front()) copy_of_block[block] = next_id<BlockId>(fn.blocks);
        Block copy = fn.blocks[block];
        std::ranges::for_each(copy.parameters, copy_instruction);
        std::ranges::for_each(copy.body, copy_instruction);
        fn.blocks.push_back(std::move(copy));
    }

    const auto use_copy = [&](Value& value) {
        if (value.is_result() && copy_of[value.id] != kNone) value.id = copy_of[value.id];
    };
    for (Block& copy : std::span(fn.blocks).subspan(first)) {
        for (const InstructionId id : copy.body) std::ranges::for_each(fn[id].operands, use_copy);
        for_each_operand(copy.exit, use_copy);
        for (Edge& edge : copy.exit.successors()) {
            if (copy_of_block[edge.target] != kNone) edge.target = copy_of_block[edge.target];
        }
    }
    return first;
}

}  // namespace ognivo::opt
