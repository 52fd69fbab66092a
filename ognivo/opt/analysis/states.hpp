// Every combination of values that a small group of variables can have, block by block.
//
// Ranges cannot tell that a ball stays on the screen: `x += dx` is safe only because of how x and
// dx go together. But the two have just sixteen states, so all can be visited. A branch on anything
// outside the group may go either way.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ognivo/opt/analysis/ranges.hpp"

namespace ognivo::opt {

class States {
public:
    /// For each member of the group: its value, or kNone where it is not defined.
    using State = std::vector<std::int16_t>;

    /// For what the loop's parameter `seed` is computed from, and what is computed from those
    /// alone. Nothing if ranges would say as much, or if there are too many states.
    [[nodiscard]] static std::optional<States> explore(const Function& fn, const Flow& flow,
                                                       const Ranges& ranges, InstructionId seed);

    /// In the order of their definitions.
    [[nodiscard]] const std::vector<InstructionId>& group() const { return group_; }
    [[nodiscard]] const std::vector<State>& at_end(BlockId block) const { return at_end_[block]; }
    /// Whether a member of the block is taken to be anything in its range.
    [[nodiscard]] bool has_input(BlockId block) const;
    [[nodiscard]] BlockId block_of(InstructionId id) const { return homes_[id]; }

    [[nodiscard]] std::optional<Byte> value_in(const State& state, Value value) const;
    /// The edge that the block is left by, if the state settles that.
    [[nodiscard]] std::optional<int> side_taken(const State& state, BlockId block) const;
    /// The states at the end of the edge's target: several if an input is read there.
    [[nodiscard]] std::vector<State> follow(const State& state, const Edge& edge) const;

private:
    States(const Function& fn, const Flow& flow, const Ranges& ranges);

    bool add_sources(InstructionId seed);
    void add_results();
    void add(InstructionId id);
    [[nodiscard]] bool is_known(Value value) const;
    [[nodiscard]] std::vector<Byte> values_of_input(InstructionId id) const;
    [[nodiscard]] std::vector<State> run(BlockId block, State state) const;
    bool visit_all();

    const Function* fn_;
    const Flow* flow_;
    const Ranges* ranges_;
    std::vector<BlockId> homes_;
    /// Not followed: whatever is not arithmetic, and arithmetic on that or on an address.
    std::vector<bool> is_input_;
    std::vector<int> index_;  // In a state, for the members.
    std::vector<InstructionId> group_;
    std::vector<std::vector<State>> at_end_;
};

}  // namespace ognivo::opt
