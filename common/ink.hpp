// The kinds of text that front ends colour.
#pragma once

#include <cstdint>

namespace iskra {

enum class Ink : std::uint8_t {
    Plain,
    Keyword,  // Also an instruction, a directive or an operation.
    Builtin,  // Also a register.
    Definition,
    Number,
    Text,
    Comment,
    // Only in the compiler's stages:
    Margin,  // A column before the line itself: a line number, a token's kind, an address, bytes.
    Quote,   // The source line, repeated in a comment, with the space before it.
};

/// A stretch of one line that is all of one kind. A line's spans cover it, in order.
struct InkSpan {
    int end = 0;  // In bytes; it starts where the span before it ends.
    Ink ink = Ink::Plain;

    bool operator==(const InkSpan&) const = default;
};

}  // namespace iskra
