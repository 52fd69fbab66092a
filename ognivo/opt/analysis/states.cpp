#include "ognivo/opt/analysis/states.hpp"

#include <algorithm>
#include <utility>

#include "ognivo/opt/analysis/early.hpp"
#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {
namespace {

constexpr std::size_t kMostStates = 96;  // In one block.
constexpr std::size_t kMostValuesOfInput = 8;

}  // namespace

States::States(const Function& fn, const Flow& flow, const Ranges& ranges)
    : fn_(&fn),
      flow_(&flow),
      ranges_(&ranges),
      homes_(defining_blocks(fn)),
      is_input_(fn.instructions.size()),
      index_(fn.instructions.size(), kNone),
      at_end_(fn.blocks.size()) {
    for (const InstructionId id : fn.blocks[kEntry].parameters) is_input_[id] = true;
    const auto is_foreign = [&](Value value) {
        return value.is_result() ? is_input_[value.id] : value.kind == Value::Kind::Address;
    };
    for_each_instruction(fn, [&](BlockId, InstructionId id) {
        is_input_[id] = !may_run_early(fn[id]) || std::ranges::any_of(fn[id].operands, is_foreign);
    });
}

std::optional<States> States::explore(const Function& fn, const Flow& flow, const Ranges& ranges,
                                      InstructionId seed) {
    States states(fn, flow, ranges);
    if (!states.add_sources(seed)) return std::nullopt;
    states.add_results();
    return states.visit_all() ? std::optional(std::move(states)) : std::nullopt;
}

void States::add(InstructionId id) {
    index_[id] = count_of(group_);
    group_.push_back(id);
}

bool States::is_known(Value value) const {
    return value.is_result() ? index_[value.id] != kNone : value.kind != Value::Kind::Address;
}

// Nothing if there are too many.
std::vector<Byte> States::values_of_input(InstructionId id) const {
    const Range range = ranges_->at(homes_[id], result_of(id));
    std::vector<Byte> values;
    for (int n = range.low; n <= range.high; ++n) {
        if (range.contains(to_byte(n))) values.push_back(to_byte(n));
        if (values.size() > kMostValuesOfInput) return {};
    }
    return values;
}

// Returns whether they are worth exploring: two of them meet, or one is negated.
bool States::add_sources(InstructionId seed) {
    const Function& fn = *fn_;
    bool is_hard = false;
    for (std::vector pending{result_of(seed)}; !pending.empty();) {
        const Value value = pending.back();
        pending.pop_back();
        fn.meter.spend(kStepsToCopy);
        if (is_known(value)) continue;
        if (!value.is_result()) return false;

        add(value.id);
        const Instruction& source = fn[value.id];
        if (is_input_[value.id]) {
            if (values_of_input(value.id).empty()) return false;
        } else if (source.op == Op::Phi) {
            for (const Arrival& arrival : flow_->arrivals(homes_[value.id])) {
                pending.push_back(value_along(fn, arrival.edge(fn), value));
            }
        } else {
            pending.insert(pending.end(), {source.a(), source.b()});
            is_hard |= source.b().is_result() && (source.op == Op::Sub || source.a().is_result());
        }
    }
    return is_hard;
}

// A join's parameter belongs too, if the group makes the choice.
void States::add_results() {
    const Function& fn = *fn_;
    const std::vector<int> sources = index_;
    const auto is_ready = [&](Value value) { return is_known(value); };
    group_.clear();
    for (BlockId at{0}; at < count_of(fn.blocks); ++at) {
        const Block& block = fn.blocks[at];
        const auto is_chosen_here = [&](InstructionId id) {
            if (at == kEntry || flow_->is_header(at)) return false;
            const Condition& choice = fn.blocks[flow_->dominator(at)].exit.condition;
            return is_known(choice.a) && is_known(choice.b) &&
                   std::ranges::all_of(flow_->arrivals(at), [&](const Arrival& arrival) {
                       return is_known(value_along(fn, arrival.edge(fn), result_of(id)));
                   });
        };
        for (const InstructionId id : block.parameters) {
            if (sources[id] != kNone || is_chosen_here(id)) add(id);
        }
        for (const InstructionId id : block.body) {
            const bool is_result = !is_input_[id] && std::ranges::all_of(fn[id].operands, is_ready);
            if (sources[id] != kNone || is_result) add(id);
        }
    }
}

