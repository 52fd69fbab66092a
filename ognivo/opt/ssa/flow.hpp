// The shape of a function's graph: who comes before whom, dominators, loops and frequencies.
// Everything here needs the blocks in order, and describes the graph as it was when it was made.
#pragma once

#include <span>
#include <vector>

#include "ognivo/opt/ssa/ssa.hpp"

namespace ognivo::opt {

/// An edge, as seen from its target.
struct Arrival {
    BlockId from = kNone;
    int side = 0;

    [[nodiscard]] Edge& edge(Function& fn) const { return fn.blocks[from].exit.edges[side]; }
    [[nodiscard]] const Edge& edge(const Function& fn) const {
        return fn.blocks[from].exit.edges[side];
    }
};

/// The edges into each block, in the order of the blocks that they leave.
class Arrivals {
public:
    explicit Arrivals(const Function& fn);

    [[nodiscard]] std::span<const Arrival> operator[](BlockId block) const {
        return {all_.data() + starts_[block], all_.data() + starts_[block + 1]};
    }

private:
    std::vector<Arrival> all_;
    std::vector<int> starts_;
};

/// A natural loop. Ognivo has no `goto`, and no pass makes any other kind.
struct Loop {
    BlockId header = kNone;
    std::vector<BlockId> blocks{};  // In order, so the header is first.
    std::vector<Arrival> entries{};
    std::vector<Arrival> latches{};  // The edges back to the header.

    [[nodiscard]] bool contains(BlockId block) const;
};

class Flow {
public:
    explicit Flow(const Function& fn);

    [[nodiscard]] std::span<const Arrival> arrivals(BlockId block) const {
        return arrivals_[block];
    }

    /// The last block that every path to `block` goes through. The entry has none.
    [[nodiscard]] BlockId dominator(BlockId block) const { return dominators_[block]; }
    /// Every block dominates itself.
    [[nodiscard]] bool dominates(BlockId above, BlockId below) const;

    /// Each loop comes before those inside it.
    [[nodiscard]] const std::vector<Loop>& loops() const { return loops_; }
    /// The innermost loop round a block, or null.
    [[nodiscard]] const Loop* loop_of(BlockId block) const {
        return innermost_[block] == kNone ? nullptr : &loops_[innermost_[block]];
    }
    [[nodiscard]] bool is_header(BlockId block) const {
        return loop_of(block) != nullptr && loop_of(block)->header == block;
    }

private:
    void find_dominators();
    void find_loop(BlockId header);

    Meter meter_;
    Arrivals arrivals_;
    std::vector<BlockId> dominators_;
    std::vector<Loop> loops_;
    std::vector<int> innermost_;
};

/// Gives each branch that has no chance yet a guess: loops go on, checks pass, values differ.
void guess_chances(Function& fn);

/// Keeps estimates finite, however deep loops and calls are nested.
inline constexpr double kHighestFrequency = 1e12;

/// How often each block runs in one call, going by the chances.
[[nodiscard]] std::vector<double> block_frequencies(const Function& fn, const Flow& flow);

}  // namespace ognivo::opt
