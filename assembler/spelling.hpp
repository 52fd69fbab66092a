// Words in the user's text: comparing them, shortening them, and guessing what was meant.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/message.hpp"

namespace iskra::assembler {

[[nodiscard]] bool equal_ignoring_case(std::string_view a, std::string_view b);

/// `word`, with "..." in place of the end of an absurdly long one.
[[nodiscard]] std::string shortened(std::string_view word);

/// A hint that suggests `word`.
[[nodiscard]] Message did_you_mean(std::string_view word);

/// A hint about a word that is one of `known` but for its case, or for a Cyrillic letter that looks
/// Latin. Empty for any other word.
[[nodiscard]] Message lookalike_hint(std::string_view word, std::span<const std::string> known);

/// Suggests the nearest of `known`. Empty if none is near.
[[nodiscard]] Message spelling_hint(std::string_view word, std::span<const std::string> known);

}  // namespace iskra::assembler
