// A choice between two constants, such as `1 if a < b else -1`, needs no test if an earlier branch
// has asked the same. Its arms then bring the constants along to where they meet.
#include <algorithm>
#include <optional>

#include "ognivo/opt/analysis/ranges.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {
namespace {

bool chooses_constants(const Exit& exit) {
    if (exit.kind != Exit::Kind::Branch || exit.edges[0].target != exit.edges[1].target) {
        return false;
    }
    return std::ranges::equal(exit.edges[0].arguments, exit.edges[1].arguments, [](auto a, auto b) {
        return a == b || (a.is_constant() && b.is_constant());
    });
}

// The side that the condition takes after each of the ways into `join`, if all of them settle it.
std::optional<std::vector<int>> sides_after(const Flow& flow, const Ranges& ranges, BlockId join,
                                            const Condition& condition) {
    std::vector<int> sides;
    for (const Arrival& arrival : flow.arrivals(join)) {
        const std::optional<bool> outcome = ranges.decide_along(arrival, condition);
        if (!outcome) return std::nullopt;
        sides.push_back(*outcome ? 0 : 1);
    }
    return sides;
}

void choose_at(Function& fn, const Flow& flow, BlockId join, std::span<const int> sides,
               Exit& choice) {
    const std::array<Edge, 2> edges = choice.edges;
    take_edge(choice, 0);
    for (std::size_t i = 0; i < edges[0].arguments.size(); ++i) {
        if (edges[0].arguments[i] == edges[1].arguments[i]) continue;
        choice.edges[0].arguments[i] = add_parameter(fn, join);
        for (std::size_t way = 0; way < sides.size(); ++way) {
            flow.arrivals(join)[way].edge(fn).arguments.push_back(edges[sides[way]].arguments[i]);
        }
    }
}

bool reuse_one_branch(Function& fn, Context& context) {
    if (std::ranges::none_of(fn.blocks, chooses_constants, &Block::exit)) return false;
    const Flow flow(fn);
    const Ranges ranges(fn, flow);
    for (BlockId id{1}; id < count_of(fn.blocks); ++id) {
        Exit& choice = fn.blocks[id].exit;
        if (!chooses_constants(choice)) continue;
        for (BlockId join = id; join != kEntry; join = flow.dominator(join)) {
            fn.meter.spend(1);
            if (flow.arrivals(join).size() < 2 || flow.is_header(join)) continue;
            const auto sides = sides_after(flow, ranges, join, choice.condition);
            if (!sides) continue;
            const Question question = context.about(Topic::ReuseBranch, choice.origin);
            if (!context.choices.agree(question, true, true)) break;
            choose_at(fn, flow, join, *sides, choice);
            return true;
        }
    }
    return false;
}

}  // namespace

bool reuse_branches(Function& fn, Context& context) {
    bool changed = false;
    while (reuse_one_branch(fn, context)) changed = true;
    return changed;
}

}  // namespace ognivo::opt
