#include "ognivo/ir/call_graph.hpp"

#include <algorithm>
#include <utility>

namespace ognivo::ir {
namespace {

using Edges = std::vector<std::vector<int>>;

// Appends what `start` leads to and is not yet `seen`, each node after its successors. A chain of
// calls can be thousands long, so the search keeps its own stack.
void search(int start, const Edges& edges, std::vector<bool>& seen, std::vector<int>& finished) {
    if (seen[start]) return;
    seen[start] = true;
    std::vector<std::pair<int, std::size_t>> path{{start, 0}};
    while (!path.empty()) {
        auto& [node, next_edge] = path.back();
        if (next_edge == edges[node].size()) {
            finished.push_back(node);
            path.pop_back();
        } else if (const int next = edges[node][next_edge++]; !seen[next]) {
            seen[next] = true;
            path.emplace_back(next, 0);
        }
    }
}

std::vector<int> callees_of(const Function& function) {
    std::vector<int> callees;
    for (const Instruction& instruction : function.code) {
        if (instruction.opcode == Opcode::Call) callees.push_back(instruction.operand);
    }
    std::ranges::sort(callees);
    callees.erase(std::unique(callees.begin(), callees.end()), callees.end());
    return callees;
}

}  // namespace

// Cycles are found by Kosaraju's method: search forwards, then backwards in the opposite order.
CallGraph::CallGraph(const Program& program) {
    const int count = static_cast<int>(program.functions.size());
    Edges callers(count);
    for (int function = 0; function < count; ++function) {
        callees_.push_back(callees_of(program.functions[function]));
        for (const int callee : callees_.back()) callers[callee].push_back(function);
    }

    reachable_.resize(count);
    search(kMain, callees_, reachable_, callees_first_);

    std::vector<bool> seen = reachable_;
    std::vector<int> order = callees_first_;
    for (int function = 0; function < count; ++function) search(function, callees_, seen, order);

    cycle_.resize(count);
    seen.assign(count, false);
    for (auto leader = order.rbegin(); leader != order.rend(); ++leader) {
        std::vector<int> members;
        search(*leader, callers, seen, members);
        for (const int member : members) cycle_[member] = *leader;
    }
}

bool CallGraph::is_recursive(int function) const {
    return std::ranges::any_of(callees_[function],
                               [&](int callee) { return can_reenter(function, callee); });
}

}  // namespace ognivo::ir
