// The words of a program, as the lexer hands them to the parser.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/source.hpp"

namespace ognivo::front {

/// Stands for every number this large or larger, which no program may use anyway.
inline constexpr int kHugeNumber = 1 << 30;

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
    int number = 0;

    /// Whether this is the given keyword or symbol.
    [[nodiscard]] bool is(std::string_view spelling) const {
        return (kind == Kind::Keyword || kind == Kind::Symbol) && text == spelling;
    }

    [[nodiscard]] bool separates_lines() const {
        return kind == Kind::Newline || kind == Kind::Indent || kind == Kind::Dedent ||
               kind == Kind::End;
    }
};

using Tokens = std::vector<Token>;

}  // namespace ognivo::front
