#include "ognivo/opt/analysis/calls.hpp"

#include <algorithm>
#include <utility>

#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {
namespace {

// The guess is of how often the first recursive call is made, which stays the same when a pass
// turns a later one into a loop.
double calls_in_recursion(const Module& module, const Function& fn,
                          const std::vector<double>& of_block) {
    constexpr double kRecursionSteps = 10;
    constexpr double kLeastPerCall = 0.25;
    OriginId first = kNone;
    BlockId counted = kNone;
    double per_call = 0;
    for_each_instruction(fn, [&](BlockId block, InstructionId id) {
        const Instruction& call = fn[id];
        if (call.op != Op::Call || module.functions[call.subject].cycle != fn.cycle) return;
        if (first == kNone) first = call.origin;
        if (call.origin == first && std::exchange(counted, block) != block) {
            per_call += of_block[block];
        }
    });
    return kRecursionSteps / std::max(per_call / fn.share_of_calls_made, kLeastPerCall);
}

}  // namespace

std::vector<std::vector<Site>> find_accesses(const Module& module) {
    std::vector<std::vector<Site>> accesses(module.objects.size());
    const auto is_access = [](const Instruction& instruction) {
        return instruction.op == Op::Load || instruction.op == Op::Store;
    };
    for (const Site& site : find_sites(module, is_access)) {
        accesses[module.functions[site.function][site.instruction].subject].push_back(site);
    }
    return accesses;
}

std::vector<double> call_frequencies(const Module& module) {
    std::vector<double> frequencies(module.functions.size());
    std::vector<double> entries_of_cycle(module.functions.size());
    frequencies[kMain] = 1;
    for (auto id = module.callees_first.rbegin(); id != module.callees_first.rend(); ++id) {
        const Function& fn = module.functions[*id];
        const std::vector<double> of_block = block_frequencies(fn, Flow(fn));
        if (fn.cycle != kNone) {
            frequencies[*id] =
                entries_of_cycle[fn.cycle] * calls_in_recursion(module, fn, of_block);
        }
        for_each_instruction(fn, [&](BlockId block, InstructionId call) {
            if (fn[call].op != Op::Call) return;
            const int cycle = module.functions[fn[call].subject].cycle;
            const double calls = std::min(frequencies[*id] * of_block[block], kHighestFrequency);
            if (cycle == kNone) frequencies[fn[call].subject] += calls;
            if (cycle != kNone && cycle != fn.cycle) entries_of_cycle[cycle] += calls;
        });
    }
    return frequencies;
}

}  // namespace ognivo::opt
