// Folds what the ranges decide, and rewrites the rest by algebra (algebra.cpp): `x & 7` is `x`
// where x is below 8, and a check that cannot fail is no check.
#include <algorithm>

#include "ognivo/opt/analysis/ranges.hpp"
#include "ognivo/opt/passes/algebra.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {

bool simplify(Function& fn, Context& /*context*/) {
    const Flow flow(fn);
    const Ranges ranges(fn, flow);
    const std::vector<int> uses = count_uses(fn);
    Replacements replacements;
    bool changed = false;
    bool lost_edges = false;

    for (BlockId at{0}; at < count_of(fn.blocks); ++at) {
        Block& block = fn.blocks[at];
        const Algebra algebra(fn, ranges, uses, at);
        const auto fold = [&](InstructionId id) {
            const Range range = ranges.at(at, result_of(id));
            if (range.is_exact()) replacements.add(id, number(range.low));
            return range.is_exact();
        };
        for (const InstructionId id : block.parameters) {
            if (uses[id] > 0) fold(id);
        }
        for (const InstructionId id : block.body) {
            if (!is_pure(fn[id].op) || fold(id)) continue;
            for (Value& operand : fn[id].operands) operand = replacements(operand);
            Value same = algebra.equal_value(fn[id]);
            while (!same.exists() && algebra.rewrite(fn[id])) {
                changed = true;
                same = algebra.equal_value(fn[id]);
            }
            if (same.exists()) replacements.add(id, same);
        }

        Exit& exit = block.exit;
        if (exit.kind != Exit::Kind::Branch) continue;
        if (const std::optional<bool> outcome = ranges.outcome_of(at)) {
            take_edge(exit, *outcome ? 0 : 1);
            lost_edges = true;
        } else {
            exit.condition.a = replacements(exit.condition.a);
            exit.condition.b = replacements(exit.condition.b);
            while (algebra.rewrite(exit)) changed = true;
        }
    }
    const bool replaced = replacements.apply(fn);
    if (lost_edges) order_blocks(fn);
    return changed || replaced || lost_edges;
}

}  // namespace ognivo::opt
