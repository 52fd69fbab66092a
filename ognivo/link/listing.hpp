// A finished program, byte by byte.
#pragma once

#include "common/debug_info.hpp"
#include "ognivo/stage_view.hpp"

namespace ognivo::link {

/// Each instruction and piece of data with its address and bytes, and its source line where that
/// changes. Linked routines are included.
[[nodiscard]] StageText to_listing(const iskra::Program& program);

}  // namespace ognivo::link
