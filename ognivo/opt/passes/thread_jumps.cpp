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

// The block's condition in terms of the values on an edge into it. Nothing if the block computes
// an operand itself.
std::optional<Condition> seen_from(const Function& fn, const Block& block, Arrival arrival) {
    Condition condition = block.exit.condition;
    for (Value* operand : {&condition.a, &condition.b}) {
        if (std::ranges::find(block.body, *operand, result_of) != block.body.end()) {
            return std::nullopt;
        }
        *operand = value_along(fn, arrival.edge(fn), *operand);
    }
    return condition;
}

bool thread_one(Function& fn, Context& context) {
    const Flow flow(fn);
    std::optional<Ranges> ranges;
    for (BlockId id{1}; id < count_of(fn.blocks); ++id) {
        const Block& block = fn.blocks[id];
        const int size = code_size(fn, block);
        if (block.exit.kind != Exit::Kind::Branch || flow.arrivals(id).size() < 2 ||
            flow.is_header(id) || size > (context.may_copy_code ? kLargestThreadedBlock : 0)) {
            continue;
        }
        for (const Arrival& arrival : flow.arrivals(id)) {
            const std::optional<Condition> condition = seen_from(fn, block, arrival);
            if (!condition) break;
            if (!ranges) ranges.emplace(fn, flow);
            const std::optional<bool> outcome = ranges->decide_along(arrival, *condition);
            if (!outcome) continue;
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
