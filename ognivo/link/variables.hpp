// From the homes in generated assembly to the debugger's table of variables.
#pragma once

#include <vector>

#include "common/debug_info.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/target/assembly.hpp"

namespace ognivo::link {

/// Every variable that the user wrote, in the IR's order and even if it has no location; then every
/// list. Neighbouring instructions that agree on a home share one location.
[[nodiscard]] std::vector<iskra::Variable> locate_variables(const target::Assembly& assembly,
                                                            const ir::Program& program);

}  // namespace ognivo::link
