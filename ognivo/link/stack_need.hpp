// How much stack a program needs, worked out from its machine code so that it serves every level.
//
// That is the deepest that the stack gets on any path, with recursion counted only as far as its
// first call: how much further that goes depends on the input.
#pragma once

#include "common/debug_info.hpp"
#include "ognivo/target/assembly.hpp"

namespace ognivo::link {

/// Follows the code into the runtime library and the user's assembly.
[[nodiscard]] int stack_need(const iskra::Program& program);

/// For a program too big to have an image. A routine that is linked in later counts as its return
/// address, which is exact for the runtime library.
[[nodiscard]] int stack_need(const target::Assembly& assembly);

}  // namespace ognivo::link
