// Writes a small loop's body out twice. Values that trade places in every round, as in
// `a, b = b, a + b`, then trade back, and need no moves. If the number of rounds is even, one of
// the two tests goes as well.
//
// No loop is unrolled fully: that would run the program at compile time.
#include <algorithm>

#include "ognivo/opt/analysis/induction.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

constexpr int kLargestBody = 8;

// Whether a parameter takes over the value of another.
bool moves_values(const Function& fn, const Loop& loop, const LoopView& view) {
    const std::vector<InstructionId>& parameters = fn.blocks[loop.header].parameters;
    for (int i = 0; i < count_of(parameters); ++i) {
        if (std::ranges::find(parameters, view.next_of(i), result_of) != parameters.end()) {
            return true;
        }
    }
    return false;
}

// With an `exit`, the first of its two tests is dropped.
void unroll(Function& fn, const Loop& loop, const std::optional<CountedExit>& exit) {
    const BlockId copy = copy_blocks(fn, loop.blocks);
    for (const Arrival& latch : loop.latches) latch.edge(fn).target = copy;
    if (exit) {
        take_edge(fn.blocks[exit->block].exit, 1 - exit->leaving_side);
        const auto index = std::ranges::find(loop.blocks, exit->block) - loop.blocks.begin();
        const double leaves = 2.0 / *exit->passes;
        fn.blocks[copy + index].exit.chance = exit->leaving_side == 0 ? leaves : 1 - leaves;
    }
    promote_variables(fn);
}

// `done` are the questions about loops that have been unrolled.
bool unroll_one(Function& fn, Context& context, std::vector<Question>& done) {
    const Flow flow = add_preheaders(fn);
    if (flow.loops().empty()) return false;
    const Ranges ranges(fn, flow);
    for (const Loop& loop : flow.loops()) {
        int size = 0;
        for (const BlockId block : loop.blocks) {
            size +=
                flow.loop_of(block) == &loop ? code_size(fn, fn.blocks[block]) : kLargestBody + 1;
        }
        const LoopView view(fn, flow, loop);
        const std::optional<CountedExit> exit = view.counted_exit(ranges);
        const bool drops_test = exit && exit->passes && *exit->passes % 2 == 0 && *exit->passes > 2;
        const Question question = about_loop(Topic::Unroll, context.module, fn, loop);
        if (size > kLargestBody || std::ranges::find(done, question) != done.end() ||
            (!drops_test && !moves_values(fn, loop, view)) ||
            !context.choices.agree(question, false, false)) {
            continue;
        }
        unroll(fn, loop, drops_test ? exit : std::nullopt);
        done.push_back(question);
        return true;
    }
    return false;
}

}  // namespace

bool unroll_loops(Function& fn, Context& context) {
    std::vector<Question> done;
    while (context.choices.goal() == Goal::Speed && unroll_one(fn, context, done)) {
    }
    return !done.empty();
}

}  // namespace ognivo::opt
