// Which slots hold something that will be loaded again.
#pragma once

#include <vector>

#include "ognivo/lir/code.hpp"

namespace ognivo::lir {

[[nodiscard]] inline bool loads_slot(const Instruction& instruction) {
    return instruction.op == Op::Ld && instruction.slot != kNone;
}
[[nodiscard]] inline bool stores_slot(const Instruction& instruction) {
    return instruction.op == Op::St && instruction.slot != kNone;
}

class SlotLiveness {
public:
    using Set = std::vector<bool>;

    explicit SlotLiveness(const Function& fn);

    /// Those that are loaded anywhere.
    [[nodiscard]] const std::vector<int>& slots() const { return slots_; }
    [[nodiscard]] const Set& on_entry(BlockId block) const { return on_entry_[block]; }

    /// Calls `visit(index, live_after)` for the instructions of a block, last first, and returns
    /// what is live before the first.
    template <typename Visit>
    Set walk_back(const Block& block, Visit visit) const {
        meter_.spend(block.code.size() + slots_.size() + slot_count_ / opt::kBytesInStep);
        Set live(slot_count_);
        for (const BlockId next : block.successors()) {
            for (const int slot : slots_) live[slot] = live[slot] || on_entry_[next][slot];
        }
        for (std::size_t index = block.code.size(); index-- > 0;) {
            visit(index, live);
            const Instruction& instruction = block.code[index];
            if (loads_slot(instruction) || stores_slot(instruction)) {
                live[instruction.slot] = loads_slot(instruction);
            }
        }
        return live;
    }

private:
    opt::Meter meter_;
    std::size_t slot_count_;
    std::vector<int> slots_;
    std::vector<Set> on_entry_;
};

}  // namespace ognivo::lir
