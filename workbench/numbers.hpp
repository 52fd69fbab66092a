// Numbers as front ends show them and as people type them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/isa.hpp"
#include "common/result.hpp"

namespace iskra::workbench {

enum class Base : std::uint8_t { Decimal, Hex, Binary };

[[nodiscard]] constexpr Base next_base(Base base) {
    return base == Base::Decimal ? Base::Hex : base == Base::Hex ? Base::Binary : Base::Decimal;
}

/// "42", "0x2A" or "00101010".
[[nodiscard]] std::string format_byte(Byte value, Base base);

/// "42 = 0x2A = 0b00101010"
[[nodiscard]] std::string in_all_bases(Byte value);

/// At most four characters: "999", "1.7k", "25M".
[[nodiscard]] std::string abbreviated(std::uint64_t count);

/// Reads `42`, `0x2A`, `0b101010`, or a negative number down to -128 as its byte.
[[nodiscard]] Result<Byte> parse_byte(std::string_view text);

}  // namespace iskra::workbench
