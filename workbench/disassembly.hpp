// The program as it now stands in memory, an instruction a row.
#pragma once

#include <string>
#include <vector>

#include "emulator/debug/debugger.hpp"

namespace iskra::workbench {

struct DisassemblyRow {
    Byte address = 0;
    int size = 0;  // 0 for a row that holds a label.
    bool is_data = false;
    std::string text{};
    SourceLine origin{};
};

/// Follows self-modifying code, and always has a row that starts at PC.
[[nodiscard]] std::vector<DisassemblyRow> disassembly_of(const Debugger& debugger);

}  // namespace iskra::workbench
