#include "ognivo/call_graph.hpp"

#include <algorithm>
#include <utility>

namespace ognivo {
namespace {

using Edges = std::vector<std::vector<int>>;

// Appends what `start` leads to and is not yet `seen`, each node after its successors. A chain of
// calls can be thousands long, so the search keeps its own stack.
void depth_first(int start, const Edges& edges, std::vector<bool>& seen,
                 std::vector<int>& finished) {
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

}  // namespace

// Cycles are found by Kosaraju's method: search forwards, then backwards in the opposite order.
CallGraph::CallGraph(const Edges& callees)
    : callers_(callees.size()), reachable_(callees.size()), cycle_(callees.size()) {
    const int count = static_cast<int>(callees.size());
    for (int function = 0; function < count; ++function) {
        for (const int callee : callees[function]) callers_[callee].push_back(function);
    }

    depth_first(0, callees, reachable_, order_);
    reachable_count_ = order_.size();
    std::vector<bool> seen = reachable_;
    for (int function = 0; function < count; ++function)
        depth_first(function, callees, seen, order_);

    seen.assign(count, false);
    for (auto leader = order_.rbegin(); leader != order_.rend(); ++leader) {
        std::vector<int> members;
        depth_first(*leader, callers_, seen, members);
        for (const int member : members) cycle_[member] = *leader;
    }
}

bool CallGraph::is_recursive(int function) const {
    return std::ranges::any_of(callers_[function],
                               [&](int caller) { return can_reenter(caller, function); });
}

}  // namespace ognivo
