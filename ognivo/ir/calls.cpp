#include "ognivo/ir/calls.hpp"

#include <algorithm>
#include <vector>

namespace ognivo::ir {

CallGraph call_graph_of(const Program& program) {
    std::vector<std::vector<int>> callees;
    for (const Function& function : program.functions) {
        std::vector<int>& own = callees.emplace_back();
        for (const Instruction& instruction : function.code) {
            if (instruction.opcode == Opcode::Call) own.push_back(instruction.operand);
        }
        std::ranges::sort(own);
        own.erase(std::unique(own.begin(), own.end()), own.end());
    }
    return CallGraph(callees);
}

}  // namespace ognivo::ir
