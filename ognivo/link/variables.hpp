// From the homes in generated assembly to the debugger's tables of variables and functions.
#pragma once

#include <vector>

#include "common/debug_info.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/narrow/narrow.hpp"
#include "ognivo/target/assembly.hpp"

namespace ognivo::link {

/// One for each of `whole.names`, even if it has no location. `assembly` was made from `narrowed`,
/// and that from `whole`. Neighbouring instructions that agree on a home share one location.
[[nodiscard]] std::vector<iskra::Variable> locate_variables(const target::Assembly& assembly,
                                                            const narrow::Narrowed& narrowed,
                                                            const ir::Program& whole);

/// Marks those among them whose values folding has put in the code.
void mark_folded(std::vector<iskra::Variable>& variables, const ir::Program& whole);

/// The functions that have code, of their own or inlined. A result's slots have locations only at
/// the function's RETs, and none where the optimiser has left it out or mixed it with others.
[[nodiscard]] std::vector<iskra::FunctionInfo> describe_functions(const target::Assembly& assembly,
                                                                  const narrow::Narrowed& narrowed,
                                                                  const ir::Program& whole);

}  // namespace ognivo::link
