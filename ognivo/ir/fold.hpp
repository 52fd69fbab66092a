// The course's first optimisation: constant folding and dead-code removal on the stack IR.
#pragma once

#include <cstddef>
#include <vector>

#include "ognivo/ir/stack_ir.hpp"

namespace ognivo::ir {

struct Folded {
    /// Everything keeps its index. A function that is never called is left with no code.
    Program program{};
    /// For each function's instructions: the position of the one that it was, or took the place of.
    std::vector<std::vector<std::size_t>> old_positions{};
};

/// Works out operations, checks and tests on constants, and removes what can then never run. No
/// store that can run is removed, so every variable still has its true value. As in the course, a
/// label that nothing jumps to any more stays; it takes no room.
[[nodiscard]] Folded fold(const Program& program);

}  // namespace ognivo::ir
