#include "ognivo/opt/analysis/ranges.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {
namespace {

// How two values may compare, as a set.
constexpr int kBelow = 1;
constexpr int kSame = 2;
constexpr int kAbove = 4;
constexpr int kAnyOrder = kBelow | kSame | kAbove;

constexpr std::uint64_t kStepsForRange = 6;  // To work out that of one value.

int orders_for(Test test, bool outcome, bool swapped) {
    const int when_true = test == Test::Equal ? kSame : swapped ? kAbove : kBelow;
    return outcome ? when_true : kAnyOrder & ~when_true;
}

// The `x + 1` in `x + 1 < b`.
const Instruction* offset_tested_by(const Function& fn, const Condition& condition) {
    const Instruction* sum = fn.defined_by(condition.a, Op::Add);
    return sum != nullptr && sum->b().is_number() ? sum : nullptr;
}

Range within(Bounds bounds, Range range) {
    const bool is_inside = bounds.low <= range.low && range.high <= bounds.high;
    return is_inside ? range : both(range, range_of(bounds));
}

}  // namespace

// A counter's range would grow by one in each sweep. So a growing bound jumps ahead, to the next
// value that the counter, in any of its versions, is compared with or cut down to.
struct Ranges::Widening {
    std::vector<InstructionId> parent;  // Joins the versions of a counter into one set.
    std::vector<std::pair<InstructionId, Value>> comparisons;
    std::vector<int> jumps;

    explicit Widening(const Function& fn) : parent(fn.instructions.size()), jumps(parent.size()) {
        std::iota(parent.begin(), parent.end(), InstructionId{0});
        for (const Block& block : fn.blocks) {
            for (const Edge& edge : block.exit.successors()) {
                for (std::size_t i = 0; i < edge.arguments.size(); ++i) {
                    const Value root = split_offset(fn, edge.arguments[i]).root;
                    if (!root.is_result()) continue;
                    parent[set_of(root.id)] = set_of(fn.blocks[edge.target].parameters[i]);
                    const Instruction& source = fn[root.id];
                    if (source.op == Op::And || source.op == Op::Mod || source.op == Op::Min) {
                        comparisons.emplace_back(root.id, source.b());
                    }
                }
            }
        }
        for (auto& [set, limit] : comparisons) set = set_of(set);
        for (const Block& block : fn.blocks) {
            const Condition& test = block.exit.condition;
            if (block.exit.kind != Exit::Kind::Branch) continue;
            for (const auto& [one, other] : {std::pair{test.a, test.b}, {test.b, test.a}}) {
                const Value root = split_offset(fn, one).root;
                if (root.is_result()) comparisons.emplace_back(set_of(root.id), other);
            }
        }
    }

    InstructionId set_of(InstructionId id) {
        while (parent[id] != id) id = parent[id] = parent[parent[id]];
        return id;
    }

    Range widen(const Ranges& ranges, InstructionId id, Range old, Range grown) {
        constexpr int kMostJumps = 6;  // What it is compared with may be growing too.
        ++jumps[id];
        ranges.meter_.spend(comparisons.size());
        int low = grown.low < old.low ? 0 : grown.low;
        int high = grown.high > old.high ? 255 : grown.high;
        for (const auto& [set, other] : comparisons) {
            if (set != set_of(id) || jumps[id] > kMostJumps) continue;
            const Range bound = ranges.given(kNone, other);
            for (const int stop : {+bound.low, bound.low + 1, bound.high - 1, +bound.high}) {
                if (stop <= grown.low) low = std::max(low, stop);
                if (stop >= grown.high) high = std::min(high, stop);
            }
        }
        const int low_bits = (1 << std::countr_one(to_byte(grown.zeros | grown.ones))) - 1;
        const Range bits{0, 255, to_byte(grown.zeros & low_bits), to_byte(grown.ones & low_bits)};
        return both(Range::between(low, high), bits);
    }
};

