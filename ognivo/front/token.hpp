// The words of a program, as the lexer hands them to the parser.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/source.hpp"

namespace ognivo::front {

struct Token {
    enum class Kind : std::uint8_t {
        Name,
        Keyword,
        Number,
        Symbol,       // An operator, a bracket or punctuation.
        Text,         // A string, or a piece of an f-string.
        FormatStart,  // An f-string is this, then Text and `{ expression }`, then FormatEnd.
        FormatEnd,
        Newline,  // Ends a logical line; there is none inside brackets or after a blank line.
        Indent,
        Dedent,
        End,
        Invalid,  // Something that the lexer has already reported.
    };

    Kind kind = Kind::End;
    iskra::Span span{};
    std::string text{};  // As written; for Text, without its quotes and with its escapes decoded.
    int number = 0;      // See `bounded`.

    /// Whether this is the given keyword or symbol.
    [[nodiscard]] bool is(std::string_view spelling) const {
        return (kind == Kind::Keyword || kind == Kind::Symbol) && text == spelling;
    }

    /// Whether this is one of the given brackets, even if it is Invalid for want of a partner.
    [[nodiscard]] bool is_bracket(std::string_view brackets) const {
        return (kind == Kind::Symbol || kind == Kind::Invalid) && text.size() == 1 &&
               brackets.find(text[0]) != std::string_view::npos;
    }

    /// Whether this is `=`, `+=` or the like.
    [[nodiscard]] bool assigns() const {
        return kind == Kind::Symbol && text.ends_with('=') && !is("==") && !is("!=") && !is("<=") &&
               !is(">=");
    }

    [[nodiscard]] bool separates_lines() const {
        return kind == Kind::Newline || kind == Kind::Indent || kind == Kind::Dedent ||
               kind == Kind::End;
    }
};

using Tokens = std::vector<Token>;

/// A place between two characters.
struct Cursor {
    int line = 0;    // From 1.
    int offset = 0;  // In bytes from the start of the line, as in a Span.

    auto operator<=>(const Cursor&) const = default;
};

[[nodiscard]] inline Cursor start_of(const iskra::Span& span) {
    return {span.line, span.offset};
}

/// From `start` up to the next zone, what is typed is code, or else a comment or quoted text.
struct Zone {
    Cursor start{};
    bool is_code = true;
};

struct Scanned {
    Tokens tokens{};
    std::vector<Zone> zones{};  // In order. Before the first one is code.
};

}  // namespace ognivo::front
