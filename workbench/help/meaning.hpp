// What a word of a program means, in terms that Ognivo and assembly share.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "common/message.hpp"
#include "common/source.hpp"
#include "workbench/word_kind.hpp"

namespace iskra::workbench::help {

struct Meaning {
    WordKind kind = WordKind::Keyword;
    std::string word{};
    std::string heading{};  // The word as it is used or defined: "plot(x, y)", "START = 3".
    Message description{};
    Span definition{};             // In a file of the index. It has no line for what is built in.
    bool is_in_reference = false;  // Under its heading.

    /// What debug information calls it, and whose local it is; empty if that has nothing to tell.
    std::string debug_name{};
    std::string function{};
    bool is_symbol = false;  // A label or a constant of assembly.
};

/// A word where it stands in the text.
struct Mention {
    Span span{};
    Meaning meaning{};
};

inline constexpr int kLongestHeading = 64;
inline constexpr int kLongestDescription = 320;

/// The user's own text, to be shown: on one line, and cut short after so many characters that are
/// not blanks.
[[nodiscard]] std::string excerpt(std::string_view text, int most_characters);

/// Picks the words that are worth describing, of which there may be very many.
using WordFilter = std::function<bool(std::string_view word)>;

/// Where a word is being typed.
struct Gap {
    Span span{};                // Of the word so far.
    std::string_view before{};  // The rest of its line, on the left.
    bool is_asked = false;      // Otherwise nothing is offered where a new name belongs.
};

}  // namespace iskra::workbench::help
