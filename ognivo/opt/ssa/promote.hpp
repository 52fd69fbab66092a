// Getting into SSA form, and back into it after blocks were copied.
#pragma once

#include <span>

#include "ognivo/opt/ssa/ssa.hpp"

namespace ognivo::opt {

/// Replaces each Get by the value that was Set last, adding parameters where paths join. A variable
/// starts as 0. Also orders the blocks.
void promote_variables(Function& fn);

/// Drops each parameter that only ever receives one value.
bool drop_trivial_parameters(Function& fn);

/// Copies `region`, which must be entered through its first block only, to consecutive new blocks,
/// and returns the first. Edges to that block still lead to the original, from the copies too.
/// Redirect some, then call `promote_variables` to join the two versions of each value.
BlockId copy_blocks(Function& fn, std::span<const BlockId> region);

}  // namespace ognivo::opt
