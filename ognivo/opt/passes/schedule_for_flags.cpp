// Makes the operation whose flags answer a block's branch the last one to set them, by moving the
// later operations ahead of it.
#include <algorithm>
#include <utility>

#include "ognivo/opt/analysis/early.hpp"
#include "ognivo/opt/analysis/flags.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {
namespace {

// The origin for an instruction that moves ahead of `crossed`. It keeps its line if it only passes
// arithmetic, and the debugger then hides the variables that should have been assigned by now.
OriginId origin_ahead_of(Module& module, const Function& fn, InstructionId id,
                         std::span<const InstructionId> crossed) {
    Origin origin = module.origins[fn[id].origin];
    for (const InstructionId other : crossed) {
        if (fn[other].op == Op::Assign) {
            origin.overtaken.push_back(fn[other].subject);
        } else if (!is_pure(fn[other].op)) {
            return fn[crossed.front()].origin;
        }
    }
    module.origins.push_back(std::move(origin));
    return count_of(module.origins) - 1;
}

bool schedule(Function& fn, Block& block, Module& module) {
    std::vector<InstructionId>& body = block.body;
    const auto answers = [&](InstructionId id) {
        return tests_operands(fn[id], block.exit.condition) ||
               tests_result(fn, id, block.exit.condition);
    };
    const auto found = std::find_if(body.rbegin(), body.rend(), answers);
    if (found == body.rend()) return false;
    const auto setter = std::prev(found.base());

    std::vector<InstructionId> moving;
    std::vector<InstructionId> staying{*setter};
    std::vector<std::size_t> crossings;  // For each that moves, how many of `staying` it passes.
    for (auto at = std::next(setter); at != body.end(); ++at) {
        const auto stays = [&](Value operand) {
            return std::ranges::find(staying, operand, result_of) != staying.end();
        };
        if (fn[*at].op == Op::Call) return false;
        if (!is_pure(fn[*at].op)) {
            staying.push_back(*at);
            continue;
        }
        fn.meter.spend(staying.size(), kMostArguments);
        if (!may_run_early(fn[*at]) || std::ranges::any_of(fn[*at].operands, stays)) return false;
        moving.push_back(*at);
        crossings.push_back(staying.size());
    }
    for (std::size_t i = 0; i < moving.size(); ++i) {
        fn[moving[i]].origin =
            origin_ahead_of(module, fn, moving[i], std::span(staying).first(crossings[i]));
    }
    std::ranges::copy(staying, std::ranges::copy(moving, setter).out);
    return !moving.empty();
}

}  // namespace

bool schedule_for_flags(Function& fn, Context& context) {
    bool changed = false;
    for (Block& block : fn.blocks) {
        if (block.exit.kind == Exit::Kind::Branch) changed |= schedule(fn, block, context.module);
    }
    return changed;
}

}  // namespace ognivo::opt
