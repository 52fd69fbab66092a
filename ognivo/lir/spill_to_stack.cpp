// A spill by ST and LD takes five bytes with its slot, and by PUSH and POP two. So a slot moves to
// the stack if, on every path, it is on top whenever it is loaded. A load that is not the last one
// becomes a POP and a PUSH.
#include <algorithm>

#include "common/memory_map.hpp"
#include "ognivo/lir/passes.hpp"
#include "ognivo/lir/slots.hpp"

namespace ognivo::lir {
namespace {

using Stack = std::vector<int>;  // Of slots.

// Runs a function's code on a stack of slot numbers.
class Rehearsal {
public:
    explicit Rehearsal(const Function& fn) : fn_(fn), seen_(fn.blocks.size()) {}

    // Whether every POP finds its own slot, and every RET an empty stack.
    bool succeeds() {
        constexpr std::size_t kMostStacks = 3;  // Leftovers may differ on the way to a HLT.
        std::vector<std::pair<BlockId, Stack>> pending{{fn_.entry, {}}};
        while (!pending.empty()) {
            auto [id, stack] = std::move(pending.back());
            pending.pop_back();
            if (std::ranges::find(seen_[id], stack) != seen_[id].end()) continue;
            seen_[id].push_back(stack);
            const Block& block = fn_.blocks[id];
            if (seen_[id].size() > kMostStacks || !run(block, stack) ||
                (block.exit.op == Op::Ret && !stack.empty())) {
                return false;
            }
            for (const BlockId next : block.successors()) pending.emplace_back(next, stack);
        }
        return true;
    }

    // Each slot with the depths at which it was pushed.
    std::vector<std::pair<int, int>> depths;

private:
    bool run(const Block& block, Stack& stack) {
        for (const Instruction& instruction : block.code) {
            if (instruction.op == Op::Push) {
                fn_.meter.spend(stack.size());
                if (std::ranges::find(stack, instruction.slot) != stack.end()) return false;
                stack.push_back(instruction.slot);
                depths.emplace_back(instruction.slot, count_of(stack));
            } else if (instruction.op == Op::Pop) {
                if (stack.empty() || stack.back() != instruction.slot) return false;
                stack.pop_back();
            }
        }
        return true;
    }

    const Function& fn_;
    std::vector<std::vector<Stack>> seen_;
};

// Rewrites the slot's loads and stores, and returns what that saves.
double convert(Function& fn, const SlotLiveness& liveness, int slot, const Prices& prices) {
    double saving = prices.byte / 2;
    const auto names_slot = [&](const Instruction& instruction) {
        return instruction.slot == slot;
    };
    for (Block& block : fn.blocks) {
        for (Instruction& marker : block.code) {
            Claim* claim = marker.is_marker() ? marker.claims.data() : nullptr;
            if (claim != nullptr && claim->place == Claim::Place::Slot && claim->index == slot) {
                claim->place = Claim::Place::Stack;
            }
        }
        if (std::ranges::none_of(block.code, names_slot)) continue;
        std::vector<bool> is_live_after(block.code.size());
        liveness.walk_back(block, [&](std::size_t index, const SlotLiveness::Set& live) {
            is_live_after[index] = live[slot];
        });
        for (std::size_t index = block.code.size(); index-- > 0;) {
            Instruction& access = block.code[index];
            if (!names_slot(access) || (access.op != Op::Ld && access.op != Op::St)) continue;
            const bool pushes_back = access.op == Op::Ld && is_live_after[index];
            access.op = access.op == Op::Ld ? Op::Pop : Op::Push;
            saving += pushes_back ? -block.frequency * prices.cycle : prices.byte;
            if (!pushes_back) continue;
            Instruction push = access;
            push.op = Op::Push;
            block.code.insert(block.code.begin() + static_cast<std::ptrdiff_t>(index) + 1, push);
        }
    }
    return saving;
}

double convert_in_order(Function& fn, const SlotLiveness& liveness, const std::vector<int>& slots,
                        const Prices& prices) {
    double total = 0;
    for (const int slot : slots) {
        if (fn.slots[slot].preset) continue;
        for (const Block& block : fn.blocks)
            fn.meter.spend(1 + block.code.size(), opt::kStepsToCopy);
        Function trial = fn;
        const double saving = convert(trial, liveness, slot, prices);
        if (saving <= 0 || !Rehearsal(trial).succeeds()) continue;
        fn = std::move(trial);
        total += saving;
    }
    return total;
}

void note_addresses(Function& fn) {
    Rehearsal rehearsal(fn);
    rehearsal.succeeds();
    for (const auto& [slot, depth] : rehearsal.depths) {
        fn.meter.spend(rehearsal.depths.size());
        const auto is_elsewhere = [slot = slot, depth = depth](const std::pair<int, int>& other) {
            return other.first == slot && other.second != depth;
        };
        if (std::ranges::none_of(rehearsal.depths, is_elsewhere)) {
            fn.slots[slot].stack_address = iskra::kRamSize - depth;
        }
    }
}

}  // namespace

bool spill_to_stack(Function& fn, bool is_main, const Prices& prices) {
    constexpr std::size_t kMostSlots = 32;  // More than a program that fits can have.
    const SlotLiveness liveness(fn);
    if (liveness.slots().empty() || liveness.slots().size() > kMostSlots) return false;
    // A slot that moves may keep another from moving. Later variables tend to have shorter lives,
    // which leave more room for others to nest round them; but the busiest save the most.
    std::vector<int> slots(liveness.slots().rbegin(), liveness.slots().rend());
    Function latest_first = fn;
    const double saving = convert_in_order(latest_first, liveness, slots, prices);
    std::vector<int> stores(fn.slots.size());
    for (const Block& block : fn.blocks) {
        for (const Instruction& step : block.code) {
            if (stores_slot(step)) ++stores[step.slot];
        }
    }
    std::ranges::stable_sort(slots, std::greater{}, [&](int slot) { return stores[slot]; });
    if (convert_in_order(fn, liveness, slots, prices) <= saving) fn = std::move(latest_first);
    const bool changed = saving > 0;
    if (is_main) note_addresses(fn);
    return changed;
}

}  // namespace ognivo::lir
