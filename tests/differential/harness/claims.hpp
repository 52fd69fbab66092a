// Checks what the debug information says of variables against the interpreter.
//
// Optimised code has no instruction-for-instruction match with the stack IR, so the two runs are
// lined up by their transfers: reads, frames and printed bytes. Before each machine instruction,
// all the values that the debugger would show must be those of one moment between the same two
// transfers: a moment on the instruction's line, if stepping stops there, and never one from an
// earlier round of a loop than the last.
#pragma once

#include <cstdint>
#include <string>

#include "common/debug_info.hpp"
#include "emulator/devices.hpp"
#include "ognivo/ir/stack_ir.hpp"

namespace iskra::differential {

struct ClaimsChecked {
    std::string difference{};  // Empty if all is well.
    std::uint64_t values = 0;
};

/// Follows the run for its first few thousand steps.
[[nodiscard]] ClaimsChecked check_claims(const Program& program, const ognivo::ir::Program& ir,
                                         const RunSettings& settings);

}  // namespace iskra::differential
