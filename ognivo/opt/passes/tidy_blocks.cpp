// Simplifies the graph: drops branches that decide nothing, steps over empty blocks, and joins a
// block to the only one that leads to it.
#include <algorithm>
#include <utility>

#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

// Whether the block does nothing but tell the debugger of assignments, and jump on.
bool only_assigns(const Function& fn, const Block& block) {
    return block.exit.kind == Exit::Kind::Jump && block.parameters.empty() &&
           std::ranges::all_of(block.body,
                               [&](InstructionId id) { return fn[id].op == Op::Assign; });
}

bool drop_idle_branches(Function& fn) {
    bool changed = false;
    for (BlockId id{0}; id < count_of(fn.blocks); ++id) {
        Exit& exit = fn.blocks[id].exit;
        if (exit.kind != Exit::Kind::Branch) continue;
        std::array<const Edge*, 2> ends{};
        std::vector<InstructionId> skipped;
        for (const int side : {0, 1}) {
            const Block& arm = fn.blocks[exit.edges[side].target];
            const bool is_idle = only_assigns(fn, arm);
            ends[side] = is_idle ? arm.exit.edges.data() : &exit.edges[side];
            if (is_idle) skipped.insert(skipped.end(), arm.body.begin(), arm.body.end());
        }
        if (*ends[0] != *ends[1]) continue;

        exit.edges[0] = Edge(*ends[0]);
        take_edge(exit, 0);
        Writer writer(fn, id, exit.origin);
        for (const InstructionId marker : skipped) {
            writer.emit(Op::Assign, {}, number(0), fn[marker].subject);
        }
        changed = true;
    }
    return changed;
}

bool bypass_empty_blocks(Function& fn) {
    const Flow flow(fn);
    bool changed = false;
    for (BlockId from{count_of(fn.blocks) - 1}; from >= 0; --from) {
        for (Edge& edge : fn.blocks[from].exit.successors()) {
            const Block& empty = fn.blocks[edge.target];
            if (!empty.body.empty() || empty.exit.kind != Exit::Kind::Jump) continue;
            Edge onward = empty.exit.edges[0];
            // Where paths join before a loop, what is hoisted needs this block's line and not
            // theirs.
            if (flow.is_header(onward.target) && onward.target > edge.target &&
                flow.arrivals(edge.target).size() > 1)
                continue;
            // The blocks that it dominates may use its parameters.
            if (flow.is_header(edge.target) ||
                (!empty.parameters.empty() && flow.dominates(edge.target, onward.target))) {
                continue;
            }
            for (Value& argument : onward.arguments) argument = value_along(fn, edge, argument);
            edge = std::move(onward);
            changed = true;
        }
    }
    return changed;
}

bool join_blocks(Function& fn) {
    const Arrivals arrivals(fn);
    bool changed = false;
    for (Block& block : fn.blocks) {
        while (block.exit.kind == Exit::Kind::Jump &&
               arrivals[block.exit.edges[0].target].size() == 1) {
            Block next = std::exchange(fn.blocks[block.exit.edges[0].target], {});
            block.body.insert(block.body.end(), next.body.begin(), next.body.end());
            block.exit = std::move(next.exit);
            changed = true;
        }
    }
    return changed;
}

}  // namespace

bool tidy_blocks(Function& fn, Context& /*context*/) {
    bool changed = false;
    for (const auto step :
         {drop_idle_branches, bypass_empty_blocks, drop_trivial_parameters, join_blocks}) {
        if (!step(fn)) continue;
        order_blocks(fn);
        changed = true;
    }
    return changed;
}

}  // namespace ognivo::opt
