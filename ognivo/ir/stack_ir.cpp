#include "ognivo/ir/stack_ir.hpp"

#include <algorithm>
#include <cassert>

#include "common/memory_map.hpp"
#include "common/trap_cause.hpp"

namespace ognivo::ir {

StackEffect stack_effect(const Instruction& instruction, int function, const Program& program) {
    switch (instruction.opcode) {
        case Opcode::Push:
        case Opcode::Load:
        case Opcode::ReadPort: return {0, 1};
        case Opcode::Store:
        case Opcode::Drop:
        case Opcode::WritePort:
        case Opcode::PrintNumber: return {1, 0};
        case Opcode::LoadItem:
        case Opcode::CheckIndex:
        case Opcode::CheckDivisor:
        case Opcode::Abs:
        case Opcode::LowByte:
        case Opcode::CheckBounds: return {1, 1};
        case Opcode::Dup: return {1, 2};
        case Opcode::StoreItem:
        case Opcode::JumpUnless:
        case Opcode::Plot:
        case Opcode::Unplot: return {2, 0};
        case Opcode::Trap:
        case Opcode::CountTest:
        case Opcode::CountOn:
        case Opcode::Label:
        case Opcode::Jump:
        case Opcode::Clear:
        case Opcode::PrintText: return {0, 0};
        case Opcode::Call: {
            const Function& callee = program.functions[instruction.operand];
            return {static_cast<int>(callee.parameters.size()), callee.returns_value ? 1 : 0};
        }
        case Opcode::Return: return {program.functions[function].returns_value ? 1 : 0, 0};
        default: return {2, 1};  // Add to Max, and Pixel.
    }
}

std::vector<Byte> bytes_of(const List& list) {
    std::vector<Byte> bytes(list.initial.size());
    std::ranges::transform(list.initial, bytes.begin(), iskra::to_byte<int>);
    return bytes;
}

std::vector<std::size_t> label_positions(const Program& program) {
    std::vector<std::size_t> positions;
    for (const Function& function : program.functions) {
        for (std::size_t position = 0; position < function.code.size(); ++position) {
            if (function.code[position].opcode != Opcode::Label) continue;
            const auto label = static_cast<std::size_t>(function.code[position].operand);
            if (label >= positions.size()) positions.resize(label + 1);
            positions[label] = position;
        }
    }
    return positions;
}

std::string label_name(int label) {
    return std::string("L").append(std::to_string(label + 1));
}

std::string_view port_name(int address) {
    const auto port =
        std::ranges::find(iskra::kNamedAddresses, address, &iskra::NamedAddress::address);
    assert(port != iskra::kNamedAddresses.end());
    return port->name;
}

std::string_view trap_cause(const Instruction& instruction, const Program& program) {
    switch (instruction.opcode) {
        case Opcode::CheckIndex: return iskra::kIndexOutOfRange.english;
        case Opcode::CheckDivisor: return iskra::kDivisionByZero.english;
        case Opcode::CheckBounds: return program.texts[program.bounds[instruction.operand].cause];
        case Opcode::Trap: return program.texts[instruction.operand];
        default: return iskra::kOverflow.english;
    }
}

}  // namespace ognivo::ir
