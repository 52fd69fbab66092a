#include "ognivo/opt/analysis/induction.hpp"

#include <algorithm>
#include <utility>

#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

// For an exit whose start, step and bound are all numbers: counts the passes one by one.
std::optional<CountedExit> simulated(CountedExit exit, const Condition& condition) {
    const Byte step = exit.counter.step.number;
    Byte tested =
        to_byte(exit.counter.start.number + (exit.tested == exit.counter.next ? step : 0));
    for (int pass = 1; pass <= 256; ++pass, tested = to_byte(tested + step)) {
        if (holds(condition.test, tested, exit.bound.number) == (exit.leaving_side == 0)) {
            exit.bound = number(tested);
            exit.passes = pass;
            return exit;
        }
    }
    return std::nullopt;
}

}  // namespace

Flow add_preheaders(Function& fn) {
    Flow flow(fn);
    const std::size_t block_count = fn.blocks.size();
    for (const Loop& loop : flow.loops()) {
        const Exit& entry = fn.blocks[loop.entries.front().from].exit;
        if (loop.entries.size() == 1 && entry.kind == Exit::Kind::Jump) continue;

        const auto preheader = next_id<BlockId>(fn.blocks);
        Exit jump{.kind = Exit::Kind::Jump, .origin = entry.origin};
        // The ways in may come from different lines, and all that they have in common is the loop.
        const Block& header = fn.blocks[loop.header];
        if (loop.entries.size() > 1) {
            jump.origin = header.body.empty() ? header.exit.origin : fn[header.body.front()].origin;
        }
        fn.blocks.emplace_back();
        jump.edges[0].target = loop.header;
        for (std::size_t i = 0; i < fn.blocks[loop.header].parameters.size(); ++i) {
            jump.edges[0].arguments.push_back(add_parameter(fn, preheader));
        }
        fn.blocks[preheader].exit = std::move(jump);
        for (const Arrival& arrival : loop.entries) arrival.edge(fn).target = preheader;
    }
    if (fn.blocks.size() == block_count) return flow;
    order_blocks(fn);
    drop_trivial_parameters(fn);
    return Flow(fn);
}

Flow give_edges_blocks(Function& fn) {
    for (BlockId block{0}, count{count_of(fn.blocks)}; block < count; ++block) {
        for (int side = 0; side < 2 && fn.blocks[block].exit.kind == Exit::Kind::Branch; ++side) {
            if (!fn.blocks[block].exit.edges[side].arguments.empty()) split_edge(fn, block, side);
        }
    }
    order_blocks(fn);
    return add_preheaders(fn);
}

LoopView::LoopView(Function& fn, const Flow& flow, const Loop& loop)
    : fn_(fn), flow_(flow), loop_(loop), homes_(defining_blocks(fn)) {}

Writer LoopView::before_loop() const {
    return {fn_, preheader(), fn_.blocks[preheader()].exit.origin};
}

bool LoopView::is_invariant(Value value) const {
    return !value.is_result() || (value.id < count_of(homes_) && !loop_.contains(homes_[value.id]));
}

Value LoopView::next_of(int parameter_index) const {
    const Value next = loop_.latches.front().edge(fn_).arguments[parameter_index];
    for (const Arrival& latch : loop_.latches) {
        if (latch.edge(fn_).arguments[parameter_index] != next) return {};
    }
    return next;
}

std::vector<Counter> LoopView::counters() const {
    std::vector<Counter> found;
    const std::vector<InstructionId>& parameters = fn_.blocks[loop_.header].parameters;
    for (int i = 0; i < count_of(parameters); ++i) {
        const Value value = result_of(parameters[i]);
        const Instruction* sum = fn_.defined_by(next_of(i), Op::Add);
        if (sum == nullptr || (sum->a() != value && sum->b() != value)) continue;
        const Value step = sum->a() == value ? sum->b() : sum->a();
        if (!is_invariant(step)) continue;
        found.push_back({value, loop_.entries.front().edge(fn_).arguments[i], step, next_of(i)});
    }
    return found;
}

