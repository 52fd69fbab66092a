// Loop rotation: `while test: body` becomes `if test: repeat body while test`. The first test often
// folds away, the later ones can use the flags that the body leaves, and the body is sure to run
// once, so there is somewhere to hoist to.
#include <algorithm>
#include <array>

#include "ognivo/opt/analysis/induction.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

constexpr int kLargestRotatedHeader = 4;

bool leaves_loop(const Function& fn, const Loop& loop, BlockId block) {
    return std::ranges::any_of(fn.blocks[block].exit.successors(), [&](const Edge& edge) {
        return !loop.contains(edge.target) && fn.blocks[edge.target].exit.kind != Exit::Kind::Trap;
    });
}

bool rotate_one(Function& fn, Context& context) {
    const Flow flow = add_preheaders(fn);
    std::optional<Ranges> ranges;
    for (const Loop& loop : flow.loops()) {
        Block& header = fn.blocks[loop.header];
        const int size = code_size(fn, header);
        const auto is_header = [&](const Arrival& latch) { return latch.from == loop.header; };
        if (header.exit.was_rotated || header.exit.kind != Exit::Kind::Branch ||
            size > kLargestRotatedHeader || std::ranges::any_of(loop.latches, is_header)) {
            continue;
        }

        const Arrival entry = loop.entries.front();
        Condition first = header.exit.condition;
        first.a = value_along(fn, entry.edge(fn), first.a);
        first.b = value_along(fn, entry.edge(fn), first.b);
        std::optional<bool> outcome;
        if (size == 0 && first.a.is_number() && first.b.is_number()) {
            outcome = holds(first.test, first.a.number, first.b.number);
        } else if (size == 0) {
            if (!ranges) ranges.emplace(fn, flow);
            outcome = ranges->decide_along(entry, first);
        }
        const bool is_free = outcome.has_value();
        // In `while a or b`, a first test that is sure to hold leads straight to the body.
        const auto starts_body = [&](const Arrival& latch) {
            return flow.dominates(header.exit.edges[outcome == true ? 0 : 1].target, latch.from);
        };
        const bool only_enters = !leaves_loop(fn, loop, loop.header);
        if (only_enters && !(is_free && std::ranges::all_of(loop.latches, starts_body))) continue;
        const bool tests_at_bottom = leaves_loop(fn, loop, loop.latches.back().from);
        if (tests_at_bottom && !is_free) continue;
        const Question question = context.about(Topic::Rotate, header.exit.origin);
        if (!context.choices.agree(question, true, is_free)) continue;

        const std::vector<double> frequency = block_frequencies(fn, flow);
        const double first_share = frequency[entry.from] / std::max(frequency[loop.header], 1e-9);
        header.exit.was_rotated = true;
        const BlockId copy = copy_blocks(fn, std::array{loop.header});
        entry.edge(fn).target = copy;
        if (only_enters) take_edge(fn.blocks[copy].exit, outcome == true ? 0 : 1);
        if (outcome) fn.blocks[loop.header].exit.lose_runs(*outcome ? 0 : 1, first_share);
        promote_variables(fn);
        return true;
    }
    return false;
}

}  // namespace

bool rotate_loops(Function& fn, Context& context) {
    bool changed = false;
    while (rotate_one(fn, context)) changed = true;
    return changed;
}

}  // namespace ognivo::opt
