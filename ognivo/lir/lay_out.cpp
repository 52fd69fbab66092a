// Block layout. A JZ can become a JNZ, so either of its ways may come next; but there is no JNC, so
// after a JC only the way without a carry can, unless its comparison can be turned round.
// For speed, `copy_tails` first replaces the JMPs that this leaves by what they lead to.
#include <algorithm>

#include "ognivo/lir/fallthrough.hpp"
#include "ognivo/lir/liveness.hpp"
#include "ognivo/lir/passes.hpp"

namespace ognivo::lir {
namespace {

// What gets to a block that does not come next: a JMP, or the block itself if it is only a RET or a
// HLT.
Instruction way_to(const Function& fn, BlockId target, const Instruction& exit) {
    const Block& block = fn.blocks[target];
    Instruction way = exit;
    const bool only_ends =
        block.code.empty() && (block.exit.op == Op::Ret || block.exit.op == Op::Hlt);
    way.op = only_ends ? block.exit.op : Op::Jmp;
    way.target = only_ends ? kNone : target;
    return way;
}

double frequency_of_way(const Block& from, int side) {
    return from.frequency * (side == 0 ? from.chance : 1 - from.chance);
}

double price_of_way(const Function& fn, const Block& from, int side, const Prices& prices) {
    if (way_to(fn, from.next[side], {}).op != Op::Jmp) return prices.byte;
    return prices.of(Op::Jmp, frequency_of_way(from, side));
}

// `LDI R1, 9; CMP R0, R1; JC` has an opposite in `LDI R1, 8; CMP R1, R0; JC`.
struct Comparison {
    Instruction* load = nullptr;
    Instruction* compare = nullptr;
};

// The one that ends the block, if it is such, and only its JC depends on how it is written.
std::optional<Comparison> turnable_comparison(Block& block, const Liveness& liveness,
                                              const Program& program) {
    if (block.exit.op != Op::Jc ||
        ((liveness.on_entry(block.next[0]) | liveness.on_entry(block.next[1])) & target::kFlags) !=
            0) {
        return std::nullopt;
    }
    const auto compare = std::find_if(
        block.code.rbegin(), block.code.rend(),
        [&](const Instruction& step) { return (program.written_by(step) & target::kFlags) != 0; });
    if (compare == block.code.rend() || compare->op != Op::Cmp || compare->a == compare->b) {
        return std::nullopt;
    }
    const RegisterSet live = liveness.after_each(block)[block.code.rend() - compare - 1];
    for (const int r : {compare->b, compare->a}) {
        const auto load =
            std::find_if(std::next(compare), block.code.rend(), [&](const Instruction& step) {
                return has(program.written_by(step) | step.reads(), r);
            });
        const Value without_opposite = opt::number(r == compare->b ? 0 : 255);
        if (!has(live, r) && load != block.code.rend() && load->op == Op::Ldi &&
            load->operand.is_number() && load->operand != without_opposite) {
            return Comparison{&*load, &*compare};
        }
    }
    return std::nullopt;
}

class Layout {
public:
    Layout(Function& fn, bool is_main, Program& program, const Prices& prices)
        : fn_(fn),
          is_main_(is_main),
          program_(program),
          prices_(prices),
          blocks_(reachable_blocks(fn)) {
        std::ranges::sort(blocks_);
        const Liveness liveness(fn, program);
        for (Block& block : fn.blocks) {
            comparisons_.push_back(turnable_comparison(block, liveness, program));
        }
    }

    double run() {
        const std::vector<BlockId> follower = choose_followers();
        put_in_order(follower);
        std::vector<std::vector<Instruction>> endings(fn_.blocks.size());
        for (const BlockId id : fn_.order) endings[id] = ending_of(id, follower[id]);
        for (const BlockId id : fn_.order) {
            std::vector<Instruction>& code = fn_.blocks[id].code;
            code.insert(code.end(), endings[id].begin(), endings[id].end());
        }
        return cycles_;
    }

    // Each edge that would need a JMP gets its own copy of the block that it leads to, if the
    // cycles are worth the bytes.
    bool copy_tails() {
        const std::vector<BlockId> follower = choose_followers();
        const std::vector<int> ways_in = count_ways_in(fn_);
        bool changed = false;
        for (const BlockId id : blocks_) {
            Block& block = fn_.blocks[id];
            if (block.successors().empty()) continue;
            const int side = side_left_over(id, follower[id]);
            const BlockId target = block.next[side];
            if (target == follower[id] || target == id || target >= count_of(ways_in) ||
                ways_in[target] < 2) {
                continue;
            }
            Block copy = fn_.blocks[target];
            copy.frequency = frequency_of_way(block, side);
            if (price_of_copy(copy, target) >= price_of_way(fn_, block, side, prices_)) continue;

            fn_.meter.spend(1 + copy.code.size(), opt::kStepsToCopy);
            double& left = fn_.blocks[target].frequency;
            left = std::max(left - copy.frequency, 0.0);
            block.next[side] = next_id<BlockId>(fn_.blocks);
            fn_.blocks.push_back(std::move(copy));
            changed = true;
        }
        return changed;
    }

private:
    [[nodiscard]] bool can_negate(BlockId id) const {
        return fn_.blocks[id].exit.op == Op::Jz || comparisons_[id];
    }

