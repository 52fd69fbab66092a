// A breakpoint's condition: an Ognivo expression, on bytes, over the state of the machine.
//
//     x == 3 and a[i] > 10      variables and lists, and assembly's labels and constants
//     R0 != R1 or not ZF        R0 to R3, PC, SP, and the flags ZF, CF and NF
//     [0x80] & 1                memory, also written mem[0x80]; and screen[y]
#pragma once

#include <functional>
#include <string_view>

#include "common/debug_info.hpp"
#include "common/result.hpp"
#include "emulator/machine.hpp"

namespace iskra {

/// What a condition is evaluated in.
struct Scope {
    const Machine& machine;
    std::string_view function;  // Whose variables hide the globals.
};

/// Fails where there is no value: a variable is optimised out, an index is out of range.
using Condition = std::function<Result<Byte>(const Scope&)>;

/// `debug` must outlive the condition.
[[nodiscard]] Result<Condition> parse_condition(std::string_view text, const DebugInfo& debug);

}  // namespace iskra
