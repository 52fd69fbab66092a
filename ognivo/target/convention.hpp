// What a function and its callers agree on about the registers.
#pragma once

namespace ognivo::target {

/// A set of registers, one bit each.
using RegisterSet = unsigned;
inline constexpr RegisterSet kAllRegisters = 0b1111;
[[nodiscard]] constexpr RegisterSet only(int r) {
    return 1U << r;
}
/// In a set, the flags count as two more registers.
inline constexpr RegisterSet kZeroFlag = 0b01'0000;
inline constexpr RegisterSet kCarryFlag = 0b10'0000;
inline constexpr RegisterSet kFlags = kZeroFlag | kCarryFlag;
inline constexpr RegisterSet kEverything = kAllRegisters | kFlags;

[[nodiscard]] constexpr bool has(RegisterSet set, int r) {
    return (set & only(r)) != 0;
}

/// R0, R1 and so on.
[[nodiscard]] constexpr RegisterSet first_registers(int count) {
    return only(count) - 1;
}

struct Convention {
    RegisterSet takes = 0;  // The arguments. For the top level, the zeros that it relies on.
    RegisterSet gives = 0;  // The result.
    RegisterSet changes = kEverything;
    /// A call may give its result combined with those of earlier calls, as in a sum.
    bool gives_running_total = false;

    bool operator==(const Convention&) const = default;
};

}  // namespace ognivo::target
