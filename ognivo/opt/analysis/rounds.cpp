#include "ognivo/opt/analysis/rounds.hpp"

#include <algorithm>

namespace ognivo::opt {

std::optional<Rounds> rounds_of(Function& fn, const Flow& flow, const Ranges& ranges,
                                const Loop& loop) {
    const std::optional<CountedExit> exit = LoopView(fn, flow, loop).counted_exit(ranges);
    if (!exit || !exit->passes || exit->block != loop.header || exit->counter.step != number(1) ||
        exit->tested != exit->counter.value || code_size(fn, fn.blocks[loop.header]) > 0) {
        return std::nullopt;
    }
    const Exit& test = fn.blocks[loop.header].exit;
    Rounds rounds{*exit, *exit->passes - 1, test.edges[1 - exit->leaving_side].target};
    for (const BlockId block : std::span(loop.blocks).subspan(1)) {
        const auto stays = [&](const Edge& edge) { return loop.contains(edge.target); };
        if (flow.loop_of(block) != &loop ||
            !std::ranges::all_of(fn.blocks[block].exit.successors(), stays)) {
            return std::nullopt;
        }
        for (const InstructionId id : fn.blocks[block].body) {
            if (!is_pure(fn[id].op) && fn[id].op != Op::Assign) rounds.effects.push_back(id);
        }
    }
    return rounds;
}

}  // namespace ognivo::opt
