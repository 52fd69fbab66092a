#include "common/isa.hpp"

#include <fmt/core.h>

namespace iskra {

std::string format_instruction(const Instruction& instruction, std::string_view operand) {
    const std::string_view name = info(instruction.op).mnemonic;
    switch (info(instruction.op).form) {
        case Form::None: break;
        case Form::Reg: return fmt::format("{} R{}", name, instruction.a);
        case Form::RegReg: return fmt::format("{} R{}, R{}", name, instruction.a, instruction.b);
        case Form::RegIndirect:
            return fmt::format("{} R{}, [R{}]", name, instruction.a, instruction.b);
        case Form::RegValue: return fmt::format("{} R{}, {}", name, instruction.a, operand);
        case Form::RegAddress: return fmt::format("{} R{}, [{}]", name, instruction.a, operand);
        case Form::Address: return fmt::format("{} {}", name, operand);
    }
    return std::string(name);
}

}  // namespace iskra
