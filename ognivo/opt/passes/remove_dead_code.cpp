// Removes the values that no effect and no branch depends on. Branches stay, so endless loops do
// too.
#include <algorithm>

#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {
namespace {

std::vector<bool> find_needed(const Function& fn) {
    std::vector<bool> needed(fn.instructions.size());
    std::vector<InstructionId> pending;
    const auto need = [&](Value value) {
        if (!value.is_result() || needed[value.id]) return;
        needed[value.id] = true;
        pending.push_back(value.id);
    };
    for (const InstructionId id : fn.blocks[kEntry].parameters) needed[id] = true;
    for (const Block& block : fn.blocks) {
        for (const InstructionId id : block.body) {
            const Op op = fn[id].op;
            if (is_marker(op)) needed[id] = true;
            if (!is_pure(op) && op != Op::Load) need(result_of(id));
        }
        for (const Value value :
             {block.exit.condition.a, block.exit.condition.b, block.exit.result}) {
            need(value);
        }
    }

    const Arrivals arrivals(fn);
    const std::vector<BlockId> homes = defining_blocks(fn);
    while (!pending.empty()) {
        const InstructionId id = pending.back();
        pending.pop_back();
        std::ranges::for_each(fn[id].operands, need);
        if (fn[id].op != Op::Phi) continue;
        const std::vector<InstructionId>& parameters = fn.blocks[homes[id]].parameters;
        const auto index = std::ranges::find(parameters, id) - parameters.begin();
        fn.meter.spend(index);
        for (const Arrival& arrival : arrivals[homes[id]]) need(arrival.edge(fn).arguments[index]);
    }
    return needed;
}

// A variable whose value was `x + 1` can still be shown for as long as x is there.
void rescue(Instruction& marker, const Function& fn, const std::vector<bool>& needed) {
    Value& value = marker.operands[0];
    Value& bias = marker.operands[1];
    while (value.is_result() && !needed[value.id]) {
        fn.meter.spend(1);
        const Instruction& source = fn[value.id];
        if (source.op == Op::Add && source.b().is_number()) {
            bias = bias.plus(-source.b().number);
            value = source.a();
        } else if (source.op == Op::Sub && source.b().is_constant() && bias.is_number()) {
            bias = source.b().plus(bias.number);
            value = source.a();
        } else {
            value = {};
        }
    }
}

}  // namespace

bool remove_dead_code(Function& fn, Context& /*context*/) {
    const std::vector<bool> needed = find_needed(fn);
    std::size_t removed = 0;
    for (Block& block : fn.blocks) {
        removed += std::erase_if(block.body, [&](InstructionId id) { return !needed[id]; });
        for (const InstructionId id : block.body) {
            if (fn[id].op == Op::Assign) rescue(fn[id], fn, needed);
        }
    }
    return filter_parameters(fn, needed) || removed > 0;
}

}  // namespace ognivo::opt
