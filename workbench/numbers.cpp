#include "workbench/numbers.hpp"

#include <charconv>

#include <fmt/core.h>

#include "workbench/text/characters.hpp"

namespace iskra::workbench {

std::string format_byte(Byte value, Base base) {
    switch (base) {
        case Base::Hex: return fmt::format("0x{:02X}", value);
        case Base::Binary: return fmt::format("{:08b}", value);
        default: return std::to_string(value);
    }
}

std::string in_all_bases(Byte value) {
    return fmt::format("{0} = 0x{0:02X} = 0b{0:08b}", value);
}

std::string abbreviated(std::uint64_t count) {
    if (count < 1000) return std::to_string(count);
    const char* unit = "kMGTPE";
    for (; count >= 1'000'000; count /= 1000) ++unit;
    if (count >= 10'000) return fmt::format("{}{}", count / 1000, *unit);
    return fmt::format("{}.{}{}", count / 1000, count / 100 % 10, *unit);
}

Result<Byte> parse_byte(std::string_view text) {
    text = trimmed(text);
    int base = 10;
    if (text.starts_with("0x") || text.starts_with("0X")) base = 16;
    if (text.starts_with("0b") || text.starts_with("0B")) base = 2;
    if (base != 10) text.remove_prefix(2);

    int value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base);
    if (error != std::errc{} || stop != end || value < -128 || value > 255) {
        return Failure{say("write a number from 0 to 255, such as 42, 0x2A or 0b101010")};
    }
    return to_byte(value);
}

}  // namespace iskra::workbench
