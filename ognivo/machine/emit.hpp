// Finished machine code as the generated assembly that the linker takes.
#pragma once

#include "ognivo/codegen/assembly.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/machine/finish.hpp"

namespace ognivo::machine {

[[nodiscard]] codegen::Assembly emit(const Finished& finished, const opt::Module& module,
                                     const ir::Program& source);

}  // namespace ognivo::machine
