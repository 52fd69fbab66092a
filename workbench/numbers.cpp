#include "workbench/numbers.hpp"

#include <charconv>
#include <cstdlib>

#include <fmt/core.h>

#include "workbench/text/characters.hpp"

namespace iskra::workbench {

namespace {

std::string in_digits(int number, NumberType type, Base base, std::string_view prefix) {
    const int bytes = type == NumberType::Byte || type == NumberType::I8 ? 1 : 2;
    const char* const sign = number < 0 ? "-" : "";
    return base == Base::Hex
               ? fmt::format("{}{}{:0{}X}", sign, prefix, std::abs(number), 2 * bytes)
               : fmt::format("{}{}{:0{}b}", sign, prefix, std::abs(number), 8 * bytes);
}

}  // namespace

std::string format_number(int number, Base base, NumberType type) {
    if (base == Base::Decimal) return std::to_string(number);
    return in_digits(number, type, base, base == Base::Hex ? "0x" : "");
}

std::string in_all_bases(int number, NumberType type) {
    return fmt::format("{} = {} = {}", number, format_number(number, Base::Hex, type),
                       in_digits(number, type, Base::Binary, "0b"));
}

std::string abbreviated(std::uint64_t count) {
    if (count < 1000) return std::to_string(count);
    const char* unit = "kMGTPE";
    for (; count >= 1'000'000; count /= 1000) ++unit;
    if (count >= 10'000) return fmt::format("{}{}", count / 1000, *unit);
    return fmt::format("{}.{}{}", count / 1000, count / 100 % 10, *unit);
}

std::optional<int> parse_number(std::string_view text) {
    text = trimmed(text);
    const bool is_negative = text.starts_with('-');
    if (is_negative) text.remove_prefix(1);
    int base = 10;
    if (text.starts_with("0x") || text.starts_with("0X")) base = 16;
    if (text.starts_with("0b") || text.starts_with("0B")) base = 2;
    if (base != 10) text.remove_prefix(2);

    int value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base);
    if (error != std::errc{} || stop != end || text.starts_with('-')) return std::nullopt;
    return is_negative ? -value : value;
}

Result<Byte> parse_byte(std::string_view text) {
    const std::optional<int> number = parse_number(text);
    if (!number || *number < -128 || *number > 255) {
        return Failure{say("write a number from 0 to 255, such as 42, 0x2A or 0b101010")};
    }
    return to_byte(*number);
}

}  // namespace iskra::workbench
