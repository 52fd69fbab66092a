// `if n == 1` need only be asked where n has turned out to be odd. So a test for one value moves
// down past a later branch on the same variable, to the side that the value would take.
#include <algorithm>

#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {
namespace {

// The edge that the value would take next, if nothing happens before then but that other tests
// leave by the same edge.
std::optional<Arrival> later_edge_for(const Function& fn, const Arrivals& arrivals,
                                      const Exit& test) {
    const auto [kind, x, value] = test.condition;
    for (BlockId at = test.edges[1].target;;) {
        fn.meter.spend(kStepsToCopy);
        const Block& block = fn.blocks[at];
        const Exit& next = block.exit;
        if (arrivals[at].size() > 1 || !block.parameters.empty() || !block.body.empty() ||
            next.kind != Exit::Kind::Branch) {
            return std::nullopt;
        }
        if (next.condition.a == x && next.condition.test != Test::Equal) {
            if (next.condition.b.exists() && !next.condition.b.is_number()) return std::nullopt;
            return Arrival{
                at, holds(next.condition.test, value.number, next.condition.b.number) ? 0 : 1};
        }
        const int leaving = next.edges[0] == test.edges[0] ? 0 : 1;
        if (next.edges[leaving] != test.edges[0]) return std::nullopt;
        at = next.edges[1 - leaving].target;
    }
}

bool delay_one(Function& fn, Context& context) {
    const Arrivals arrivals(fn);
    for (BlockId id{0}; id < count_of(fn.blocks); ++id) {
        const Exit& exit = fn.blocks[id].exit;
        if (exit.kind != Exit::Kind::Branch || exit.condition.test != Test::Equal ||
            !exit.condition.b.is_number()) {
            continue;
        }
        const std::optional<Arrival> later = later_edge_for(fn, arrivals, exit);
        if (!later ||
            !context.choices.agree(context.about(Topic::DelayTest, exit.origin), true, false)) {
            continue;
        }
        Exit test = exit;
        // The tests that it passes now run in more cases, so they become part of its line.
        for (BlockId at = later->from; at != id; at = arrivals[at].front().from) {
            fn.blocks[at].exit.origin = test.origin;
        }
        take_edge(fn.blocks[id].exit, 1);
        Exit& delayed = fn.blocks[split_edge(fn, later->from, later->side)].exit;
        test.edges[1] = delayed.edges[0];
        test.chance = std::min(2 * test.chance, 0.5);  // It is asked about half as often.
        delayed = std::move(test);
        order_blocks(fn);
        return true;
    }
    return false;
}

}  // namespace

bool delay_tests(Function& fn, Context& context) {
    constexpr int kMostAtOnce = 8;
    int delayed = 0;
    while (delayed < kMostAtOnce && delay_one(fn, context)) ++delayed;
    return delayed > 0;
}

}  // namespace ognivo::opt
