// Help with the text: what a word means, where it is defined, what could be typed, and the
// reference. These go by the text as it was last sent, errors and all, and wait for no build.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workbench/session.hpp"
#include "workbench/text/syntax.hpp"
#include "workbench/word_kind.hpp"

namespace iskra::workbench {

/// Between two characters. It belongs to a word that it is in, or touches at either end.
struct TextPlace {
    std::string file{};
    int line = 0;    // From 1.
    int offset = 0;  // In bytes from the start of the line, as in a Span.
};

/// All empty if there is nothing to say.
struct HoverView {
    int offset = 0;  // Of the word, in its line.
    int length = 0;
    std::string heading{};  // "plot(x, y)"
    std::string value{};    // "x = 42 = 0x2A = 0b00101010", if it has one now.
    std::string meaning{};
    std::string topic{};  // The heading of its entry in the reference, if it has one.
};

[[nodiscard]] HoverView hover_view(const Session& session, const TextPlace& place);

struct DefinitionView {
    /// Its file is empty if the word is built in or unknown. It may be one that the latest build
    /// has not come to, and so is not in `program_view`.
    TextPlace place{};
    int length = 0;
    std::string topic{};    // What to show in the reference if the place cannot be shown.
    std::string refusal{};  // Why there is neither.
};

[[nodiscard]] DefinitionView definition_view(const Session& session, const TextPlace& place);

struct Offer {
    std::string text{};
    WordKind kind = WordKind::Keyword;
    std::string heading{};
    std::string meaning{};
};

inline constexpr int kMostOffers = 100;

struct CompletionView {
    std::string typed{};          // What stands before the cursor, and an offer replaces.
    std::vector<Offer> offers{};  // The likeliest first.
};

/// Unless `is_asked`, there are offers only at the end of an unfinished word of two characters or
/// more. Ask at each key: in a long text those may lack the names that were typed a moment ago.
[[nodiscard]] CompletionView completion_view(const Session& session, const TextPlace& place,
                                             bool is_asked);

struct ReferenceEntry {
    WordKind kind = WordKind::Instruction;
    std::string section{};  // "Instructions"
    std::string heading{};  // "ADD Ra, Rb"; the same in every language, and in no two entries.
    std::string meaning{};
    std::vector<std::string> facts{};
    std::string code{};  // In assembly; may be empty.
};

/// The entries that have every word of `query`, in any letter case: names first, then descriptions.
/// Those of the main file's language come before the other's.
[[nodiscard]] std::vector<ReferenceEntry> reference_view(const Session& session,
                                                         std::string_view query);

/// Where the reference opens: the heading for the word at a place, or else for the nearest one on
/// its left that has an entry. May be empty.
[[nodiscard]] std::string topic_view(const Session& session, const TextPlace& place);

struct SyntaxView {
    Syntax syntax = Syntax::Ognivo;
    std::string comment_sign{};
};

[[nodiscard]] SyntaxView syntax_view(const std::string& file);

}  // namespace iskra::workbench
