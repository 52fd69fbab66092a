// Block layout. A JZ can become a JNZ, so either of its ways may come next; but there is no JNC, so
// after a JC only the way without a carry can.
#include <algorithm>

#include "ognivo/lir/fallthrough.hpp"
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

double price_of_way(const Function& fn, const Block& from, int side, const Prices& prices) {
    if (way_to(fn, from.next[side], {}).op != Op::Jmp) return prices.byte;
    return prices.of(Op::Jmp, from.frequency * (side == 0 ? from.chance : 1 - from.chance));
}

// The side that needs its own instruction if neither comes next.
int side_left_over(const Function& fn, const Block& block, const Prices& prices) {
    if (block.exit.op != Op::Jz) return block.exit.op == Op::Jc ? 1 : 0;
    return price_of_way(fn, block, 0, prices) < price_of_way(fn, block, 1, prices) ? 0 : 1;
}

std::vector<BlockId> choose_order(Function& fn, bool is_main, const Prices& prices) {
    std::vector<BlockId> blocks = reachable_blocks(fn);
    std::ranges::sort(blocks);
    std::vector<Adjacency> wishes;
    for (const BlockId id : blocks) {
        const Block& block = fn.blocks[id];
        if (block.successors().empty()) continue;
        const int side = side_left_over(fn, block, prices);
        const double saving = price_of_way(fn, block, side, prices);
        wishes.push_back({id, block.next[side], saving});
        if (block.exit.op == Op::Jz) wishes.push_back({id, block.next[1 - side], saving});
    }
    // Other things being equal, blocks stay in the order of the source.
    std::ranges::stable_partition(wishes,
                                  [](const Adjacency& wish) { return wish.from < wish.to; });
    if (is_main) std::erase_if(wishes, [&](const Adjacency& wish) { return wish.to == fn.entry; });

    std::vector<BlockId> follower = choose_followers(count_of(fn.blocks), wishes);
    std::vector<bool> follows(fn.blocks.size());
    for (const BlockId next : follower) {
        if (next != kNone) follows[next] = true;
    }
    if (is_main) std::ranges::stable_partition(blocks, [&](BlockId id) { return id == fn.entry; });
    for (const BlockId first : blocks) {
        for (BlockId id = first; id != kNone && !follows[first]; id = follower[id]) {
            fn.order.push_back(id);
        }
    }
    return follower;
}

}  // namespace

double lay_out(Function& fn, bool is_main, const Prices& prices) {
    const std::vector<BlockId> follower = choose_order(fn, is_main, prices);
    std::vector<std::vector<Instruction>> endings(fn.blocks.size());
    double cycles = 0;
    for (const BlockId id : fn.order) {
        const Block& block = fn.blocks[id];
        cycles += block.frequency * (count_of(block.code) + (block.exit.op == Op::Jmp ? 0 : 1));
        if (block.successors().empty()) {
            endings[id].push_back(block.exit);
            continue;
        }
        int side = side_left_over(fn, block, prices);
        if (block.exit.op == Op::Jz && follower[id] == block.next[1 - side]) side = 1 - side;
        if (block.exit.op != Op::Jmp) {
            Instruction& branch = endings[id].emplace_back(block.exit);
            branch.op = side == 0 ? Op::Jnz : branch.op;
            branch.target = block.next[1 - side];
        }
        if (follower[id] == block.next[side]) continue;
        endings[id].push_back(way_to(fn, block.next[side], block.exit));
        if (endings[id].back().op == Op::Jmp) {
            cycles += block.frequency * (side == 0 ? block.chance : 1 - block.chance);
        }
    }
    for (const BlockId id : fn.order) {
        fn.blocks[id].code.insert(fn.blocks[id].code.end(), endings[id].begin(), endings[id].end());
    }
    return cycles;
}

}  // namespace ognivo::lir
