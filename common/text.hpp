// Small helpers for users' text, which is meant to be UTF-8 but may be any bytes.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace iskra {

[[nodiscard]] bool is_valid_utf8(std::string_view text);

/// `text` with U+FFFD in place of whatever is not UTF-8.
[[nodiscard]] std::string to_valid_utf8(std::string_view text);

/// The characters of `to_valid_utf8(text)`.
[[nodiscard]] std::u32string to_code_points(std::string_view text);

[[nodiscard]] std::string to_utf8(std::u32string_view code_points);

/// Valid UTF-8 that is safe on a terminal: control characters other than tab become U+FFFD.
[[nodiscard]] std::string to_printable(std::string_view text);

/// The Latin letter that a Cyrillic one looks like; any other character as it is.
[[nodiscard]] char32_t latin_twin(char32_t letter);

/// The candidate that `word` is most likely a misspelling of; empty if none is close.
[[nodiscard]] std::string nearest_word(std::string_view word,
                                       std::span<const std::string> candidates);

}  // namespace iskra
