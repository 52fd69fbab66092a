#include "workbench/views/disassembly.hpp"

#include <fmt/core.h>

#include "assembler/disassembler.hpp"
#include "emulator/debug/explain.hpp"
#include "workbench/state/state.hpp"
#include "workbench/text/syntax.hpp"

namespace iskra::workbench {
namespace {

// The disassembler writes source, so that is coloured as the editor's is.
ognivo::StageLine as_code(const std::string& text, SourceLine origin) {
    return {.text = text, .origin = origin, .spans = colour_line(text, Syntax::Assembly).spans};
}

std::string bytes_at(int address, int size, const Machine& machine) {
    std::string bytes;
    for (int i = 0; i < size; ++i) {
        bytes += fmt::format("{}{:02X}", i > 0 ? " " : "", machine.memory[to_byte(address + i)]);
    }
    return bytes;
}

}  // namespace

std::vector<DisassemblyRow> disassembly_view(const Session& session) {
    const State& state = session.state();
    if (state.is_interpreted()) return {};
    const Debugger& debugger = *state.player.machine();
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
            rows.push_back({.address = address, .code = as_code(symbol.name + ':', {})});
        }
        assembler::DisassembledLine line =
            assembler::disassemble_at(machine.memory, address, debug.symbols);
        const bool is_data = placement != nullptr && placement->kind == Placement::Kind::Data;
        const bool hides_pc = address < pc && pc < address + line.size;
        if ((is_data && address != pc) || hides_pc) {
            line = {fmt::format(".byte {}", machine.memory[address])};
        }
        rows.push_back({.address = address,
                        .bytes = bytes_at(address, line.size, machine),
                        .code = as_code(line.text, origin),
                        .is_instruction = !is_data || address == pc,
                        .is_at_pc = address == pc && state.has_program(),
                        .has_breakpoint = state.stops.addresses.contains(to_byte(address))});
        address += line.size;
    }
    return rows;
}

InstructionView instruction_view(const Session& session, Byte address) {
    const State& state = session.state();
    if (state.is_interpreted()) return {};
    const Machine& machine = state.player.machine()->machine();
    const Explanation explanation = explain(machine, address);
    const std::string text =
        assembler::disassemble_at(machine.memory, address, state.debugger().program().debug.symbols)
            .text;
    InstructionView view{.summary = text + ": " + state.word(explanation.summary)};
    for (const BitField& field : explanation.fields) {
        view.fields.push_back({field.bits, state.word(field.name), state.word(field.meaning)});
    }
    if (explanation.effect.empty()) return view;
    view.effect =
        state.word(address == machine.cpu.pc ? say("Next: {effect}", explanation.effect)
                                             : say("If it ran now: {effect}", explanation.effect));
    return view;
}

}  // namespace iskra::workbench
