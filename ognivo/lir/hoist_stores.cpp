// The allocator saves a value only when it must, which may be once in each of several arms. One
// store ahead of the branch then does for all. It may also leave an arm empty, which saves a JMP.
#include <algorithm>
#include <set>
#include <utility>

#include "ognivo/lir/passes.hpp"
#include "ognivo/lir/slots.hpp"

namespace ognivo::lir {
namespace {

// Besides its jump.
bool has_one_instruction(const Block& block) {
    return block.exit.op == Op::Jmp &&
           count_of(block.code) - std::ranges::count_if(block.code, &Instruction::is_marker) == 1;
}

// For the stores of one register to one slot.
class StoreHoister {
public:
    StoreHoister(Function& fn, const Program& program, const Prices& prices, int slot, int r)
        : fn_(fn), program_(program), prices_(prices), slot_(slot), register_(r) {}

    bool run() {
        const SlotLiveness liveness(fn_);
        BlockId best = kNone;
        double best_saving = 0;
        for (BlockId id{0}; id < count_of(fn_.blocks); ++id) {
            const Block& block = fn_.blocks[id];
            const auto needs_slot = [&](BlockId next) { return liveness.on_entry(next)[slot_]; };
            if (block.successors().size() < 2 ||
                std::ranges::any_of(block.successors(), needs_slot)) {
                continue;
            }
            double saving = -prices_.of(Op::St, block.frequency);
            for_each_needless(id, [&](Block& holder, std::size_t) {
                saving += prices_.of(Op::St, holder.frequency);
                if (has_one_instruction(holder)) saving += prices_.of(Op::Jmp, holder.frequency);
            });
            if (saving > best_saving + prices_.byte / 2) {
                best = id;
                best_saving = saving;
            }
        }
        if (best == kNone) return false;

        for_each_needless(best, [](Block& holder, std::size_t index) {
            holder.code.erase(holder.code.begin() + static_cast<std::ptrdiff_t>(index));
        });
        Block& block = fn_.blocks[best];
        block.code.push_back(
            {.op = Op::St, .a = to_byte(register_), .slot = slot_, .origin = block.exit.origin});
        return true;
    }

private:
    [[nodiscard]] bool is_own(const Instruction& instruction) const {
        return instruction.slot == slot_ && instruction.a == register_ &&
               (loads_slot(instruction) || stores_slot(instruction));
    }

    // Whether the slot holds what the register does.
    [[nodiscard]] bool is_saved_after(const Instruction& instruction, bool was_saved) const {
        if (is_own(instruction)) return true;
        return was_saved && instruction.slot != slot_ &&
               !has(program_.written_by(instruction), register_);
    }

    // Visits the stores that one more at the end of `storing` would make needless.
    template <typename Visit>
    void for_each_needless(BlockId storing, Visit visit) {
        const auto through = [&](const Block& block, bool is_saved, int /*side*/) {
            for (const Instruction& step : block.code) is_saved = is_saved_after(step, is_saved);
            return is_saved || &block == &fn_.blocks[storing];
        };
        const auto meet = [](bool& is_saved, bool other) {
            return std::exchange(is_saved, is_saved && other) && !other;
        };
        const std::vector<std::optional<bool>> entering = solve_forwards(fn_, false, through, meet);
        for (BlockId id{0}; id < count_of(fn_.blocks); ++id) {
            const std::vector<Instruction>& code = fn_.blocks[id].code;
            bool is_saved = entering[id].value_or(false);
            for (std::size_t index = 0; is_saved && index < code.size(); ++index) {
                is_saved = !is_own(code[index]) && is_saved_after(code[index], true);
                if (is_own(code[index]) && code[index].op == Op::St) visit(fn_.blocks[id], index);
            }
        }
    }

    Function& fn_;
    const Program& program_;
    const Prices& prices_;
    int slot_;
    int register_;
};

}  // namespace

bool hoist_stores(Function& fn, const Program& program, const Prices& prices) {
    constexpr std::size_t kMostBlocks = 160;  // More than a program that fits can have.
    if (fn.blocks.size() > kMostBlocks) return false;
    std::set<std::pair<int, int>> once;
    std::set<std::pair<int, int>> promising;
    for (const Block& block : fn.blocks) {
        for (const Instruction& store : block.code) {
            if (stores_slot(store) &&
                (!once.emplace(store.slot, store.a).second || has_one_instruction(block))) {
                promising.emplace(store.slot, store.a);
            }
        }
    }
    bool changed = false;
    for (const auto& [slot, r] : promising)
        changed |= StoreHoister(fn, program, prices, slot, r).run();
    return changed;
}

}  // namespace ognivo::lir
