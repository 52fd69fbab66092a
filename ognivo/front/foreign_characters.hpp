// What to say about characters that have no place in code, mostly left by a Russian keyboard
// layout or by a word processor.
#pragma once

#include <string>
#include <string_view>

#include "common/diagnostic.hpp"

namespace ognivo::front {

/// Whether a character outside ASCII is probably a letter, and so part of a name.
[[nodiscard]] bool is_foreign_letter(char32_t character);

/// Whether the character was probably meant to start a comment or quoted text.
[[nodiscard]] bool starts_prose(char32_t character);

/// Reports a name that has such letters, and returns the name that was probably meant.
[[nodiscard]] std::string report_foreign_name(std::string_view name, iskra::Span span,
                                              iskra::Diagnostics& diagnostics);

/// Reports a character that starts no token.
void report_stray_character(char32_t character, iskra::Span span, iskra::Diagnostics& diagnostics);

}  // namespace ognivo::front
