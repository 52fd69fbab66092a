// How much stack a linked program needs, at any level. See target/stack_depth.hpp.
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
