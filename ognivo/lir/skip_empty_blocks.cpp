// Points edges past the blocks that turned out to have no code.
#include "ognivo/lir/passes.hpp"

namespace ognivo::lir {
namespace {

BlockId destination(const Function& fn, BlockId block) {
    // An endless loop of nothing has no destination, so the walk is bounded.
    for (std::size_t hops = 0; hops < fn.blocks.size(); ++hops) {
        if (!fn.blocks[block].code.empty() || fn.blocks[block].exit.op != Op::Jmp) break;
        block = fn.blocks[block].next[0];
    }
    return block;
}

}  // namespace

void skip_empty_blocks(Function& fn, bool is_main) {
    for (Block& block : fn.blocks) {
        for (int side = 0; side < count_of(block.successors()); ++side) {
            block.next[side] = destination(fn, block.next[side]);
        }
        if (block.next[1] != kNone && block.next[0] == block.next[1]) {
            block.exit.op = Op::Jmp;
            block.next[1] = kNone;
            block.chance = 1;
        }
    }
    if (!is_main) fn.entry = destination(fn, fn.entry);
}

}  // namespace ognivo::lir
