// Uses what analysis/states.hpp finds out about a loop's variables: it notes their bounds, drops a
// test that a later one makes needless, and replaces a roundabout test by a direct one. So the sum
// in `0 <= x + dx < 8`, which takes two bytes for all that the types say, comes down to one.
#include <algorithm>

#include "ognivo/opt/analysis/byte_test.hpp"
#include "ognivo/opt/analysis/early.hpp"
#include "ognivo/opt/analysis/states.hpp"
#include "ognivo/opt/passes/expansion.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {
namespace {

class Explorer {
public:
    Explorer(Module& module, Function& fn, const Flow& flow, const States& states)
        : module_(module), fn_(fn), flow_(flow), states_(states), uses_(count_uses(fn)) {}

    // One at most, since that changes which states get where.
    bool change_branch() {
        for (BlockId block{0}; block < count_of(fn_.blocks); ++block) {
            const std::vector<States::State>& states = states_.at_end(block);
            if (fn_.blocks[block].exit.kind != Exit::Kind::Branch || states.empty() ||
                !states_.side_taken(states.front(), block)) {
                continue;
            }
            if (drop_side(block, 0) || drop_side(block, 1) || test_directly(block)) return true;
        }
        return false;
    }

    bool note_bounds(const Ranges& ranges) {
        bool changed = false;
        for (const InstructionId id : states_.group()) {
            const BlockId block = states_.block_of(id);
            Range seen = Range::nothing();
            for (const States::State& state : states_.at_end(block)) {
                seen = either(seen, Range::exactly(*states_.value_in(state, result_of(id))));
            }
            changed |= narrow_bounds(fn_[id], ranges.at(block, result_of(id)), seen);
        }
        return changed;
    }

private:
    [[nodiscard]] bool only_computes(BlockId block) const {
        return !flow_.is_header(block) &&
               std::ranges::all_of(fn_.blocks[block].body,
                                   [&](InstructionId id) { return may_run_early(fn_[id]); });
    }

    // Whether going on along `edge` does nothing but come to `goal`. Adds the blocks on the way.
    bool leads_to(States::State state, const Edge* edge, const Edge& goal,
                  std::vector<BlockId>& passed) const {
        while (*edge != goal) {
            const BlockId block = edge->target;
            // An input's range may rest on the very branch that is in question.
            if (!only_computes(block) || states_.has_input(block)) return false;
            state = states_.follow(state, *edge).front();
            const std::optional<int> side = states_.side_taken(state, block);
            if (!side) return false;
            passed.push_back(block);
            edge = &fn_.blocks[block].exit.edges[*side];
        }
        return true;
    }

    // They come from the branch at `from`, and stepping must not show them on a later line.
    void open_to_more_states(Block& block, OriginId from) {
        const auto hidden = [&](OriginId origin) {
            const bool is_same =
                module_.origins[origin].statement == module_.origins[from].statement;
            return is_same ? origin : without_statement(module_, origin);
        };
        for (const InstructionId id : block.parameters) fn_[id].bounds = {};
        for (const InstructionId id : block.body) fn_[id].move_up(hidden(fn_[id].origin));
        block.exit.origin = hidden(block.exit.origin);
    }

    // It can go if no state takes it, or if those that do would get there by the other side too.
    bool drop_side(BlockId block, int side) {
        Exit& exit = fn_.blocks[block].exit;
        std::vector<BlockId> passed;
        for (const States::State& state : states_.at_end(block)) {
            if (states_.side_taken(state, block) == side &&
                !leads_to(state, &exit.edges[1 - side], exit.edges[side], passed)) {
                return false;
            }
        }
        std::ranges::sort(passed);
        passed.erase(std::ranges::unique(passed).begin(), passed.end());
        for (const BlockId other : passed) open_to_more_states(fn_.blocks[other], exit.origin);
        take_edge(exit, 1 - side);
        order_blocks(fn_);
        return true;
    }

    [[nodiscard]] bool is_chosen_at_join(InstructionId id) const {
        return fn_[id].op == Op::Phi && states_.block_of(id) != kEntry &&
               !flow_.is_header(states_.block_of(id));
    }

    [[nodiscard]] std::optional<ByteTest> same_test_of(InstructionId id, BlockId block) const {
        std::array<ByteSet, 2> by_side;
        fn_.meter.spend(states_.at_end(block).size());
        for (const States::State& state : states_.at_end(block)) {
            const std::optional<Byte> value = states_.value_in(state, result_of(id));
            if (!value) return std::nullopt;
            by_side[*states_.side_taken(state, block)].set(*value);
        }
        return (by_side[0] & by_side[1]).any() ? std::nullopt : find_test(by_side[0], by_side[1]);
    }

    // For a branch on a value that earlier branches chose just for it.
    bool test_directly(BlockId block) {
        Exit& exit = fn_.blocks[block].exit;
        const Value tested = exit.condition.a;
        if (!tested.is_result() || !is_chosen_at_join(tested.id) || uses_[tested.id] > 1) {
            return false;
        }
        for (auto id = states_.group().rbegin(); id != states_.group().rend(); ++id) {
            const std::optional<ByteTest> test =
                is_chosen_at_join(*id) ? std::nullopt : same_test_of(*id, block);
            if (!test) continue;
            test->put_into(exit, Writer(fn_, block, exit.origin), result_of(*id));
            return true;
        }
        return false;
    }

    Module& module_;
    Function& fn_;
    const Flow& flow_;
    const States& states_;
    std::vector<int> uses_;
};

}  // namespace

bool explore_states(Function& fn, Context& context) {
    constexpr int kMostSeeds = 16;
    const Flow flow(fn);
    if (flow.loops().empty()) return false;
    const Ranges ranges(fn, flow);
    bool changed = false;
    int seeds = 0;
    for (const Loop& loop : flow.loops()) {
        for (const InstructionId seed : fn.blocks[loop.header].parameters) {
            if (++seeds > kMostSeeds) return changed;
            const std::optional<States> states = States::explore(fn, flow, ranges, seed);
            if (!states) continue;
            Explorer explorer(context.module, fn, flow, *states);
            if (explorer.change_branch()) return true;
            changed |= explorer.note_bounds(ranges);
        }
    }
    return changed;
}

}  // namespace ognivo::opt
