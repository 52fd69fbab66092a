// Operands that other machines allow and this one does not: `MOV R0, 5`, `INC [x]`, `JMP R1`.
#pragma once

#include <span>

#include "assembler/instruction.hpp"

namespace iskra::assembler::habits {

/// The instructions that do what `op` with these operands seems to mean. Empty if that is unclear.
[[nodiscard]] Message hint_for_operands(Op op, std::span<const Operand> operands);

}  // namespace iskra::assembler::habits
