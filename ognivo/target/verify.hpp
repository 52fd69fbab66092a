// A check of generated code at any level, for tests. It follows every path, and so finds what a run
// would show only on some input.
#pragma once

#include <string>

#include "ognivo/target/assembly.hpp"

namespace ognivo::target {

/// The first broken rule in words, or empty if there is none:
/// - a register or the flags are read only where every path has set them, and no call since has
///   been free to change them;
/// - a function changes only the registers that its convention allows, and sets its result;
/// - a function pops only what it has pushed, no loop grows the stack, and a RET finds it as it
///   was;
/// - no path runs into data, into another function or off the end.
[[nodiscard]] std::string find_violation(const Assembly& assembly);

}  // namespace ognivo::target
