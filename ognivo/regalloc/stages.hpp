// The stages from SSA form to the low-level IR, in order. Each is explained in the file of its
// name.
#pragma once

#include "ognivo/regalloc/procedure.hpp"

namespace ognivo::regalloc {

/// Gives a function the shape that `Procedure` requires.
void prepare_edges(opt::Function& fn);

/// `calls` is how often the function runs.
[[nodiscard]] Procedure select(const opt::Module& module, FunctionId id, double calls);

/// Adds the markers that say where the user's variables are. The code does not depend on them.
void mark_variables(Procedure& procedure, const opt::Module& module);

void leave_ssa(Procedure& procedure, const Prices& prices);

/// Sets the recipes' penalties and the blocks' detours.
void plan_jumps(Procedure& procedure, const Prices& prices);

}  // namespace ognivo::regalloc
