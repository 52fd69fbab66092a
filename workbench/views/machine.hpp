// The machine's own parts: the screen, the registers, memory and the stack. Of these the
// interpreter has only the screen, and the others then have no rows or cells.
#pragma once

#include <string>
#include <vector>

#include "emulator/animation.hpp"
#include "emulator/debug/memory_roles.hpp"
#include "workbench/session.hpp"

namespace iskra::workbench {

struct ScreenView {
    Screen rows{};  // The last complete frame, while a program that has frames is running.
    Byte held_keys = 0;
};

[[nodiscard]] ScreenView screen_view(const Session& session);

/// The recorded run, to save as a GIF.
[[nodiscard]] Animation animation_of(const Session& session);

struct RegisterRow {
    Subject subject{};
    std::string name{};
    Byte value = 0;
    std::string text{};  // The value in the chosen base.
    bool has_changed = false;
};

struct RegistersView {
    std::vector<RegisterRow> registers{};  // R0 to R3, PC and SP.
    std::vector<RegisterRow> flags{};
};

[[nodiscard]] RegistersView registers_view(const Session& session);

struct MemoryCell {
    Byte value = 0;
    MemoryRole::Kind role = MemoryRole::Kind::Free;
    SourceLine origin{};    // Its number is 0 if the byte came from no line.
    bool is_at_pc = false;  // Part of the instruction that runs next.
    bool has_changed = false;
    bool is_watched = false;
};

struct MemoryView {
    std::vector<MemoryCell> cells{};  // All 256.
    int size = 0;                     // Of the program, even if it does not fit; 0 without code.
    bool fits = false;
    std::string size_text{};  // "79 of 240 bytes"
};

[[nodiscard]] MemoryView memory_view(const Session& session);

struct StackRow {
    int address = 0;
    std::string text{};  // The value in the chosen base.
    bool is_return_address = false;
    bool has_changed = false;
};

/// From the top.
[[nodiscard]] std::vector<StackRow> stack_view(const Session& session);

}  // namespace iskra::workbench
