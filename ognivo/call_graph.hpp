// Who calls whom: which functions can run at all, and which can be entered again while they run.
// The checks build one from the syntax tree, and the back ends from the stack IR.
#pragma once

#include <span>
#include <vector>

namespace ognivo {

/// Functions are numbered from 0, which is the top level. Takes linear time to build.
class CallGraph {
public:
    /// For each function, those that it calls itself, each once.
    explicit CallGraph(const std::vector<std::vector<int>>& callees);

    /// The functions that call `function` themselves, each once.
    [[nodiscard]] const std::vector<int>& callers(int function) const { return callers_[function]; }

    /// Whether a chain of calls leads to `function` from the top level.
    [[nodiscard]] bool is_reachable(int function) const { return reachable_[function]; }

    /// Whether a chain of calls leads from `function` back to itself.
    [[nodiscard]] bool is_recursive(int function) const;

    /// One function stands for all those that can reach each other. This is that function.
    [[nodiscard]] int cycle_of(int function) const { return cycle_[function]; }

    /// Whether `caller` can be entered again during its call of `callee`.
    [[nodiscard]] bool can_reenter(int caller, int callee) const {
        return cycle_[caller] == cycle_[callee];
    }

    /// Every function, each after all that it calls, except within a recursive cycle.
    [[nodiscard]] const std::vector<int>& callees_first() const { return order_; }

    /// Likewise, but only the reachable ones. The top level is the last.
    [[nodiscard]] std::span<const int> reachable_callees_first() const {
        return std::span(order_).first(reachable_count_);
    }

private:
    std::vector<std::vector<int>> callers_;
    std::vector<bool> reachable_;
    std::vector<int> cycle_;
    std::vector<int> order_;
    std::size_t reachable_count_ = 0;
};

}  // namespace ognivo
