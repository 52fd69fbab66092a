// Range analysis: what each value can be, at each place in a function.
//
// It runs the function on ranges in place of numbers until nothing grows, following only the edges
// that can be taken. Past a branch, the values that it tested have narrower ranges.
#pragma once

#include <optional>
#include <vector>

#include "ognivo/opt/analysis/range.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {

class Ranges {
public:
    Ranges(const Function& fn, const Flow& flow);

    /// Empty in a block that cannot run. Values newer than the analysis can be anything.
    [[nodiscard]] Range at(BlockId block, Value value) const;
    [[nodiscard]] Range along(Arrival edge, Value value) const;

    /// The condition's outcome, if the ranges or an earlier branch settle it.
    [[nodiscard]] std::optional<bool> decide_at(BlockId block, const Condition& condition) const;
    [[nodiscard]] std::optional<bool> decide_along(Arrival edge, const Condition& condition) const;

    /// The same for the branch that ends a block.
    [[nodiscard]] std::optional<bool> outcome_of(BlockId branching) const;

private:
    /// What taking one edge of a branch proves.
    struct Fact {
        Condition condition{};
        bool outcome = false;
        bool is_possible = false;
        Range a{};
        Range b{};
        int previous = kNone;  // The next fact that also holds here.
        Value summand{};       // If `condition.a` is this plus a number.
        Range of_summand{};
    };

    [[nodiscard]] int fact_of(Arrival edge) const;
    [[nodiscard]] int latest_fact(Arrival edge) const;
    [[nodiscard]] Range given(int fact, Value value) const;
    [[nodiscard]] int possible_orders(int fact, Value a, Value b) const;
    [[nodiscard]] std::optional<bool> decide_given(int fact, const Condition& condition) const;

    struct Widening;
    bool sweep(const Function& fn, const Flow& flow, Widening* widening);
    [[nodiscard]] Range result_range(const Instruction& instruction, BlockId block) const;
    void record_facts(const Function& fn, BlockId block, bool runs);

    Meter meter_;
    std::vector<Range> values_;
    std::vector<bool> is_tested_;  // By a branch, so that there may be facts about it.
    std::vector<Fact> facts_;      // Two a block, one for each edge.
    std::vector<int> innermost_;   // For each block, the latest fact that holds all through it.
};

}  // namespace ognivo::opt