Value LoopView::offset_from(const Counter& counter, Value value) const {
    if (value == counter.value) return number(0);
    const Instruction* sum = fn_.defined_by(value, Op::Add);
    if (sum == nullptr || (sum->a() != counter.value && sum->b() != counter.value)) return {};
    const Value offset = sum->a() == counter.value ? sum->b() : sum->a();
    return is_invariant(offset) ? offset : Value{};
}

std::optional<CountedExit> LoopView::counted_exit(const Ranges& ranges) const {
    for (const Counter& counter : counters()) {
        fn_.meter.spend(loop_.blocks.size());
        for (const BlockId block : loop_.blocks) {
            const Exit& exit = fn_.blocks[block].exit;
            const auto comes_after = [&](Arrival latch) {
                return flow_.dominates(block, latch.from);
            };
            if (exit.kind != Exit::Kind::Branch || exit.condition.test == Test::Odd ||
                flow_.loop_of(block) != &loop_ ||
                !std::ranges::all_of(loop_.latches, comes_after)) {
                continue;
            }
            const bool first_stays = loop_.contains(exit.edges[0].target);
            if (first_stays && loop_.contains(exit.edges[1].target)) continue;

            const Condition& test = exit.condition;
            for (const auto& [tested, bound] : {std::pair{test.a, test.b}, {test.b, test.a}}) {
                if (!counter.is(tested) || !is_invariant(bound)) continue;
                const CountedExit candidate{block, first_stays ? 1 : 0, counter, tested, bound};
                if (const auto counted = as_counted(candidate, ranges)) return counted;
            }
        }
    }
    return std::nullopt;
}

// "While below the bound" means "until equal to it" if the counter starts on the right side of the
// bound, and cannot step over it.
std::optional<CountedExit> LoopView::as_counted(CountedExit exit, const Ranges& ranges) const {
    const Condition& condition = fn_.blocks[exit.block].exit.condition;
    const Counter& counter = exit.counter;
    const bool is_on_left = condition.a == exit.tested;
    if (counter.start.is_number() && counter.step.is_number() && condition.b.is_number()) {
        fn_.meter.spend(256);
        return simulated(exit, condition);
    }
    const bool counts_up = counter.step == number(1);
    if (!counts_up && counter.step != number(-1)) return std::nullopt;
    if (condition.test == Test::Equal) {
        return exit.leaving_side == 0 ? std::optional(exit) : std::nullopt;
    }

    if (exit.leaving_side == 0) {  // Only "leave if below k" has another form: "stay above k - 1".
        if (counts_up || !condition.b.is_number() || condition.b == number(0)) return std::nullopt;
        exit.bound = exit.bound.plus(-1);
    } else if (is_on_left != counts_up) {
        return std::nullopt;
    }
    const Value low = counts_up ? counter.start : exit.bound;
    const Value high = counts_up ? exit.bound : counter.start;
    const bool starts_right = exit.tested == counter.next
                                  ? ranges.decide_at(preheader(), {Test::Less, low, high}) == true
                                  : ranges.decide_at(preheader(), {Test::Less, high, low}) == false;
    return starts_right ? std::optional(exit) : std::nullopt;
}

Question about_loop(Topic topic, const Module& module, const Function& fn, const Loop& loop) {
    const iskra::Span& span = module.origins[fn.blocks[loop.latches.back().from].exit.origin].span;
    return {topic, span.line, span.offset};
}

void leave_when_equal(Function& fn, const CountedExit& exit, Value a, Value b) {
    Exit& branch = fn.blocks[exit.block].exit;
    branch.condition = {Test::Equal, a, b};
    if (exit.leaving_side == 1) branch.exchange_edges();
}

}  // namespace ognivo::opt
