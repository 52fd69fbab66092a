// Tail merging: two blocks that end with the same instructions and go on the same way share that
// end. The debugger can only show one line for it, so code from different lines is merged only for
// size.
#include <algorithm>

#include "ognivo/lir/passes.hpp"

namespace ognivo::lir {
namespace {

class Merger {
public:
    Merger(Function& fn, const opt::Module& module, bool merges_lines, const Prices& prices)
        : fn_(fn), module_(module), merges_lines_(merges_lines), prices_(prices) {}

    bool merge_any() {
        const std::vector<BlockId> blocks = reachable_blocks(fn_);
        for (const BlockId kept : blocks) {
            fn_.meter.spend(blocks.size());
            for (const BlockId other : blocks) {
                if (other < kept && try_merge(kept, other)) return true;
            }
        }
        return false;
    }

private:
    [[nodiscard]] bool is_same(const Instruction& x, const Instruction& y) const {
        const bool may_differ = x.op == Op::Jmp || (merges_lines_ && !x.may_fault());
        return x.does_same(y) && (may_differ || are_on_one_line(module_, x, y));
    }

    void combine(Instruction& kept, const Instruction& other) const {
        const opt::Origin& first = module_.origins[kept.origin];
        const opt::Origin& second = module_.origins[other.origin];
        std::erase_if(kept.claims, [&](const Claim& claim) {
            return !std::ranges::binary_search(other.claims, claim) ||
                   std::ranges::find(second.overtaken, claim.variable) != second.overtaken.end();
        });
        kept.is_shared = kept.is_shared || other.is_shared || first.statement != second.statement ||
                         first.call != second.call || first.overtaken != second.overtaken;
    }

    bool try_merge(BlockId kept_id, BlockId other_id) {
        Block& kept = fn_.blocks[kept_id];
        Block& other = fn_.blocks[other_id];
        if (kept.next != other.next || kept.cause != other.cause ||
            !is_same(kept.exit, other.exit)) {
            return false;
        }
        const auto [kept_end, other_end] = std::mismatch(
            kept.code.rbegin(), kept.code.rend(), other.code.rbegin(), other.code.rend(),
            [&](const Instruction& x, const Instruction& y) { return is_same(x, y); });

        double saving = 0;
        for (auto at = kept.code.rbegin(); at != kept_end; ++at) saving += prices_.of(at->op, 0);
        if (kept.exit.op != Op::Jmp) {  // Then one of the two needs a jump that it did not before.
            saving += prices_.of(kept.exit.op, 0);
            if (kept_end != kept.code.rend() && other_end != other.code.rend()) {
                saving -= prices_.of(Op::Jmp, std::min(kept.frequency, other.frequency));
            }
        }
        if (saving <= 0) return false;

        Block tail = kept;
        tail.code.assign(kept_end.base(), kept.code.end());
        tail.frequency += other.frequency;
        combine(tail.exit, other.exit);
        auto twin = other_end.base();
        for (Instruction& instruction : tail.code) combine(instruction, *twin++);
        jump_to_tail(kept, kept_end.base());
        jump_to_tail(other, other_end.base());
        fn_.blocks.push_back(std::move(tail));
        return true;
    }

    void jump_to_tail(Block& block, std::vector<Instruction>::iterator tail) const {
        const Instruction& first = tail == block.code.end() ? block.exit : *tail;
        block.exit = first.as_jump();
        block.code.erase(tail, block.code.end());
        block.next = {next_id<BlockId>(fn_.blocks), kNone};
        block.chance = 1;
    }

    Function& fn_;
    const opt::Module& module_;
    bool merges_lines_;
    const Prices& prices_;
};

}  // namespace

bool merge_tails(Function& fn, bool is_main, const opt::Module& module, bool merges_lines,
                 const Prices& prices) {
    constexpr int kMostMerges = 32;
    Merger merger(fn, module, merges_lines, prices);
    int merges = 0;
    for (; merges < kMostMerges && merger.merge_any(); ++merges) skip_empty_blocks(fn, is_main);
    return merges > 0;
}

}  // namespace ognivo::lir
