// A linked program, byte by byte.
#pragma once

#include "assembler/assembler.hpp"
#include "common/debug_info.hpp"
#include "ognivo/link/room.hpp"
#include "ognivo/stage_view.hpp"

namespace ognivo::link {

/// Each instruction and piece of data with its address and bytes, and its source line where that
/// changes. Linked routines are included. Each figure of `room` stands where its bytes begin.
[[nodiscard]] StageText to_listing(const iskra::Program& program, const Room& room);

/// Likewise for `Linked::misfit`, with a line where RAM ends. It stops after 64 KiB.
[[nodiscard]] StageText to_listing(const iskra::assembler::Assembled& misfit,
                                   const iskra::Sources& sources, const Room& room);

}  // namespace ognivo::link
