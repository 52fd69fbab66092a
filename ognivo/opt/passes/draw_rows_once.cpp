// Several `plot`s in one row of the screen each store it. Only the last store is kept, if nothing
// in between could show the screen or end the run.
#include <algorithm>

#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {

bool draw_rows_once(Function& fn, Context& context) {
    // If the debugger lists the screen as a variable, it must be right at each line and assignment,
    // and its rows must change in order.
    const bool is_listed = context.module.objects[kScreenObject].source != kNone;
    const auto line_of = [&](const Instruction& step) {
        return context.module.origins[step.origin].span.line;
    };
    bool changed = false;
    for (Block& block : fn.blocks) {
        std::vector<Value> drawn_later;
        int later_line = 0;
        for (auto at = block.body.end(); at != block.body.begin();) {
            const Instruction& step = fn[*--at];
            const bool draws = step.op == Op::Store && step.subject == kScreenObject;
            const bool is_unseen = draws || is_pure(step.op) || (is_marker(step.op) && !is_listed);
            if (!is_unseen || (is_listed && line_of(step) != later_line)) drawn_later.clear();
            later_line = line_of(step);
            if (!draws) continue;

            fn.meter.spend(drawn_later.size());
            if (std::ranges::find(drawn_later, step.a()) != drawn_later.end()) {
                at = block.body.erase(at);
                changed = true;
                continue;
            }
            if (is_listed) drawn_later.clear();
            drawn_later.push_back(step.a());
        }
    }
    return changed;
}

}  // namespace ognivo::opt
