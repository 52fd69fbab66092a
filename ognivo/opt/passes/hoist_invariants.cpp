// Computes once, before a loop, what would be the same in every round. The result then needs a
// register or a byte all through the loop, so it is a choice.
#include <algorithm>

#include "ognivo/opt/analysis/early.hpp"
#include "ognivo/opt/analysis/induction.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {
namespace {

bool may_write(const Function& fn, const Loop& loop, ObjectId object) {
    pay_for_walk(fn);
    return std::ranges::any_of(loop.blocks, [&](BlockId block) {
        return std::ranges::any_of(fn.blocks[block].body, [&](InstructionId id) {
            return fn[id].op == Op::Call || (fn[id].op == Op::Store && fn[id].subject == object);
        });
    });
}

}  // namespace

bool hoist_invariants(Function& fn, Context& context) {
    const Flow flow = add_preheaders(fn);
    std::vector<BlockId> homes = defining_blocks(fn);
    bool changed = false;
    for (auto loop = flow.loops().rbegin(); loop != flow.loops().rend(); ++loop) {
        const BlockId preheader = loop->entries.front().from;
        const auto is_invariant = [&](Value value) {
            return !value.is_result() || !loop->contains(homes[value.id]);
        };
        const Question question = about_loop(Topic::Hoist, context.module, fn, *loop);
        pay_for_walk(fn);
        for (const BlockId block : loop->blocks) {
            for (const InstructionId id : std::vector(fn.blocks[block].body)) {
                if (!std::ranges::all_of(fn[id].operands, is_invariant) ||
                    (fn[id].op == Op::Load && may_write(fn, *loop, fn[id].subject)) ||
                    !may_run_early(context.module, fn, flow, block, id, preheader) ||
                    !context.choices.agree(question, true, false)) {
                    continue;
                }
                std::erase(fn.blocks[block].body, id);
                fn.blocks[preheader].body.push_back(id);
                fn[id].move_up(fn.blocks[preheader].exit.origin);
                homes[id] = preheader;
                changed = true;
            }
        }
    }
    return changed;
}

}  // namespace ognivo::opt
