// Lowering's part for `print`.
//
// Python evaluates every argument before it prints any. Holding a value costs bytes, so that is
// done only where it could be noticed; any other value is worked out just as it is printed.
#pragma once

#include "ognivo/lower/lowering.hpp"

namespace ognivo::lower {

void print(Lowering& to, const Expression& call);

/// Of a call of `input`, if it has one.
void print_prompt(Lowering& to, const Expression& input);

}  // namespace ognivo::lower
