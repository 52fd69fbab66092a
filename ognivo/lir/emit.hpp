// The finished low-level IR as the generated assembly that the linker takes.
#pragma once

#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/lir/finish.hpp"
#include "ognivo/target/assembly.hpp"

namespace ognivo::lir {

[[nodiscard]] target::Assembly emit(const Finished& finished, const opt::Module& module,
                                    const ir::Program& source);

}  // namespace ognivo::lir
