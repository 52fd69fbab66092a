// Makes one test of two that must both pass: `x >= 3 and x < 9` is `x - 3 < 6`, since a smaller x
// wraps round to something large, and `a == 0 and b == 0` is `a | b == 0`. `or` is the same with
// the outcomes exchanged.
#include <algorithm>
#include <utility>

#include "ognivo/opt/analysis/byte_test.hpp"
#include "ognivo/opt/analysis/early.hpp"
#include "ognivo/opt/analysis/ranges.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {
namespace {

// A condition, and what it must give.
struct Demand {
    Condition condition;
    bool outcome = true;

    [[nodiscard]] bool is_met_by(const Function& fn, int root) const {
        const Byte a = to_byte(root + split_offset(fn, condition.a).amount);
        return holds(condition.test, a, condition.b.number) == outcome;
    }
    [[nodiscard]] bool is_for_zero() const {
        return outcome && condition.test == Test::Equal && condition.b == number(0);
    }
};

class Merger {
public:
    // The first branch leads to the second by `first`, and the second goes on by `second_side`.
    // Their other edges are the same.
    Merger(Function& fn, Context& context, const Ranges& ranges, Arrival first, int second_side)
        : fn_(fn),
          context_(context),
          ranges_(ranges),
          first_(first),
          second_{first.edge(fn).target, second_side},
          demands_{demand_of(first_), demand_of(second_)} {}

    bool merge() {
        return merge_zeros() || merge_constants() || merge_bounds(demands_[0], demands_[1]) ||
               merge_bounds(demands_[1], demands_[0]);
    }

private:
    [[nodiscard]] Exit& branch() const { return fn_.blocks[first_.from].exit; }
    [[nodiscard]] Demand demand_of(Arrival way) const {
        return {fn_.blocks[way.from].exit.condition, way.side == 0};
    }

    [[nodiscard]] bool is_wanted(bool for_speed) const {
        return context_.choices.agree(context_.about(Topic::MergeTests, branch().origin), for_speed,
                                      true);
    }

    // Leaves one block, whose first edge is the one for passing. Its condition is yet to be set.
    Writer join_blocks() {
        Block& second = fn_.blocks[second_.from];
        for (const InstructionId id : std::exchange(second.body, {})) {
            fn_[id].move_up(branch().origin);
            fn_.blocks[first_.from].body.push_back(id);
        }
        branch().chance = branch().chance_of(first_.side) * second.exit.chance_of(second_.side);
        branch().edges = {second_.edge(fn_), second.exit.edges[1 - second_.side]};
        return {fn_, first_.from, branch().origin};
    }

    bool merge_zeros() {
        if (!std::ranges::all_of(demands_, &Demand::is_for_zero) || !is_wanted(false)) return false;
        const Value merged =
            join_blocks().emit(Op::Or, demands_[0].condition.a, demands_[1].condition.a);
        branch().condition = {Test::Equal, merged, number(0)};
        return true;
    }

    // One value is compared with two numbers.
    bool merge_constants() {
        const Value x = split_offset(fn_, demands_[0].condition.a).root;
        for (const Demand& demand : demands_) {
            if (!demand.condition.b.is_number() || !x.is_result() ||
                split_offset(fn_, demand.condition.a).root != x) {
                return false;
            }
        }
        const Range range = ranges_.at(first_.from, x);
        ByteSet passing;
        ByteSet failing;
        for (int n = range.low; n <= range.high; ++n) {
            const bool passes = demands_[0].is_met_by(fn_, n) && demands_[1].is_met_by(fn_, n);
            (passes ? passing : failing)[n] = range.contains(to_byte(n));
        }
        const std::optional<ByteTest> test =
            passing.any() && failing.any() ? find_test(passing, failing) : std::nullopt;
        if (!test || (test->offset != 0 && !is_wanted(false))) return false;
        test->put_into(branch(), join_blocks(), x);
        return true;
    }

    // `low <= x`, and x is below `low + width`.
    bool merge_bounds(const Demand& lower, const Demand& upper) {
        const auto [test, x, low] = lower.condition;
        if (test != Test::Less || lower.outcome || !low.is_result() ||
            upper.condition.test != Test::Less ||
            x != (upper.outcome ? upper.condition.a : upper.condition.b)) {
            return false;
        }
        const Offset start = split_offset(fn_, low);
        const Offset end = split_offset(fn_, upper.outcome ? upper.condition.b : upper.condition.a);
        const int distance = to_byte(end.amount - start.amount);
        const int width = distance + (upper.outcome ? 0 : 1);
        // A `low` that the second block computes has its range only on the way there.
        const std::vector<InstructionId>& later = fn_.blocks[second_.from].body;
        if (start.root != end.root || std::ranges::find(later, low.id) != later.end() ||
            ranges_.at(first_.from, low).high + distance > 255 || width > 255 || !is_wanted(true)) {
            return false;
        }
        const Value above = join_blocks().emit(Op::Sub, x, low);
        branch().condition = {Test::Less, above, number(width)};
        return true;
    }

    Function& fn_;
    Context& context_;
    const Ranges& ranges_;
    Arrival first_;
    Arrival second_;
    std::array<Demand, 2> demands_;
};

bool merge_one(Function& fn, Context& context) {
    const Flow flow(fn);
    std::optional<Ranges> ranges;
    for (BlockId id{1}; id < count_of(fn.blocks); ++id) {
        const Block& second = fn.blocks[id];
        const Arrival way = flow.arrivals(id).front();
        const Exit& first = fn.blocks[way.from].exit;
        if (flow.arrivals(id).size() > 1 || !second.parameters.empty() ||
            first.kind != Exit::Kind::Branch || second.exit.kind != Exit::Kind::Branch) {
            continue;
        }
        const auto may_move = [&](InstructionId moved) {
            // The range of an address that the block computes holds only behind the first test.
            const Value address = fn[moved].op == Op::Load ? fn[moved].a() : Value{};
            return std::ranges::find(second.body, address, result_of) == second.body.end() &&
                   may_run_early(context.module, fn, flow, id, moved, way.from);
        };
        for (const int side : {0, 1}) {
            if (second.exit.edges[1 - side] != first.edges[1 - way.side] ||
                code_size(fn, second) > 2 || !std::ranges::all_of(second.body, may_move)) {
                continue;
            }
            if (!ranges) ranges.emplace(fn, flow);
            if (!Merger(fn, context, *ranges, way, side).merge()) continue;
            order_blocks(fn);
            return true;
        }
    }
    return false;
}

}  // namespace

bool merge_tests(Function& fn, Context& context) {
    bool changed = false;
    while (merge_one(fn, context)) changed = true;
    return changed;
}

}  // namespace ognivo::opt
