// Follows every path that a program can take, and finds where one leaves the instructions.
//
// The walk runs the program on what is known without its input (knowledge.hpp), and goes both ways
// at a jump that the flags do not decide. So it sees that a call never returns, that a jump is
// always taken, and what a program writes over its own code. Where it cannot tell what happens
// next, it gives that path up in silence.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/image.hpp"

namespace iskra::assembler::flow {

/// What the source says about one byte of RAM.
struct Cell {
    enum class Role : std::uint8_t { Empty, Data, Code, Library, Compiled };

    Role role = Role::Empty;
    int unit = 0;  // Which of the build's files made it, counting a file with what it includes.
    bool starts_instruction = false;
    bool has_label = false;
    bool is_runnable = false;      // It follows `.runnable`.
    bool is_pointed_at = false;    // An LDI or a `.byte` names its label.
    bool aims_at_nothing = false;  // A jump or call whose label has no bytes after it.
};

struct Plan {
    std::array<Cell, kRamSize> cells{};
    /// Where compiled code calls assembly. It is trusted itself, so these are followed in place of
    /// address 0. Nothing for a program that is all assembly.
    std::optional<std::vector<int>> routines{};
};

struct Mishap {
    enum class Kind : std::uint8_t {
        StartsInData,
        StartsBeforeCode,  // In empty memory, with instructions further on.
        RunsIntoData,
        RunsIntoLibrary,
        RunsIntoNextFile,
        RunsIntoRoutine,  // From one of `Plan::routines` into another, which may be meant.
        RunsIntoGap,      // With instructions after the gap that then never run.
        NeverReturns,     // It runs into empty memory, though its caller has more to do.
        JumpsToData,
        JumpsToNothing,
        JumpsToLibrary,   // With no return address on the stack.
        ReturnsIntoData,  // The routine has changed its return address.
    };

    Kind kind = Kind::StartsInData;
    int from = 0;  // The user's last instruction on the path; after a return, the CALL.
    int to = 0;
    bool is_in_call = false;

    auto operator<=>(const Mishap&) const = default;
};

/// At most one for each `from`, by address. The work is capped, so some may be missed.
[[nodiscard]] std::vector<Mishap> find_mishaps(const Image& image, const Plan& plan);

}  // namespace iskra::assembler::flow
