// Words in the user's text: comparing them, quoting them, and guessing what was meant.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace iskra::assembler {

[[nodiscard]] bool equal_ignoring_case(std::string_view a, std::string_view b);

/// `word`, with "..." in place of the end of an absurdly long one.
[[nodiscard]] std::string shortened(std::string_view word);

/// For a message: 'word'.
[[nodiscard]] std::string in_quotes(std::string_view word);

/// A hint about a word that is none of `known`: a Cyrillic letter that looks Latin, or the nearest
/// known word. Empty if there is nothing to say.
[[nodiscard]] std::string spelling_hint(std::string_view word, std::span<const std::string> known);

}  // namespace iskra::assembler