bool States::has_input(BlockId block) const {
    return std::ranges::any_of(
        group_, [&](InstructionId id) { return homes_[id] == block && is_input_[id]; });
}

std::optional<Byte> States::value_in(const State& state, Value value) const {
    if (!is_known(value)) return std::nullopt;
    if (!value.is_result()) return value.number;
    const int known = state[index_[value.id]];
    return known == kNone ? std::nullopt : std::optional(to_byte(known));
}

std::optional<int> States::side_taken(const State& state, BlockId block) const {
    const Exit& exit = fn_->blocks[block].exit;
    if (exit.kind != Exit::Kind::Branch) {
        return exit.kind == Exit::Kind::Jump ? std::optional(0) : std::nullopt;
    }
    const std::optional<Byte> a = value_in(state, exit.condition.a);
    const std::optional<Byte> b = value_in(state, exit.condition.b);
    if (!a || !b) return std::nullopt;
    return holds(exit.condition.test, *a, *b) ? 0 : 1;
}

std::vector<States::State> States::run(BlockId block, State state) const {
    const Function& fn = *fn_;
    std::vector<State> states{std::move(state)};
    for (std::size_t i = 0; i < group_.size() && states.size() <= kMostStates; ++i) {
        const InstructionId id = group_[i];
        if (homes_[id] != block) continue;
        fn.meter.spend(states.size(), group_.size());
        if (is_input_[id]) {
            const std::vector<Byte> values = values_of_input(id);
            for (State& before : std::exchange(states, {})) {
                for (const Byte value : values) states.emplace_back(before)[i] = value;
            }
        } else if (fn[id].op != Op::Phi) {
            for (State& each : states) {
                each[i] = evaluate(fn[id].op, value_in(each, fn[id].a()).value_or(0),
                                   value_in(each, fn[id].b()).value_or(0));
            }
        }
    }
    return states;
}

std::vector<States::State> States::follow(const State& state, const Edge& edge) const {
    const Function& fn = *fn_;
    fn.meter.spend(group_.size(), kStepsToCopy);
    State next = state;
    for (std::size_t i = 0; i < group_.size(); ++i) {
        const InstructionId id = group_[i];
        if (homes_[id] == edge.target && fn[id].op == Op::Phi) {
            next[i] = value_in(state, value_along(fn, edge, result_of(id))).value_or(0);
        } else if (next[i] != kNone && !flow_->dominates(homes_[id], edge.target)) {
            next[i] = kNone;
        }
    }
    return run(edge.target, std::move(next));
}

bool States::visit_all() {
    std::vector<std::pair<BlockId, std::size_t>> pending;  // A block, and one of its states.
    const auto arrive = [&](BlockId block, std::vector<State> states) {
        std::vector<State>& seen = at_end_[block];
        for (State& state : states) {
            fn_->meter.spend(seen.size());
            if (std::ranges::find(seen, state) != seen.end()) continue;
            pending.emplace_back(block, seen.size());
            seen.push_back(std::move(state));
        }
        return states.size() <= kMostStates && seen.size() <= kMostStates;
    };
    if (!arrive(kEntry, run(kEntry, State(group_.size(), kNone)))) return false;
    while (!pending.empty()) {
        const auto [block, index] = pending.back();
        pending.pop_back();
        const State state = at_end_[block][index];
        const std::optional<int> taken = side_taken(state, block);
        const std::span<const Edge> edges = fn_->blocks[block].exit.successors();
        for (int side = 0; side < count_of(edges); ++side) {
            if (taken.value_or(side) != side) continue;
            if (!arrive(edges[side].target, follow(state, edges[side]))) return false;
        }
    }
    return true;
}

}  // namespace ognivo::opt
