// Numbers as front ends show them and as people type them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/isa.hpp"
#include "common/number_type.hpp"
#include "common/result.hpp"

namespace iskra::workbench {

enum class Base : std::uint8_t { Decimal, Hex, Binary };

[[nodiscard]] constexpr Base next_base(Base base) {
    return base == Base::Decimal ? Base::Hex : base == Base::Hex ? Base::Binary : Base::Decimal;
}

/// "42", "0x2A" or "00101010"; "-5" or "-0x05". A type of two bytes has twice the digits.
[[nodiscard]] std::string format_number(int number, Base base, NumberType type = NumberType::Byte);

/// "42 = 0x2A = 0b00101010"
[[nodiscard]] std::string in_all_bases(int number, NumberType type = NumberType::Byte);

/// At most four characters: "999", "1.7k", "25M".
[[nodiscard]] std::string abbreviated(std::uint64_t count);

/// Reads `42`, `0x2A` or `0b101010`, with or without a minus.
[[nodiscard]] std::optional<int> parse_number(std::string_view text);

/// The same, from 0 to 255, or a negative number down to -128 as its byte.
[[nodiscard]] Result<Byte> parse_byte(std::string_view text);

}  // namespace iskra::workbench
