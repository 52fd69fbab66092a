// Walking a whole module: its instructions, and the calls between its functions.
#pragma once

#include <vector>

#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {

struct Site {
    FunctionId function = kNone;
    BlockId block = kNone;
    InstructionId instruction = kNone;

    [[nodiscard]] Instruction& in(Module& module) const {
        return module.functions[function][instruction];
    }
};

/// Every instruction for which `matches(const Instruction&)` holds, callees' first.
template <typename Matches>
[[nodiscard]] std::vector<Site> find_sites(const Module& module, Matches matches) {
    std::vector<Site> sites;
    for (const FunctionId function : module.callees_first) {
        const Function& fn = module.functions[function];
        for_each_instruction(fn, [&](BlockId block, InstructionId id) {
            if (matches(fn[id])) sites.push_back({function, block, id});
        });
    }
    return sites;
}

[[nodiscard]] inline std::vector<Site> calls_of(const Module& module, FunctionId callee) {
    return find_sites(module, [&](const Instruction& instruction) {
        return instruction.op == Op::Call && instruction.subject == callee;
    });
}

/// For each object, its loads and stores.
[[nodiscard]] std::vector<std::vector<Site>> find_accesses(const Module& module);

/// For each function, an estimate of how often it is called in one run.
[[nodiscard]] std::vector<double> call_frequencies(const Module& module);

}  // namespace ognivo::opt
