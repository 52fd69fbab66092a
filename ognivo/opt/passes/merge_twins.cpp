// A costly operation that two places compute, neither of which always comes first, is computed once
// where their paths part. `number_values` then finds it there.
#include "ognivo/opt/analysis/early.hpp"
#include "ognivo/opt/passes/expansion.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {

bool merge_twins(Function& fn, Context& context) {
    const Flow flow(fn);
    std::vector<std::pair<BlockId, InstructionId>> costly;
    for_each_instruction(fn, [&](BlockId block, InstructionId id) {
        if (needs_expanding(fn[id]) && may_run_early(fn[id])) costly.emplace_back(block, id);
    });
    fn.meter.spend(costly.size(), costly.size());

    bool changed = false;
    for (auto first = costly.begin(); first != costly.end(); ++first) {
        const Instruction twin = fn[first->second];
        for (auto second = std::next(first); second != costly.end(); ++second) {
            if (fn[second->second].op != twin.op || fn[second->second].operands != twin.operands ||
                !context.choices.agree(context.about(Topic::MergeTwins, twin.origin), false,
                                       true)) {
                continue;
            }
            BlockId common = first->first;
            while (!flow.dominates(common, second->first)) common = flow.dominator(common);
            Writer(fn, common, fn.blocks[common].exit.origin).emit(twin.op, twin.a(), twin.b());
            changed = true;
            break;
        }
    }
    return changed;
}

}  // namespace ognivo::opt
