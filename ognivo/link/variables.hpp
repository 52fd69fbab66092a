// From the homes in generated assembly to the debugger's table of variables.
#pragma once

#include <vector>

#include "common/variable_info.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/narrow/narrow.hpp"
#include "ognivo/target/assembly.hpp"

namespace ognivo::link {

/// One for each of `whole.names`, even if it has no location. `assembly` was made from `narrowed`,
/// and that from `whole`. Neighbouring instructions that agree on a home share one location.
[[nodiscard]] std::vector<iskra::Variable> locate_variables(const target::Assembly& assembly,
                                                            const narrow::Narrowed& narrowed,
                                                            const ir::Program& whole);

}  // namespace ognivo::link
