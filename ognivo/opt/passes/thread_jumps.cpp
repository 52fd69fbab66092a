// Jump threading: where the way into a block already decides its branch, that way gets its own copy
// of the block, without the branch. This is what makes `if pixel(x, y):` test the bit itself and
// not a 1 or a 0 made from it.
#include <algorithm>
#include <array>

#include "ognivo/opt/analysis/ranges.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

constexpr int kLargestThreadedBlock = 2;

// The outcome of the block's branch for those who come by this edge, if that settles it.
std::optional<bool> outcome_after(const Function& fn, const Ranges& ranges, const Block& block,
                                  Arrival arrival) {
    const auto is_computed_here = [&](Value value) {
        return std::ranges::find(block.body, value, result_of) != block.body.end();
    };
    const auto on_edge = [&](Value value) { return value_along(fn, arrival.edge(fn), value); };
    const auto [test, a, b] = block.exit.condition;
    if (is_computed_here(b)) return std::nullopt;
    if (!is_computed_here(a)) return ranges.decide_along(arrival, {test, on_edge(a), on_edge(b)});

    const Instruction& source = fn[a.id];
    if (!is_pure(source.op) || std::ranges::any_of(source.operands, is_computed_here)) {
        return std::nullopt;
    }
    const auto range = [&](Value value) { return ranges.along(arrival, on_edge(value)); };
    return decide(test, evaluate(source.op, range(source.a()), range(source.b())), range(b));
}

bool thread_one(Function& fn, Context& context) {
    const Flow flow(fn);
    std::optional<Ranges> ranges;
    for (BlockId id{1}; id < count_of(fn.blocks); ++id) {
        const Block& block = fn.blocks[id];
        const int size = code_size(fn, block);
        if (block.exit.kind != Exit::Kind::Branch || flow.arrivals(id).size() < 2 ||
            flow.is_header(id) || size > kLargestThreadedBlock) {
            continue;
        }
        // A copy that leaves the loop gives no counter a second increment.
        const Loop* loop = flow.loop_of(id);
        const auto may_copy_for = [&](int side) {
            return size == 0 || context.may_copy_code ||
                   (loop != nullptr && !loop->contains(block.exit.edges[side].target));
        };
        if (!may_copy_for(0) && !may_copy_for(1)) continue;
        for (const Arrival& arrival : flow.arrivals(id)) {
            if (!ranges) ranges.emplace(fn, flow);
            const std::optional<bool> outcome = outcome_after(fn, *ranges, block, arrival);
            if (!outcome || !may_copy_for(*outcome ? 0 : 1)) continue;
            const Question question = context.about(Topic::CopyForThreading, block.exit.origin);
            if (size > 0 && !context.choices.agree(question, true, false)) break;

            const std::vector<double> frequency = block_frequencies(fn, flow);
            const double along =
                frequency[arrival.from] * fn.blocks[arrival.from].exit.chance_of(arrival.side);
            if (along > 0) fn.blocks[id].exit.lose_runs(*outcome ? 0 : 1, along / frequency[id]);
            const BlockId copy = copy_blocks(fn, std::array{id});
            take_edge(fn.blocks[copy].exit, *outcome ? 0 : 1);
            arrival.edge(fn).target = copy;
            promote_variables(fn);
            return true;
        }
    }
    return false;
}

}  // namespace

bool thread_jumps(Function& fn, Context& context) {
    constexpr int kMostAtOnce = 8;  // Each one analyses the function anew.
    int threaded = 0;
    while (threaded < kMostAtOnce && thread_one(fn, context)) ++threaded;
    return threaded > 0;
}

}  // namespace ognivo::opt
