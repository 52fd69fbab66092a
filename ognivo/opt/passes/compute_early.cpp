// Moves an operation up to a branch that its flags answer, which saves the comparison: the `n // 2`
// after `if n % 2`, or the `a - b` after `if a < b`. That overwrites the operand, so where it is
// still needed the operation may be undone.
#include <algorithm>

#include "ognivo/opt/analysis/early.hpp"
#include "ognivo/opt/analysis/flags.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {
namespace {

enum Answer : std::uint8_t { kLeave, kMove, kMoveAndUndo };

// Gives the blocks from `side` on the operand anew, computed from the result.
void undo_in(Function& fn, const Flow& flow, BlockId branching, int side, InstructionId moved) {
    const Instruction original = fn[moved];
    const BlockId first = fn.blocks[branching].exit.edges[side].target;
    if (flow.arrivals(first).size() != 1) return;

    Writer writer(fn, first, 0, original.origin);
    const Op inverse = original.op == Op::Shr ? Op::Shl : Op::Add;
    const Value amount = original.op == Op::Add ? number(-original.b().number) : original.b();
    Value operand = writer.emit(inverse, result_of(moved), amount);
    if (original.op == Op::Shr && side == 0) operand = writer.emit(Op::Add, operand, number(1));

    const auto replace = [&](Value& value) {
        if (value == original.a()) value = operand;
    };
    for (BlockId block = first; block < count_of(fn.blocks); ++block) {
        if (!flow.dominates(first, block)) continue;
        for (const InstructionId id : fn.blocks[block].body) {
            std::ranges::for_each(fn[id].operands, replace);
        }
        for_each_operand(fn.blocks[block].exit, replace);
    }
}

}  // namespace

bool compute_early(Function& fn, Context& context) {
    const Flow flow(fn);
    const std::vector<int> uses = count_uses(fn);
    bool changed = false;
    for (BlockId branching{0}; branching < count_of(fn.blocks); ++branching) {
        const Exit& exit = fn.blocks[branching].exit;
        const auto answers = [&](InstructionId id) {
            return tests_operands(fn[id], exit.condition);
        };
        if (exit.kind != Exit::Kind::Branch || !exit.condition.a.is_result() ||
            std::ranges::any_of(fn.blocks[branching].body, [&](InstructionId id) {
                return answers(id) || tests_result(fn, id, exit.condition);
            })) {
            continue;
        }
        fn.meter.spend(fn.instructions.size());
        for (BlockId block{branching + 1}; block < count_of(fn.blocks); ++block) {
            std::vector<InstructionId>& body = fn.blocks[block].body;
            const auto found = std::ranges::find_if(body, answers);
            if (found == body.end() || !may_run_early(fn[*found]) ||
                !flow.dominates(branching, block)) {
                continue;
            }

            const int operand = exit.condition.a.id;
            const int suggested = operand < count_of(uses) && uses[operand] == 2 ? kMove : kLeave;
            const int last = fn[*found].op == Op::Shl ? kMove : kMoveAndUndo;
            const int answer = context.choices.pick(context.about(Topic::ComputeEarly, exit.origin),
                                                    last + 1, suggested, suggested);
            if (answer == kLeave) break;
            const InstructionId moved = *found;
            body.erase(found);
            fn.blocks[branching].body.push_back(moved);
            fn[moved].move_up(exit.origin);
            if (answer == kMoveAndUndo) {
                for (const int side : {0, 1}) undo_in(fn, flow, branching, side, moved);
            }
            changed = true;
            break;
        }
    }
    return changed;
}

}  // namespace ognivo::opt
