// Loops that count: their counters, and the tests that end them.
#pragma once

#include <optional>
#include <vector>

#include "ognivo/opt/analysis/ranges.hpp"
#include "ognivo/opt/choices.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {

/// Gives each loop a preheader, a block that only jumps to the header and is its one way in.
[[nodiscard]] Flow add_preheaders(Function& fn);

/// Also makes each edge with arguments a jump, so that what is computed for it is not computed on
/// the way to another.
[[nodiscard]] Flow give_edges_blocks(Function& fn);

/// A parameter of a loop's header that changes by the same step in every round.
struct Counter {
    Value value;
    Value start;
    Value step;
    Value next;  // value + step

    [[nodiscard]] bool is(Value other) const { return other == value || other == next; }
};

/// A test, made once in every round, that ends the loop when `tested` first equals `bound`.
struct CountedExit {
    BlockId block = kNone;
    int leaving_side = 0;
    Counter counter{};
    Value tested{};  // The counter, or its next value.
    Value bound{};
    std::optional<int> passes{};  // How many times the test is made, if that is a constant.
};

/// A loop with a preheader, and what loop passes ask about it.
class LoopView {
public:
    LoopView(Function& fn, const Flow& flow, const Loop& loop);

    [[nodiscard]] BlockId preheader() const { return loop_.entries.front().from; }
    /// Writes at the end of the preheader.
    [[nodiscard]] Writer before_loop() const;

    /// Whether the value is defined outside the loop.
    [[nodiscard]] bool is_invariant(Value value) const;
    [[nodiscard]] BlockId block_of(Value value) const { return homes_[value.id]; }

    /// What every latch passes to the header's parameter, or nothing if they differ.
    [[nodiscard]] Value next_of(int parameter_index) const;
    [[nodiscard]] std::vector<Counter> counters() const;
    /// What `value` exceeds the counter by in every round, or nothing.
    [[nodiscard]] Value offset_from(const Counter& counter, Value value) const;
    [[nodiscard]] std::optional<CountedExit> counted_exit(const Ranges& ranges) const;

private:
    [[nodiscard]] std::optional<CountedExit> as_counted(CountedExit exit,
                                                        const Ranges& ranges) const;

    Function& fn_;
    const Flow& flow_;
    const Loop& loop_;
    std::vector<BlockId> homes_;
};

/// A question about a loop. It is named after the place that closes it.
[[nodiscard]] Question about_loop(Topic topic, const Module& module, const Function& fn,
                                  const Loop& loop);

/// Makes the exit's branch leave the loop when `a == b`. Its edges may change sides.
void leave_when_equal(Function& fn, const CountedExit& exit, Value a, Value b);

}  // namespace ognivo::opt
