// Sketches the layout before registers are given out, so that the allocator knows the price of two
// things: a test whose JC would point at the block that ought to come next (there is no JNC), and
// code on an edge that would otherwise need no block.
#include <algorithm>

#include "ognivo/lir/fallthrough.hpp"
#include "ognivo/regalloc/stages.hpp"

namespace ognivo::regalloc {
namespace {

using opt::Exit;

bool is_passed_through(const Procedure& procedure, BlockId block) {
    return block != opt::kEntry && procedure.blocks[block].is_empty() &&
           procedure.exit(block).kind == Exit::Kind::Jump && !procedure.flow.is_header(block);
}

BlockId destination(const Procedure& procedure, BlockId block, int side) {
    BlockId target = procedure.successor(block, side);
    while (is_passed_through(procedure, target)) target = procedure.successor(target);
    return target;
}

template <typename Visit>
void for_each_answer(Procedure& procedure, Visit visit) {
    for (Block& block : procedure.blocks) {
        for (Step& step : block.steps) {
            for (Recipe& recipe : step.recipes) {
                for (const Answer& answer : recipe.answers) visit(recipe, answer);
            }
        }
    }
}

std::vector<BlockId> sketch_layout(Procedure& procedure, const Prices& prices) {
    std::vector<std::array<bool, 2>> can_fall(procedure.blocks.size());
    for_each_answer(procedure, [&](const Recipe&, const Answer& answer) {
        can_fall[answer.block][1 - answer.taken_side] = true;
        if (answer.jump == Op::Jz) can_fall[answer.block][answer.taken_side] = true;
    });

    std::vector<lir::Adjacency> wishes;
    for (BlockId block{0}; block < count_of(procedure.blocks); ++block) {
        const Exit& exit = procedure.exit(block);
        if (is_passed_through(procedure, block)) continue;
        for (int side = 0; side < count_of(exit.successors()); ++side) {
            if (exit.kind == Exit::Kind::Branch && !can_fall[block][side]) continue;
            const double chance = can_fall[block][1 - side] ? std::min(exit.chance, 1 - exit.chance)
                                                            : exit.chance_of(side);
            wishes.push_back({block, destination(procedure, block, side),
                              prices.of(Op::Jmp, procedure.blocks[block].frequency * chance)});
        }
    }
    return lir::choose_followers(count_of(procedure.blocks), wishes);
}

}  // namespace

void plan_jumps(Procedure& procedure, const Prices& prices) {
    const std::vector<BlockId> follower = sketch_layout(procedure, prices);
    for_each_answer(procedure, [&](Recipe& recipe, const Answer& answer) {
        if (answer.jump != Op::Jc) return;
        const Block& falling =
            procedure.blocks[procedure.successor(answer.block, 1 - answer.taken_side)];
        const BlockId next = follower[answer.block];
        if (next == kNone) {
            recipe.penalty += falling.frequency * prices.cycle;
        } else if (next != destination(procedure, answer.block, 1 - answer.taken_side)) {
            recipe.penalty += prices.of(Op::Jmp, falling.frequency);
        }
    });

    for (BlockId block{1}; block < count_of(procedure.blocks); ++block) {
        const BlockId from = procedure.flow.arrivals(block).front().from;
        if (is_passed_through(procedure, block) &&
            procedure.exit(from).kind == Exit::Kind::Branch &&
            follower[from] != destination(procedure, block, 0)) {
            procedure.blocks[block].detour = prices.of(Op::Jmp, procedure.blocks[block].frequency);
        }
    }
}

}  // namespace ognivo::regalloc
