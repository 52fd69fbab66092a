// An operation on a choice between constants moves into the arms of the choice, where it folds:
// `n += 1 if lit else 0` becomes `if lit: n += 1`.
#include <algorithm>
#include <cstdlib>

#include "ognivo/opt/analysis/early.hpp"
#include "ognivo/opt/analysis/ranges.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {
namespace {

// Whether the instruction becomes nothing, a constant, an INC or a DEC when `choice` is `constant`.
bool folds(const Instruction& instruction, Value choice, Value constant) {
    const Value other = instruction.a() == choice ? instruction.b() : instruction.a();
    if (!constant.is_number()) return false;
    if (other.is_number()) return true;
    const bool adds =
        instruction.op == Op::Add || (instruction.op == Op::Sub && instruction.b() == choice);
    return adds && std::abs(static_cast<std::int8_t>(constant.number)) <= 1;
}

void move_to_edges(Function& fn, std::span<const Arrival> arrivals, BlockId block,
                   InstructionId id) {
    for (Arrival arrival : arrivals) {
        if (fn.blocks[arrival.from].exit.kind == Exit::Kind::Branch) {
            arrival = {split_edge(fn, arrival.from, arrival.side), 0};
        }
        Instruction copy = fn[id];
        for (Value& operand : copy.operands) operand = value_along(fn, arrival.edge(fn), operand);
        Writer writer(fn, arrival.from, fn.blocks[arrival.from].exit.origin);
        arrival.edge(fn).arguments.push_back(writer.emit(copy.op, copy.a(), copy.b()));
    }
    Replacements replacements;
    replacements.add(id, add_parameter(fn, block));
    replacements.apply(fn);
    order_blocks(fn);
}

}  // namespace

bool fold_into_edges(Function& fn, Context& /*context*/) {
    const Flow flow(fn);
    const std::vector<int> uses = count_uses(fn);
    std::optional<Ranges> ranges;
    for (BlockId at{1}; at < count_of(fn.blocks); ++at) {
        const Block& block = fn.blocks[at];
        if (flow.is_header(at)) continue;
        fn.meter.spend(block.parameters.size(), block.body.size());
        const auto is_computed_here = [&](Value value) {
            return std::ranges::find(block.body, value, result_of) != block.body.end();
        };
        for (std::size_t i = 0; i < block.parameters.size(); ++i) {
            const Value choice = result_of(block.parameters[i]);
            const auto user = std::ranges::find_if(block.body, [&](InstructionId id) {
                return may_run_early(fn[id]) && (fn[id].a() == choice || fn[id].b() == choice);
            });
            if (uses[choice.id] != 1 || user == block.body.end() ||
                std::ranges::any_of(fn[*user].operands, is_computed_here)) {
                continue;
            }
            const auto brings_number = [&](const Arrival& arrival) {
                return arrival.edge(fn).arguments[i].is_number();
            };
            const auto folds_on = [&](const Arrival& arrival) {
                Value argument = arrival.edge(fn).arguments[i];
                if (argument.is_result()) {  // A branch on the way may have settled it.
                    if (!ranges) ranges.emplace(fn, flow);
                    const Range range = ranges->along(arrival, argument);
                    if (range.is_exact()) argument = number(range.low);
                }
                return folds(fn[*user], choice, argument);
            };
            if (std::ranges::none_of(flow.arrivals(at), brings_number) ||
                !std::ranges::all_of(flow.arrivals(at), folds_on)) {
                continue;
            }
            move_to_edges(fn, flow.arrivals(at), at, *user);
            return true;
        }
    }
    return false;
}

}  // namespace ognivo::opt
