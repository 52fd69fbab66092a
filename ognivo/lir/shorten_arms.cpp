// Of two arms that meet again, one needs a JMP, and so does an arm that a JC leads to. These three
// changes leave an arm with less in it, or with nothing to jump over.
#include <algorithm>

#include "ognivo/lir/liveness.hpp"
#include "ognivo/lir/passes.hpp"
#include "ognivo/lir/slots.hpp"

namespace ognivo::lir {
namespace {

// The instruction that takes back what this one does to its register.
std::optional<Op> inverse_of(const Instruction& instruction) {
    if (instruction.op == Op::Inc) return Op::Dec;
    if (instruction.op == Op::Dec) return Op::Inc;
    if (instruction.a == instruction.b) return std::nullopt;
    if (instruction.op == Op::Add) return Op::Sub;
    if (instruction.op == Op::Sub) return Op::Add;
    return instruction.op == Op::Xor ? std::optional(Op::Xor) : std::nullopt;
}

class Shortener {
public:
    Shortener(Function& fn, Program& program, const Prices& prices)
        : fn_(fn),
          program_(program),
          prices_(prices),
          ways_in_(count_ways_in(fn)),
          liveness_(fn, program) {}

    bool shorten_any(bool merges_lines) {
        return std::ranges::any_of(reachable_blocks(fn_), [&](BlockId id) {
            Block& block = fn_.blocks[id];
            return block.successors().size() == 2 &&
                   (hoist_common_start(block) || hoist_arm(block, 0) || hoist_arm(block, 1) ||
                    (merges_lines && cancel_arm(id)));
        });
    }

private:
    // Only the branch leads to it.
    [[nodiscard]] Block* arm_of(const Block& branching, int side) const {
        const BlockId id = branching.next[side];
        return ways_in_[id] == 1 && !fn_.blocks[id].code.empty() ? &fn_.blocks[id] : nullptr;
    }

    // The instruction, which spares the flags, becomes part of the branch's line.
    static void move_ahead_of_branch(Block& branching, Block& arm) {
        Instruction& moved = branching.code.emplace_back(std::move(arm.code.front()));
        arm.code.erase(arm.code.begin());
        moved.origin = branching.exit.origin;
        moved.is_shared = branching.exit.is_shared;
        moved.claims = branching.exit.claims;
        if (moved.writes_a()) branching.exit.withdraw(Claim::Place::Register, moved.a);
        if (stores_slot(moved)) branching.exit.withdraw(Claim::Place::Slot, moved.slot);
    }

    // Both arms begin with the same load or spill.
    bool hoist_common_start(Block& branching) const {
        Block* first = arm_of(branching, 0);
        Block* second = arm_of(branching, 1);
        if (first == nullptr || second == nullptr) return false;
        const Instruction& start = first->code.front();
        if (!(start.is_plain_move() || stores_slot(start)) ||
            !start.does_same(second->code.front())) {
            return false;
        }
        move_ahead_of_branch(branching, *first);
        second->code.erase(second->code.begin());
        return true;
    }

    // The arm only loads a register that the other way has no use for.
    bool hoist_arm(Block& branching, int side) {
        Block* arm = arm_of(branching, side);
        const BlockId other = branching.next[1 - side];
        if (arm == nullptr || arm->exit.op != Op::Jmp || arm->code.size() > 1) return false;
        const int r = arm->code.front().a;
        const double wasted = (branching.frequency - arm->frequency) * prices_.cycle;
        if (!arm->code.front().is_plain_move() || has(liveness_.on_entry(other), r) ||
            wasted >= prices_.of(Op::Jmp, arm->frequency)) {
            return false;
        }
        withdraw_claims(program_, fn_, other, 0, r);
        move_ahead_of_branch(branching, *arm);
        return true;
    }

    // `JC arm; join: ... arm: INC R0; JMP join` becomes `JC arm; DEC R0; arm: INC R0; join:`.
    bool cancel_arm(BlockId id) {
        Block& branching = fn_.blocks[id];
        Block* arm = arm_of(branching, 0);
        const BlockId join = branching.next[1];
        if (branching.exit.op != Op::Jc || arm == nullptr || arm->exit.op != Op::Jmp ||
            arm->next[0] != join || arm->code.size() > 1 ||
            (liveness_.on_entry(join) & target::kFlags) != 0) {
            return false;
        }
        Instruction& step = arm->code.front();
        const std::optional<Op> inverse = inverse_of(step);
        const double bypassing = branching.frequency - arm->frequency;
        if (!inverse || prices_.of(step.op, 2 * bypassing) >= prices_.of(Op::Jmp, arm->frequency)) {
            return false;
        }

        Block detour{.exit = branching.exit, .next = {branching.next[0], kNone}};
        detour.frequency = bypassing;
        detour.code.push_back(branching.exit);
        detour.code[0].op = *inverse;
        detour.code[0].a = step.a;
        detour.code[0].b = step.b;
        detour.exit.op = Op::Jmp;
        detour.exit.withdraw(Claim::Place::Register, step.a);
        // The arm now runs either way, so it can speak for neither.
        step.origin = detour.exit.origin;
        step.claims = detour.exit.claims;
        step.is_shared = true;
        arm->exit = fn_.blocks[join].first().as_jump();
        arm->frequency = branching.frequency;
        branching.next[1] = next_id<BlockId>(fn_.blocks);
        fn_.blocks.push_back(std::move(detour));
        return true;
    }

    Function& fn_;
    Program& program_;
    const Prices& prices_;
    std::vector<int> ways_in_;
    Liveness liveness_;
};

}  // namespace

bool shorten_arms(Function& fn, bool is_main, Program& program, bool merges_lines,
                  const Prices& prices) {
    constexpr int kMostChanges = 32;
    int changes = 0;
    for (; changes < kMostChanges && Shortener(fn, program, prices).shorten_any(merges_lines);
         ++changes) {
        skip_empty_blocks(fn, is_main);
    }
    return changes > 0;
}

}  // namespace ognivo::lir
