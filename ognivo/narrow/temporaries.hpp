// Lowering and narrowing make a new temporary for everything. These passes on byte IR leave few.
#pragma once

#include "ognivo/ir/stack_ir.hpp"

namespace ognivo::narrow {

/// Of the temporaries from variable `first` on: a value that is loaded once, as soon as it is
/// stored, stays on the stack, and one that is never loaded is not worked out.
void bypass_temporaries(ir::Program& program, int first);

/// Gives temporaries that are never needed at the same time one variable, and names those. They
/// must be the variables from `first` on; the others keep their indexes.
void share_temporaries(ir::Program& program, int first);

}  // namespace ognivo::narrow
