// Lowering's part for comparisons: of numbers, of texts and tables item by item, and `in`.
#pragma once

#include "ognivo/lower/lowering.hpp"

namespace ognivo::lower {

/// Jumps if the chain's truth is `truth`, and otherwise goes on.
void jump_on_comparison(Lowering& to, const Expression& chain, bool truth, int label);

}  // namespace ognivo::lower
