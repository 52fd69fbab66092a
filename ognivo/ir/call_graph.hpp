// Who calls whom: which functions can run at all, and which can be entered again while they run.
#pragma once

#include <vector>

#include "ognivo/ir/stack_ir.hpp"

namespace ognivo::ir {

/// Functions are named by their indexes in `Program::functions`. Takes linear time to build.
class CallGraph {
public:
    explicit CallGraph(const Program& program);

    /// The functions that `function` calls itself, each once.
    [[nodiscard]] const std::vector<int>& callees(int function) const { return callees_[function]; }

    /// Whether a chain of calls leads to `function` from the top level.
    [[nodiscard]] bool is_reachable(int function) const { return reachable_[function]; }

    /// Whether a chain of calls leads from `function` back to itself.
    [[nodiscard]] bool is_recursive(int function) const;

    /// Whether `caller` can be entered again during its call of `callee`.
    [[nodiscard]] bool can_reenter(int caller, int callee) const {
        return cycle_[caller] == cycle_[callee];
    }

    /// The reachable functions, each after all that it calls, except within a recursive cycle.
    [[nodiscard]] const std::vector<int>& callees_first() const { return callees_first_; }

private:
    std::vector<std::vector<int>> callees_;
    std::vector<bool> reachable_;
    std::vector<int> cycle_;  // The same number for functions that can reach each other.
    std::vector<int> callees_first_;
};

}  // namespace ognivo::ir
