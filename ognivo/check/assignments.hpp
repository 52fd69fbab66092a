// Follows the paths through one function, to see which variables are assigned at each point.
#pragma once

#include <bitset>
#include <cstddef>
#include <vector>

#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::check {

/// How many variables are followed in each scope: twice as many as the machine has bytes. A fixed
/// number keeps the time in proportion to the length of the program.
inline constexpr int kFollowed = 512;

/// The globals come first, and then the locals of one function.
using VariableSet = std::bitset<std::size_t{2} * kFollowed>;

/// What has been assigned since a function was entered.
struct Assigned {
    VariableSet maybe{};   // On some path.
    VariableSet surely{};  // On every path.
};

/// The paths through one function.
struct Paths {
    struct Read {
        const front::Expression* name;
        bool is_maybe_assigned;
    };
    struct Call {
        int callee;
        Assigned before;
    };

    std::vector<Read> doubtful_reads{};  // Of variables that the function has not surely assigned.
    std::vector<Call> calls{};
    VariableSet assigned_on_return{};
    bool can_end_without_value = false;
};

struct PathContext {
    const front::Module& module;
    const Facts& facts;
    std::vector<int> bits{};          // By symbol: its place in a VariableSet, or kNone.
    std::vector<Assigned> effects{};  // By function: the globals that a call of it assigns.
};

[[nodiscard]] Paths follow_paths(int function, const PathContext& context);

/// The variables that a statement names as targets, leaving out its blocks and its calls.
[[nodiscard]] VariableSet targets_of(const front::Statement& statement, const PathContext& context);

}  // namespace ognivo::check
