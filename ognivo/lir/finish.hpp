// Runs the passes on the low-level IR, and measures what comes out.
#pragma once

#include <cstdint>
#include <vector>

#include "ognivo/lir/code.hpp"
#include "ognivo/opt/pass_log.hpp"

namespace ognivo::lir {

struct Finished {
    Program program{};
    std::vector<opt::ObjectId> objects{};  // Those that take room, in their order after the code.
    int bytes = 0;
    int stack = 0;               // Apart from recursion, and what assembly routines need.
    double cycles = 0;           // An estimate.
    bool keeps_promises = true;  // Every object starts as low as its code relies on.
    bool spills = false;
    opt::PassLog log{};

    [[nodiscard]] int ram() const { return bytes + stack; }
};

/// How freely code is shared that the debugger can then show only one line for.
enum class Sharing : std::uint8_t {
    WithinLines,
    AcrossLines,
    First,  // Before the other passes make each copy suit its own place.
};

/// `globals` says where the user's globals are at the start; without it, no variable is tracked.
[[nodiscard]] Finished finish(Program program, const opt::Module& module, Sharing sharing,
                              const Prices& prices, const std::optional<Claims>& globals,
                              opt::PassLog log);

}  // namespace ognivo::lir
