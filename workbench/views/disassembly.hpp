// The program as it now stands in memory, an instruction a row, and each instruction explained.
#pragma once

#include <string>
#include <vector>

#include "ognivo/stage_view.hpp"
#include "workbench/session.hpp"

namespace iskra::workbench {

struct DisassemblyRow {
    int address = 0;
    std::string bytes{};  // "10 2A"; empty for a row that holds a label.
    ognivo::StageLine code{};
    bool is_instruction = false;  // And so has an `InstructionView`.
    bool is_at_pc = false;
    bool has_breakpoint = false;
};

/// Follows self-modifying code, and always has a row that starts at PC.
[[nodiscard]] std::vector<DisassemblyRow> disassembly_view(const Session& session);

struct FieldView {
    std::string bits{};     // "0111"
    std::string name{};     // "opcode"
    std::string meaning{};  // "ADD"
};

struct InstructionView {
    std::string summary{};  // "ADD R0, R1: adds R1 to R0"
    std::vector<FieldView> fields{};
    std::string effect{};  // With the machine as it is; may be empty.
};

[[nodiscard]] InstructionView instruction_view(const Session& session, Byte address);

}  // namespace iskra::workbench
