// Finding and replacing. Characters are compared as they are shown, so a Russian word is found in a
// file of either encoding. A match lies within one line, and matches do not overlap.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "desktop/text/text_buffer.hpp"

namespace iskra::desktop {

struct Query {
    std::string text{};  // If it is empty, nothing matches.
    bool matches_case = true;
    bool is_whole_word = false;

    bool operator==(const Query&) const = default;
};

/// In the order of the text.
[[nodiscard]] std::vector<Selection> matches_in_row(const TextBuffer& text, int row,
                                                    const Query& query);
[[nodiscard]] std::vector<Selection> matches_in(const TextBuffer& text, const Query& query);

/// As one edit, in which the lines keep their breakpoints. Gives how many there were; or nothing,
/// and changes nothing, if the text would grow past the limit for a source.
std::optional<int> replace_all(TextBuffer& text, const Query& query, std::string_view replacement);

}  // namespace iskra::desktop
