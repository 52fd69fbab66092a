// Ends a counted loop when a value that it shifts runs out, if that happens in the very round in
// which the count does. The shift's flags are then the test, and the counter may not be needed at
// all.
#include "ognivo/opt/analysis/induction.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {
namespace {

int shifts_until_zero(Op shift, Byte value) {
    int count = 0;
    for (; value != 0; ++count) value = evaluate(shift, value, 1);
    return count;
}

}  // namespace

bool exit_on_shift(Function& fn, Context& /*context*/) {
    const Flow flow = add_preheaders(fn);
    if (flow.loops().empty()) return false;
    const Ranges ranges(fn, flow);
    bool changed = false;
    for (const Loop& loop : flow.loops()) {
        const LoopView view(fn, flow, loop);
        const std::optional<CountedExit> exit = view.counted_exit(ranges);
        const std::vector<InstructionId>& parameters = fn.blocks[loop.header].parameters;
        for (int i = 0; exit && i < count_of(parameters); ++i) {
            const Value start = loop.entries.front().edge(fn).arguments[i];
            const Value next = view.next_of(i);
            if (!start.is_number() || !next.is_result()) continue;
            const Instruction& shift = fn[next.id];
            if ((shift.op != Op::Shl && shift.op != Op::Shr) ||
                shift.a() != result_of(parameters[i]) || shift.b() != number(1) ||
                exit->passes != shifts_until_zero(shift.op, start.number) ||
                !flow.dominates(view.block_of(next), exit->block)) {
                continue;
            }
            leave_when_equal(fn, *exit, next, number(0));
            changed = true;
            break;
        }
    }
    return changed;
}

}  // namespace ognivo::opt
