// Coalescing: a block's parameter and its arguments become one variable wherever their lives do not
// overlap, so that passing them takes no instruction and they share a byte if they are spilled.
#pragma once

#include "ognivo/regalloc/procedure.hpp"

namespace ognivo::regalloc {

void coalesce(Procedure& procedure);

}  // namespace ognivo::regalloc
