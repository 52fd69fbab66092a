#include "driver/reports/trace.hpp"

#include <fmt/core.h>

#include "assembler/disassembler.hpp"
#include "common/text.hpp"

namespace iskra::driver {

std::string trace_instruction(const Machine& machine, const CodeMap& map) {
    const Byte pc = machine.cpu.pc;
    const auto [text, size] = assembler::disassemble_at(machine.memory, pc, map.debug().symbols);
    const std::string second =
        size == 2 ? fmt::format("{:02X}", machine.memory[to_byte(pc + 1)]) : "";
    return fmt::format("{:>7}  {:02X}: {:02X} {:2}  {:<22}", machine.cycles + 1, pc,
                       machine.memory[pc], second, to_printable(text));
}

std::string trace_outcome(const Cpu& cpu, Byte address, const CodeMap& map) {
    const SourceLine line = map.path(address).back();
    return fmt::format(" R0={:02X} R1={:02X} R2={:02X} R3={:02X} SP={:02X} {}{}{}{}\n", cpu.reg[0],
                       cpu.reg[1], cpu.reg[2], cpu.reg[3], cpu.sp, cpu.z ? 'Z' : '-',
                       cpu.c ? 'C' : '-', cpu.n ? 'N' : '-',
                       line.line > 0 ? "  " + place_of(line, map.debug().sources) : "");
}

std::string place_of(SourceLine line, const Sources& sources) {
    return fmt::format("{}:{}", to_printable(sources[line.file].name()), line.line);
}

}  // namespace iskra::driver
