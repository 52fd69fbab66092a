// What the source says about each byte of RAM, and the ways in which a run can go against it.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/memory_map.hpp"

namespace iskra::assembler::flow {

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

    [[nodiscard]] Cell cell(int address) const {
        return address < kRamSize ? cells[address] : Cell{};
    }

    /// The first byte of the user's code from `address` on, or `kRamSize`.
    [[nodiscard]] int next_code(int address) const {
        while (address < kRamSize && cells[address].role != Cell::Role::Code) ++address;
        return address;
    }

    /// Whether an instruction starts at `address`, in the file that made the byte at `other`.
    [[nodiscard]] bool is_instruction_beside(int address, int other) const {
        return cell(address).starts_instruction && cell(address).unit == cell(other).unit;
    }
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
        MayNotReturn,     // The same on one path, while another may get back to the caller.
        JumpsToData,
        JumpsToGap,  // Into empty memory, so that the instruction at `to` never runs.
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

}  // namespace iskra::assembler::flow