Ranges::Ranges(const Function& fn, const Flow& flow)
    : meter_(fn.meter),
      values_(fn.instructions.size(), Range::nothing()),
      is_tested_(fn.instructions.size()),
      facts_(2 * fn.blocks.size()),
      innermost_(fn.blocks.size(), kNone) {
    for (const InstructionId id : fn.blocks[kEntry].parameters) {
        values_[id] = range_of(fn[id].bounds);
    }
    for (const Block& block : fn.blocks) {
        for (const Value operand : {block.exit.condition.a, block.exit.condition.b}) {
            if (operand.is_result()) is_tested_[operand.id] = true;
        }
        const Instruction* sum = offset_tested_by(fn, block.exit.condition);
        if (sum != nullptr && sum->a().is_result()) is_tested_[sum->a().id] = true;
    }
    if (flow.loops().empty()) {
        sweep(fn, flow, nullptr);
        return;
    }
    Widening widening(fn);
    while (sweep(fn, flow, &widening)) {
    }
    sweep(fn, flow, nullptr);  // Takes back some of what widening overshot.
}

// Returns whether what comes round a loop has changed, so that another sweep is needed.
bool Ranges::sweep(const Function& fn, const Flow& flow, Widening* widening) {
    bool changed = false;
    for (BlockId id{0}; id < count_of(fn.blocks); ++id) {
        const Block& block = fn.blocks[id];
        const std::span<const Arrival> arrivals = flow.arrivals(id);
        meter_.spend(1 + block.body.size() + block.parameters.size() * arrivals.size(),
                     kStepsForRange);
        if (id != kEntry) {
            const bool has_one_entry = arrivals.size() == 1 || arrivals[1].from >= id;
            innermost_[id] =
                has_one_entry ? latest_fact(arrivals[0]) : innermost_[flow.dominator(id)];
        }
        for (std::size_t i = 0; id != kEntry && i < block.parameters.size(); ++i) {
            Range range = Range::nothing();
            for (const Arrival& arrival : arrivals) {
                if (!facts_[fact_of(arrival)].is_possible) continue;
                range = either(range, along(arrival, arrival.edge(fn).arguments[i]));
            }
            const Bounds bounds = fn[block.parameters[i]].bounds;
            range = within(bounds, range);
            Range& known = values_[block.parameters[i]];
            if (widening != nullptr && flow.is_header(id)) {
                range = either(known, range);
                changed = changed || range != known;
                if (range != known && !known.is_empty()) {
                    range =
                        either(range, widening->widen(*this, block.parameters[i], known, range));
                }
            }
            known = within(bounds, range);
        }
        for (const InstructionId instruction : block.body) {
            const Instruction& source = fn[instruction];
            values_[instruction] =
                within(source.bounds, is_pure(source.op) ? result_range(source, id) : Range{});
        }
        const bool runs =
            id == kEntry || std::ranges::any_of(arrivals, [&](const Arrival& arrival) {
                return facts_[fact_of(arrival)].is_possible;
            });
        record_facts(fn, id, runs);
    }
    return changed;
}

Range Ranges::result_range(const Instruction& instruction, BlockId block) const {
    const Range a = at(block, instruction.a());
    const Range b = at(block, instruction.b());
    const Range result = evaluate(instruction.op, a, b);
    if (instruction.op != Op::Sub) return result;

    const int orders = possible_orders(innermost_[block], instruction.a(), instruction.b());
    return both(result, Range::between((orders & kSame) == 0 ? 1 : 0,
                                       (orders & kBelow) == 0 ? a.high - b.low : 255));
}

