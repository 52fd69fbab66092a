#include "workbench/disassembly.hpp"

#include <fmt/core.h>

#include "assembler/disassembler.hpp"

namespace iskra::workbench {

std::vector<DisassemblyRow> disassembly_of(const Debugger& debugger) {
    const Machine& machine = debugger.machine();
    const DebugInfo& debug = debugger.program().debug;
    const int pc = machine.cpu.pc;
    std::vector<DisassemblyRow> rows;
    for (int address = 0; address < kMemorySize;) {
        const Placement* placement = debug.placement_at(address);
        const bool is_program =
            debug.placements.empty() ? address < machine.floor : placement != nullptr;
        if (!is_program && address != pc) {
            ++address;
            continue;
        }

        const SourceLine origin = placement != nullptr ? placement->origin : SourceLine{};
        for (const Symbol& symbol : debug.symbols) {
            if (!symbol.is_label || symbol.value != address) continue;
            rows.push_back({.address = to_byte(address), .text = symbol.name + ':'});
        }
        assembler::DisassembledLine line =
            assembler::disassemble_at(machine.memory, address, debug.symbols);
        const bool is_data = placement != nullptr && placement->kind == Placement::Kind::Data;
        const bool hides_pc = address < pc && pc < address + line.size;
        if ((is_data && address != pc) || hides_pc) {
            line = {fmt::format(".byte {}", machine.memory[address])};
        }
        rows.push_back({to_byte(address), line.size, is_data, line.text, origin});
        address += line.size;
    }
    return rows;
}

}  // namespace iskra::workbench
