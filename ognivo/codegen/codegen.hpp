// From the stack IR to assembly, at -O0 and -O1.
#pragma once

#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/target/assembly.hpp"

namespace ognivo::codegen {

enum class StackTop : bool {
    InMemory,     // A literal translation: every value is pushed, and popped by what uses it.
    InRegisters,  // The course's second optimisation, which includes INC and DEC.
};

/// The top level, HLT, the functions, and then the data. It says nothing yet of where variables
/// are: see `add_homes`.
[[nodiscard]] target::Assembly generate(const ir::Program& program, StackTop stack_top);

}  // namespace ognivo::codegen
