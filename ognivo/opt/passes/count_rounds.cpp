// Where a loop's number of rounds is a constant, puts it in place of the guess. No code changes,
// but every later estimate of cycles does.
#include "ognivo/opt/analysis/induction.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {

bool count_rounds(Function& fn, Context& /*context*/) {
    const Flow flow = add_preheaders(fn);
    if (flow.loops().empty()) return false;
    const Ranges ranges(fn, flow);
    bool changed = false;
    for (const Loop& loop : flow.loops()) {
        const std::optional<CountedExit> exit = LoopView(fn, flow, loop).counted_exit(ranges);
        if (!exit || !exit->passes) continue;
        const double leaves = 1.0 / *exit->passes;
        fn.blocks[exit->block].exit.chance = exit->leaving_side == 0 ? leaves : 1 - leaves;
        changed = true;
    }
    return changed;
}

}  // namespace ognivo::opt
