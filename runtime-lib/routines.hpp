// The runtime library: the .asm files of this folder, embedded at build time. The assembler links a
// routine when a program uses its name.
#pragma once

#include <array>
#include <string_view>

#include "common/isa.hpp"

namespace iskra::runtime {

/// Arguments go in R0 and R1, and a result comes back in R0. Every routine may change the flags.
/// None calls another or uses the stack, so a call needs one byte of it.
struct Routine {
    std::string_view name;
    int arguments;
    bool returns_value;
    Byte changed_registers;  // Bit n is set if Rn may change.
    int size;                // In bytes.
};

inline constexpr std::array kRoutines{
    // R0 = R0 op R1, modulo 256. A shift by 8 or more gives 0; a / 0 gives 0, and a % 0 gives a.
    Routine{"__mul", 2, true, 0b0111, 12},
    Routine{"__div", 2, true, 0b0111, 10},
    Routine{"__mod", 2, true, 0b0101, 7},
    Routine{"__shl", 2, true, 0b0011, 7},
    Routine{"__shr", 2, true, 0b0011, 7},
    // x in R0 and y in R1, both modulo 8. __pixel gives 1 or 0.
    Routine{"__plot", 2, false, 0b0111, 20},
    Routine{"__unplot", 2, false, 0b1111, 17},
    Routine{"__pixel", 2, true, 0b0111, 14},
    Routine{"__clear", 0, false, 0b0111, 11},
    // R0 is the address of a text's length (1 or more), which its bytes follow: `.byte 2, "Hi"`.
    Routine{"__print", 1, false, 0b0111, 9},
    // 256 * R1 + R0, in decimal.
    Routine{"__digits", 2, false, 0b1111, 47},
};

/// Null if there is no such routine.
[[nodiscard]] constexpr const Routine* find_routine(std::string_view name) {
    for (const Routine& routine : kRoutines) {
        if (routine.name == name) return &routine;
    }
    return nullptr;
}

/// The text of the routine's file, which for `__mul` is mul.asm.
[[nodiscard]] std::string_view source_of(const Routine& routine);

}  // namespace iskra::runtime
