// The kinds of Ognivo's values, for the compiler and the debugger.
#pragma once

#include <cstdint>

namespace iskra {

enum class ValueKind : std::uint8_t { Number, Truth, Character, Text, List, Tuple };

/// Whether a value of this kind is one number.
[[nodiscard]] constexpr bool is_scalar(ValueKind kind) {
    return kind < ValueKind::Text;
}

[[nodiscard]] constexpr bool is_table(ValueKind kind) {
    return kind > ValueKind::Text;
}

}  // namespace iskra
