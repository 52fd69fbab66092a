#include "driver/numbers.hpp"

#include <charconv>
#include <string>

namespace iskra::driver {
namespace {

bool separates_numbers(char c) {
    return c == ',' || c == ' ' || (c >= '\t' && c <= '\r');
}

}  // namespace

Result<std::uint64_t> parse_decimal(std::string_view text, std::uint64_t most) {
    std::uint64_t number = 0;
    const char* end = text.data() + text.size();
    const std::from_chars_result parsed = std::from_chars(text.data(), end, number);
    if (parsed.ec == std::errc() && parsed.ptr == end && number <= most) return number;
    return Failure{say("'{text}' is not a whole number from 0 to {most}", text, most)};
}

Result<std::vector<Byte>> parse_byte_list(std::string_view text) {
    std::size_t position = 0;
    const auto next = [&] {
        return position < text.size() ? std::optional(text[position++]) : std::nullopt;
    };
    std::vector<Byte> numbers;
    while (true) {
        const Result<std::optional<Byte>> number = read_listed_byte(next);
        if (!number) return number.failure();
        if (!*number) return numbers;
        numbers.push_back(**number);
    }
}

Result<std::optional<Byte>> read_listed_byte(const std::function<std::optional<char>()>& next) {
    constexpr std::size_t kLongestWord = 32;
    std::string word;
    while (const std::optional<char> character = next()) {
        if (!separates_numbers(*character)) {
            word += *character;
        } else if (!word.empty()) {
            break;
        }
        const std::string_view so_far = word;
        if (so_far == "\xFF\xFE" || so_far == "\xFE\xFF")
            return Failure{say("it is UTF-16, not UTF-8")};
        if (so_far == "\xEF\xBB\xBF") word.clear();  // A byte order mark.
        if (word.size() > kLongestWord) {
            word += "...";
            break;
        }
    }
    if (word.empty()) return std::optional<Byte>();
    const Result<std::uint64_t> number = parse_decimal(word, 255);
    if (!number) return number.failure();
    return std::optional(to_byte(*number));
}

}  // namespace iskra::driver
