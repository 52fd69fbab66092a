// A breakpoint's condition from its text: an Ognivo expression over the machine's state.
//
//     dx < 0 and m[i][j] > 1000    variables and tables, and assembly's labels and constants
//     c == 'a' or c in word        characters and texts; `len`, `abs` and `ord`
//     R0 != R1 or not ZF           R0 to R3, PC, SP, and the flags ZF, CF and NF
//     [0x80] & 1                   memory, also written mem[0x80]; and screen[y]
#pragma once

#include <string_view>

#include "common/debug_info.hpp"
#include "common/result.hpp"
#include "emulator/debug/condition.hpp"

namespace iskra::driver {

/// `debug` is the debugger's `program().debug`, and must outlive the condition. A blank text gives
/// an empty function, with which a breakpoint stops every time.
[[nodiscard]] Result<Condition> compile_condition(std::string_view text, const DebugInfo& debug);

}  // namespace iskra::driver