    // The side that needs its own instruction if neither comes next.
    [[nodiscard]] int side_left_over(BlockId id) const {
        const Block& block = fn_.blocks[id];
        if (!can_negate(id)) return block.exit.op == Op::Jc ? 1 : 0;
        return price_of_way(fn_, block, 0, prices_) < price_of_way(fn_, block, 1, prices_) ? 0 : 1;
    }

    // The side that the block's own branch does not take.
    [[nodiscard]] int side_left_over(BlockId id, BlockId follower) const {
        const int side = side_left_over(id);
        return can_negate(id) && follower == fn_.blocks[id].next[1 - side] ? 1 - side : side;
    }

    // Its bytes, and its JMP, since what followed the original will not follow the copy.
    [[nodiscard]] double price_of_copy(const Block& copy, BlockId original) const {
        double price = copy.exit.op == Op::Jmp ? 0 : prices_.of(copy.exit.op, 0);
        for (const Instruction& step : copy.code) price += prices_.of(step.op, 0);
        if (copy.successors().empty()) return price;
        return price + price_of_way(fn_, copy, side_left_over(original), prices_);
    }

    [[nodiscard]] std::vector<Adjacency> wishes_of(const std::vector<BlockId>& blocks) const {
        std::vector<Adjacency> wishes;
        for (const BlockId id : blocks) {
            const Block& block = fn_.blocks[id];
            if (block.successors().empty()) continue;
            const int side = side_left_over(id);
            const double saving = price_of_way(fn_, block, side, prices_);
            wishes.push_back({id, block.next[side], saving});
            if (can_negate(id)) wishes.push_back({id, block.next[1 - side], saving});
        }
        // Other things being equal, blocks stay in the order of the source.
        std::ranges::stable_partition(wishes,
                                      [](const Adjacency& wish) { return wish.from < wish.to; });
        std::erase_if(wishes,
                      [&](const Adjacency& wish) { return is_main_ && wish.to == fn_.entry; });
        return wishes;
    }

    [[nodiscard]] std::vector<BlockId> choose_followers() const {
        return lir::choose_followers(count_of(fn_.blocks), wishes_of(blocks_));
    }

    void put_in_order(const std::vector<BlockId>& follower) {
        std::vector<BlockId> blocks = blocks_;
        std::vector<bool> follows(fn_.blocks.size());
        for (const BlockId next : follower) {
            if (next != kNone) follows[next] = true;
        }
        std::ranges::stable_partition(blocks,
                                      [&](BlockId id) { return is_main_ && id == fn_.entry; });
        for (const BlockId first : blocks) {
            for (BlockId id = first; id != kNone && !follows[first]; id = follower[id]) {
                fn_.order.push_back(id);
            }
        }
    }

    void turn_round(BlockId id) {
        const auto [load, compare] = comparisons_[id].value();
        load->operand = load->operand.plus(load->a == compare->b ? -1 : 1);
        std::swap(compare->a, compare->b);
        withdraw_claims(program_, fn_, id, load - fn_.blocks[id].code.data() + 1, load->a);
    }

    std::vector<Instruction> ending_of(BlockId id, BlockId follower) {
        const Block& block = fn_.blocks[id];
        cycles_ += block.frequency * (count_of(block.code) + (block.exit.op == Op::Jmp ? 0 : 1));
        if (block.successors().empty()) return {block.exit};

        std::vector<Instruction> ending;
        const int side = side_left_over(id, follower);
        if (block.exit.op != Op::Jmp) {
            Instruction& branch = ending.emplace_back(block.exit);
            branch.target = block.next[1 - side];
            if (side == 0 && branch.op == Op::Jz) branch.op = Op::Jnz;
            if (side == 0 && branch.op == Op::Jc) turn_round(id);
        }
        if (follower == block.next[side]) return ending;
        ending.push_back(way_to(fn_, block.next[side], block.exit));
        if (ending.back().op == Op::Jmp) cycles_ += frequency_of_way(block, side);
        return ending;
    }

    Function& fn_;
    bool is_main_;
    Program& program_;
    const Prices& prices_;
    std::vector<BlockId> blocks_;                         // Those that can be reached.
    std::vector<std::optional<Comparison>> comparisons_;  // By block.
    double cycles_ = 0;
};

}  // namespace

bool copy_tails(Function& fn, bool is_main, Program& program, const Prices& prices) {
    return Layout(fn, is_main, program, prices).copy_tails();
}

double lay_out(Function& fn, bool is_main, Program& program, const Prices& prices) {
    return Layout(fn, is_main, program, prices).run();
}

}  // namespace ognivo::lir
