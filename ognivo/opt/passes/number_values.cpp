// Value numbering: an operation that has been done on every path to here is not done again.
// Likewise two parameters of a block that always receive the same arguments become one.
#include <algorithm>

#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {
namespace {

void merge_twin_parameters(const Function& fn, const Flow& flow, BlockId block,
                           Replacements& replacements, std::vector<bool>& keep) {
    const std::vector<InstructionId>& parameters = fn.blocks[block].parameters;
    for (std::size_t later = 1; later < parameters.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            const auto passes_same = [&](const Arrival& arrival) {
                fn.meter.spend(1);
                const std::vector<Value>& arguments = arrival.edge(fn).arguments;
                return arguments[earlier] == arguments[later];
            };
            if (!std::ranges::all_of(flow.arrivals(block), passes_same)) continue;
            replacements.add(parameters[later], result_of(parameters[earlier]));
            keep[parameters[later]] = false;
            break;
        }
    }
}

}  // namespace

bool number_values(Function& fn, Context& /*context*/) {
    struct Seen {
        InstructionId instruction;
        BlockId block;
        int previous;  // With the same key.
    };
    const Flow flow(fn);
    std::vector<Seen> seen;
    std::vector<int> latest(fn.instructions.size(), kNone);  // By an operand's number.
    std::vector<bool> keep(fn.instructions.size(), true);
    Replacements replacements;

    for (BlockId block{1}; block < count_of(fn.blocks); ++block) {
        merge_twin_parameters(fn, flow, block, replacements, keep);
    }
    for_each_instruction(fn, [&](BlockId block, InstructionId id) {
        Instruction& instruction = fn[id];
        if (!is_pure(instruction.op)) return;
        for (Value& operand : instruction.operands) operand = replacements(operand);
        const Value key =
            std::min(instruction.a(), instruction.b().exists() ? instruction.b() : instruction.a());
        int& chain = latest[key.is_result() ? key.id : 0];
        for (int i = chain; i != kNone; i = seen[i].previous) {
            fn.meter.spend(1);
            const Instruction& other = fn[seen[i].instruction];
            if (other.op == instruction.op && other.operands == instruction.operands &&
                flow.dominates(seen[i].block, block)) {
                replacements.add(id, result_of(seen[i].instruction));
                return;
            }
        }
        seen.push_back({id, block, chain});
        chain = count_of(seen) - 1;
    });
    if (!replacements.apply(fn)) return false;
    filter_parameters(fn, keep);
    return true;
}

}  // namespace ognivo::opt