void Ranges::record_facts(const Function& fn, BlockId block, bool runs) {
    const Exit& exit = fn.blocks[block].exit;
    if (exit.kind != Exit::Kind::Branch) {
        facts_[fact_of({block, 0})].is_possible = runs;
        return;
    }
    const Condition& condition = exit.condition;
    const Range b = at(block, condition.b);
    // A counter that may have just wrapped, as 0 - 1 does, is in one of two ranges far apart.
    std::array<Range, 2> parts{at(block, condition.a), Range::nothing()};
    const Instruction* sum = offset_tested_by(fn, condition);
    const Range before = sum != nullptr ? at(block, sum->a()) : Range{};
    if (sum != nullptr) {
        const int first_to_wrap = 256 - sum->b().number;
        const Range whole = parts[0];
        for (const int part : {0, 1}) {
            const Range half = part == 0 ? Range::between(0, first_to_wrap - 1)
                                         : Range::between(first_to_wrap, 255);
            parts[part] =
                both(whole, evaluate(Op::Add, both(before, half), Range::exactly(sum->b().number)));
        }
    }

    for (const int side : {0, 1}) {
        Fact& fact = facts_[fact_of({block, side})];
        fact = {condition, side == 0, false, Range::nothing(), Range::nothing(), innermost_[block]};
        for (const Range part : parts) {
            if (part.is_empty()) continue;
            const auto [left, right] = assume(condition.test, fact.outcome, part, b);
            if (left.is_empty() || right.is_empty()) continue;
            fact.a = either(fact.a, left);
            fact.b = either(fact.b, right);
            fact.is_possible = runs;
        }
        if (sum == nullptr) continue;
        fact.summand = sum->a();
        fact.of_summand = both(before, evaluate(Op::Sub, fact.a, Range::exactly(sum->b().number)));
    }
}

int Ranges::latest_fact(Arrival edge) const {
    return facts_[fact_of(edge)].condition.a.exists() ? fact_of(edge) : innermost_[edge.from];
}

int Ranges::fact_of(Arrival edge) const {
    return 2 * edge.from + edge.side;
}

Range Ranges::given(int fact, Value value) const {
    if (value.is_number()) return Range::exactly(value.number);
    if (!value.is_result() || value.id >= count_of(values_)) return {};
    if (fact == kNone || !is_tested_[value.id]) return values_[value.id];
    for (; fact != kNone; fact = facts_[fact].previous) {
        meter_.spend(1);
        if (facts_[fact].condition.a == value) return facts_[fact].a;
        if (facts_[fact].condition.b == value) return facts_[fact].b;
        if (facts_[fact].summand == value) return facts_[fact].of_summand;
    }
    return values_[value.id];
}

int Ranges::possible_orders(int fact, Value a, Value b) const {
    int orders = a == b ? kSame : kAnyOrder;
    for (; fact != kNone; fact = facts_[fact].previous) {
        meter_.spend(1);
        const Condition& known = facts_[fact].condition;
        const bool swapped = known.a == b && known.b == a;
        if (swapped || (known.a == a && known.b == b)) {
            orders &= orders_for(known.test, facts_[fact].outcome, swapped);
        }
    }
    return orders;
}

std::optional<bool> Ranges::decide_given(int fact, const Condition& condition) const {
    if (condition.test != Test::Odd) {
        const int orders = possible_orders(fact, condition.a, condition.b);
        for (const bool outcome : {false, true}) {
            if ((orders & orders_for(condition.test, outcome, false)) == 0) return !outcome;
        }
    }
    return decide(condition.test, given(fact, condition.a), given(fact, condition.b));
}

Range Ranges::at(BlockId block, Value value) const {
    return given(innermost_[block], value);
}

Range Ranges::along(Arrival edge, Value value) const {
    return given(latest_fact(edge), value);
}

std::optional<bool> Ranges::decide_at(BlockId block, const Condition& condition) const {
    return decide_given(innermost_[block], condition);
}

std::optional<bool> Ranges::outcome_of(BlockId branching) const {
    for (const int side : {0, 1}) {
        if (!facts_[fact_of({branching, side})].is_possible) return side == 1;
    }
    return decide_at(branching, facts_[fact_of({branching, 0})].condition);
}

std::optional<bool> Ranges::decide_along(Arrival edge, const Condition& condition) const {
    return decide_given(latest_fact(edge), condition);
}

}  // namespace ognivo::opt
