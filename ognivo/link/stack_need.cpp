#include "ognivo/link/stack_need.hpp"

#include <vector>

#include "ognivo/link/text.hpp"
#include "ognivo/target/stack_depth.hpp"

namespace ognivo::link {

using target::StackStep;

int stack_need(const iskra::Program& program) {
    std::vector<StackStep> code(iskra::kMemorySize);
    const auto& bytes = program.image.bytes;
    for (const iskra::Placement& placement : program.debug.placements) {
        if (placement.kind != iskra::Placement::Kind::Code) continue;
        const int address = placement.address;
        if (const auto instruction = iskra::decode(bytes[address], bytes[address + 1])) {
            code[address] = {instruction->op, instruction->operand};
        }
    }
    return target::stack_depth(code);
}

int stack_need(const target::Assembly& assembly) {
    const Addresses addresses(assembly);
    std::vector<StackStep> code(size_of(assembly));
    int address = 0;
    for (const target::Line& line : assembly.lines) {
        if (line.kind == target::Line::Kind::Instruction) {
            code[address] = {line.op,
                             addresses.value_of(line.operand).value_or(StackStep::kElsewhere)};
        }
        address += size_of(line);
    }
    return target::stack_depth(code);
}

}  // namespace ognivo::link
