#include "ognivo/opt/ssa/flow.hpp"

#include <algorithm>
#include <numeric>

namespace ognivo::opt {

Arrivals::Arrivals(const Function& fn) : starts_(fn.blocks.size() + 1) {
    fn.meter.spend(fn.blocks.size(), kStepsToCopy);
    for (const Block& block : fn.blocks) {
        for (const Edge& edge : block.exit.successors()) ++starts_[edge.target];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    all_.resize(starts_.back());
    // Each block's share is filled from its end, which leaves `starts_` at its start.
    for (BlockId from{count_of(fn.blocks) - 1}; from >= 0; --from) {
        const std::span<const Edge> edges = fn.blocks[from].exit.successors();
        for (int side = count_of(edges) - 1; side >= 0; --side) {
            all_[--starts_[edges[side].target]] = {from, side};
        }
    }
}

bool Loop::contains(BlockId block) const {
    return std::ranges::binary_search(blocks, block);
}

Flow::Flow(const Function& fn)
    : meter_(fn.meter),
      arrivals_(fn),
      dominators_(fn.blocks.size(), kNone),
      innermost_(fn.blocks.size(), kNone) {
    find_dominators();
    for (BlockId block{1}; block < count_of(fn.blocks); ++block) {
        if (arrivals(block).back().from >= block) find_loop(block);
    }
}

bool Flow::dominates(BlockId above, BlockId below) const {
    for (; below > above; below = dominators_[below]) meter_.spend(1);
    return below == above;
}

// One pass is enough, because an edge back to a natural loop's header changes no dominator.
void Flow::find_dominators() {
    for (BlockId block{1}; block < count_of(dominators_); ++block) {
        BlockId common = arrivals(block).front().from;
        for (const Arrival& arrival : arrivals(block)) {
            if (arrival.from >= block) break;
            for (BlockId other = arrival.from; other != common;) {
                BlockId& later = other > common ? other : common;
                later = dominators_[later];
                meter_.spend(1);
            }
        }
        dominators_[block] = common;
    }
}

void Flow::find_loop(BlockId header) {
    const int index = count_of(loops_);
    constexpr std::size_t kUsualBlocks = 16;
    Loop& loop = loops_.emplace_back(Loop{.header = header});
    loop.blocks.reserve(kUsualBlocks);
    loop.blocks.push_back(header);
    innermost_[header] = index;
    const auto include = [&](BlockId block) {
        if (innermost_[block] == index) return;
        innermost_[block] = index;
        loop.blocks.push_back(block);
    };
    for (const Arrival& arrival : arrivals(header)) {
        (arrival.from < header ? loop.entries : loop.latches).push_back(arrival);
    }
    for (const Arrival& latch : loop.latches) include(latch.from);
    for (std::size_t i = 1; i < loop.blocks.size(); ++i) {
        for (const Arrival& arrival : arrivals(loop.blocks[i])) include(arrival.from);
    }
    meter_.spend(loop.blocks.size(), kStepsToCopy);
    std::ranges::sort(loop.blocks);
}

void guess_chances(Function& fn) {
    constexpr double kLoopGoesOn = 0.9;
    constexpr double kValuesAreEqual = 0.4;
    const Flow flow(fn);
    for (BlockId block{0}; block < count_of(fn.blocks); ++block) {
        Exit& exit = fn.blocks[block].exit;
        if (exit.kind != Exit::Kind::Branch || exit.chance != Exit::kUnknownChance) continue;
        const auto traps = [&](int side) {
            return fn.blocks[exit.edges[side].target].exit.kind == Exit::Kind::Trap;
        };
        const auto leaves = [&](int side) {
            const Loop* loop = flow.loop_of(block);
            return loop != nullptr && !loop->contains(exit.edges[side].target);
        };
        if (traps(0) != traps(1)) {
            exit.chance = traps(0) ? 0 : 1;
        } else if (leaves(0) != leaves(1)) {
            exit.chance = leaves(0) ? 1 - kLoopGoesOn : kLoopGoesOn;
        } else {
            exit.chance = exit.condition.test == Test::Equal ? kValuesAreEqual : 0.5;
        }
    }
}

// A loop that is repeated with chance p runs 1 / (1 - p) times. Inner loops are solved first.
std::vector<double> block_frequencies(const Function& fn, const Flow& flow) {
    constexpr double kMostRounds = 256;
    std::vector<double> frequency(fn.blocks.size());
    std::vector<double> rounds(fn.blocks.size(), 1);
    const auto flow_along = [&](const Arrival& arrival) {
        return frequency[arrival.from] * fn.blocks[arrival.from].exit.chance_of(arrival.side);
    };
    const auto propagate_to = [&](BlockId block) {
        frequency[block] = 0;
        for (const Arrival& arrival : flow.arrivals(block)) {
            if (arrival.from < block) frequency[block] += flow_along(arrival) * rounds[block];
        }
        frequency[block] = std::min(frequency[block], kHighestFrequency);
    };

    for (auto loop = flow.loops().rbegin(); loop != flow.loops().rend(); ++loop) {
        frequency[loop->header] = 1;
        std::ranges::for_each(std::span(loop->blocks).subspan(1), propagate_to);
        double repeats = 0;
        for (const Arrival& latch : loop->latches) repeats += flow_along(latch);
        rounds[loop->header] = 1 / std::max(1 - repeats, 1 / kMostRounds);
    }
    frequency[kEntry] = 1;
    for (BlockId block{1}; block < count_of(fn.blocks); ++block) propagate_to(block);
    return frequency;
}

}  // namespace ognivo::opt
