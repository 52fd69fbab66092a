// Computes once, before a loop, what would be the same in every round. The result then needs a
// register or a byte all through the loop, so it is a choice.
#include <algorithm>

#include "ognivo/opt/analysis/induction.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {
namespace {

bool may_write(const Function& fn, const Loop& loop, ObjectId object) {
    return std::ranges::any_of(loop.blocks, [&](BlockId block) {
        return std::ranges::any_of(fn.blocks[block].body, [&](InstructionId id) {
            return fn[id].op == Op::Call || (fn[id].op == Op::Store && fn[id].subject == object);
        });
    });
}

// A hoisted instruction runs even if the loop would have skipped it, or a check would have stopped
// it. So it must not divide by 0, or load from a wild address, which might be a port.
bool is_safe_early(const Function& fn, const Loop& loop, BlockId block,
                   const Instruction& candidate) {
    if (candidate.op == Op::Div || candidate.op == Op::Mod) {
        return candidate.b().is_number() || block == loop.header;
    }
    if (candidate.op != Op::Load) return is_pure(candidate.op);
    const bool is_tame = candidate.a().is_constant() ||
                         fn.defined_by(candidate.a(), Op::Row) != nullptr || block == loop.header;
    return is_tame && !may_write(fn, loop, candidate.subject);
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
        for (const BlockId block : loop->blocks) {
            for (const InstructionId id : std::vector(fn.blocks[block].body)) {
                if (!std::ranges::all_of(fn[id].operands, is_invariant) ||
                    !is_safe_early(fn, *loop, block, fn[id]) ||
                    !context.choices.agree(question, true, false)) {
                    continue;
                }
                std::erase(fn.blocks[block].body, id);
                fn.blocks[preheader].body.push_back(id);
                fn[id].origin = fn.blocks[preheader].exit.origin;
                homes[id] = preheader;
                changed = true;
            }
        }
    }
    return changed;
}

}  // namespace ognivo::opt
