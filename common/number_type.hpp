// The types of Ognivo's numbers, for the compiler and the debugger.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace iskra {

enum class NumberType : std::uint8_t {
    Byte,  // A plain number.
    I8,
    I16,
    U16,
    Exact,  // A step of an exact expression: any value of the others.
};

struct NumberTypeInfo {
    std::string_view name;
    int low;
    int high;
};

/// In the order of `NumberType`.
inline constexpr std::array kNumberTypes{
    NumberTypeInfo{"u8", 0, 255},           NumberTypeInfo{"i8", -128, 127},
    NumberTypeInfo{"i16", -32768, 32767},   NumberTypeInfo{"u16", 0, 65535},
    NumberTypeInfo{"exact", -32768, 65535},
};

[[nodiscard]] constexpr const NumberTypeInfo& info(NumberType type) {
    return kNumberTypes[static_cast<std::size_t>(type)];
}

[[nodiscard]] constexpr bool fits(std::int64_t value, NumberType type) {
    return info(type).low <= value && value <= info(type).high;
}

}  // namespace iskra
