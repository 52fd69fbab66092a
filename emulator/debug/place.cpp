#include "emulator/debug/place.hpp"

#include <fmt/core.h>

namespace iskra {

std::string name_of(Place place) {
    if (place.kind == Place::Kind::Register) return fmt::format("R{}", place.index);
    for (const auto& [name, address] : kNamedAddresses) {
        if (address == place.index) return fmt::format("[{}]", name);
    }
    return fmt::format("[0x{:02X}]", place.index);
}

std::optional<Write> write_of(const Instruction& instruction, const Cpu& cpu) {
    const Place a = register_place(instruction.a);
    const Place direct = memory_place(instruction.operand);
    const Place indirect = memory_place(cpu.reg[instruction.b]);
    const Place pushed = memory_place(to_byte(cpu.sp - 1));
    switch (instruction.op) {
        case Op::Ldi: return Write{a};
        case Op::Ld: return Write{a, direct};
        case Op::St: return Write{direct, a};
        case Op::LdIndirect: return Write{a, indirect};
        case Op::StIndirect: return Write{indirect, a};
        case Op::Mov: return Write{a, register_place(instruction.b)};
        case Op::Push: return Write{pushed, a};
        case Op::Pop: return Write{a, memory_place(cpu.sp)};
        case Op::Call: return Write{pushed};
        default: break;
    }
    if (sets_flags(instruction.op) && instruction.op != Op::Cmp) return Write{a};
    return std::nullopt;
}

std::optional<Write> next_write(const Machine& machine) {
    const std::optional<Instruction> instruction = next_instruction(machine);
    return instruction ? write_of(*instruction, machine.cpu) : std::nullopt;
}

}  // namespace iskra
