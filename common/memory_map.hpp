// What lies at which address.
#pragma once

#include <array>
#include <string_view>

#include "common/isa.hpp"

namespace iskra {

inline constexpr int kMemorySize = 256;
inline constexpr int kRamSize = 0xF0;  // Also SP at reset.
inline constexpr int kScreenSize = 8;  // Rows, and pixels in a row.

inline constexpr Byte kScreen = 0xF0;
inline constexpr Byte kFirstPort = 0xF8;

namespace port {
inline constexpr Byte kHost = 0xF8;
inline constexpr Byte kDigits = 0xF9;
inline constexpr Byte kFrame = 0xFA;
inline constexpr Byte kKeys = 0xFB;
inline constexpr Byte kRandom = 0xFC;
inline constexpr Byte kChar = 0xFD;
inline constexpr Byte kIn = 0xFE;
inline constexpr Byte kOut = 0xFF;
}  // namespace port

struct NamedAddress {
    std::string_view name;
    Byte address;
};

/// The names that assembly predefines.
inline constexpr std::array kNamedAddresses{
    NamedAddress{"SCREEN", kScreen},       NamedAddress{"HOST", port::kHost},
    NamedAddress{"DIGITS", port::kDigits}, NamedAddress{"FRAME", port::kFrame},
    NamedAddress{"KEYS", port::kKeys},     NamedAddress{"RANDOM", port::kRandom},
    NamedAddress{"CHAR", port::kChar},     NamedAddress{"IN", port::kIn},
    NamedAddress{"OUT", port::kOut},
};

/// Rows from the top; bit 7 is the leftmost pixel.
using Screen = std::array<Byte, kScreenSize>;

[[nodiscard]] constexpr bool is_lit(const Screen& screen, int x, int y) {
    return (screen[y] & 0x80 >> x) != 0;
}

}  // namespace iskra
