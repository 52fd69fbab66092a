// Runs the passes on the low-level IR, and measures what comes out.
#pragma once

#include <vector>

#include "ognivo/lir/code.hpp"

namespace ognivo::lir {

struct Finished {
    Program program{};
    std::vector<opt::ObjectId> objects{};  // Those that take room, in their order after the code.
    int bytes = 0;
    int stack = 0;               // Apart from recursion, and what assembly routines need.
    double cycles = 0;           // An estimate.
    bool keeps_promises = true;  // Every object starts as low as its code relies on.
};

/// `globals` says where the user's globals are at the start; without it, no variable is tracked.
[[nodiscard]] Finished finish(Program program, const opt::Module& module, bool merges_lines,
                              const Prices& prices, const std::optional<Claims>& globals);

}  // namespace ognivo::lir
