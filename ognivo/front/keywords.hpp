// The words that cannot be names.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace ognivo::front {

inline constexpr auto kOgnivoKeywords = std::to_array<std::string_view>(
    {"False", "None", "True", "and", "assert", "break", "continue", "def", "elif", "else", "for",
     "global", "if", "in", "not", "or", "pass", "return", "while"});

/// Reserved too, so that the parser can name the constructs that Ognivo lacks.
inline constexpr auto kOtherPythonKeywords = std::to_array<std::string_view>(
    {"as", "async", "await", "class", "del", "except", "finally", "from", "import", "is", "lambda",
     "nonlocal", "raise", "try", "with", "yield"});

[[nodiscard]] constexpr bool is_keyword(std::string_view word) {
    return std::ranges::count(kOgnivoKeywords, word) > 0 ||
           std::ranges::count(kOtherPythonKeywords, word) > 0;
}

}  // namespace ognivo::front
