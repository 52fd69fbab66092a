#include "ognivo/opt/analysis/calls.hpp"

#include "ognivo/opt/analysis/flow.hpp"

namespace ognivo::opt {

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
    constexpr double kCallsInRecursion = 20;
    std::vector<double> frequencies(module.functions.size());
    std::vector<double> entries_of_cycle(module.functions.size());
    frequencies[kMain] = 1;
    for (auto id = module.callees_first.rbegin(); id != module.callees_first.rend(); ++id) {
        const Function& fn = module.functions[*id];
        if (fn.cycle != kNone) frequencies[*id] = entries_of_cycle[fn.cycle] * kCallsInRecursion;

        const std::vector<double> of_block = block_frequencies(fn, Flow(fn));
        for_each_instruction(fn, [&](BlockId block, InstructionId call) {
            if (fn[call].op != Op::Call) return;
            const int cycle = module.functions[fn[call].subject].cycle;
            const double calls = frequencies[*id] * of_block[block];
            if (cycle == kNone) frequencies[fn[call].subject] += calls;
            if (cycle != kNone && cycle != fn.cycle) entries_of_cycle[cycle] += calls;
        });
    }
    return frequencies;
}

}  // namespace ognivo::opt
