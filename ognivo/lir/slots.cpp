#include "ognivo/lir/slots.hpp"

#include <algorithm>

#include "ognivo/lir/passes.hpp"

namespace ognivo::lir {

SlotLiveness::SlotLiveness(const Function& fn)
    : meter_(fn.meter), slot_count_(fn.slots.size()), on_entry_(fn.blocks.size()) {
    for (Set& live : on_entry_) live.resize(slot_count_);
    for (const Block& block : fn.blocks) {
        for (const Instruction& instruction : block.code) {
            if (loads_slot(instruction)) slots_.push_back(instruction.slot);
        }
    }
    std::ranges::sort(slots_);
    slots_.erase(std::ranges::unique(slots_).begin(), slots_.end());

    for (bool changed = !slots_.empty(); std::exchange(changed, false);) {
        for (BlockId id{count_of(fn.blocks) - 1}; id >= 0; --id) {
            Set live = walk_back(fn.blocks[id], [](std::size_t, const Set&) {});
            const auto is_new = [&](int slot) { return live[slot] != on_entry_[id][slot]; };
            changed = changed || std::ranges::any_of(slots_, is_new);
            on_entry_[id] = std::move(live);
        }
    }
}

// The allocator may save a variable for an agreement, and then keep it in its register after all.
void drop_dead_stores(Function& fn) {
    const SlotLiveness liveness(fn);
    for (Block& block : fn.blocks) {
        if (std::ranges::none_of(block.code, stores_slot)) continue;
        std::vector<std::size_t> dead;
        liveness.walk_back(block, [&](std::size_t index, const SlotLiveness::Set& live) {
            if (stores_slot(block.code[index]) && !live[block.code[index].slot]) {
                dead.push_back(index);
            }
        });
        for (const std::size_t index : dead) {
            block.code.erase(block.code.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
}

}  // namespace ognivo::lir
