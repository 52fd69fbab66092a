// Syntax colouring. It works on half-typed text a line at a time, so it is not the compiler's
// lexer, but it asks the compiler and the assembler what each word is.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/ink.hpp"

namespace iskra {

enum class Syntax : std::uint8_t { Ognivo, Assembly };

[[nodiscard]] Syntax syntax_of(const std::string& path);

[[nodiscard]] constexpr char comment_sign(Syntax syntax) {
    return syntax == Syntax::Ognivo ? '#' : ';';
}

/// As `start_of_word`, but a name in assembly may start with a dot.
[[nodiscard]] int start_of_name(std::string_view line, int offset, Syntax syntax);

/// Whether the last character of a line is neither in a comment nor in quotes.
[[nodiscard]] bool ends_in_code(std::string_view line, Syntax syntax);

struct ColouredLine {
    std::vector<InkSpan> spans{};  // They cover the line.
    char open_quote = 0;           // The quote of a triple-quoted string that goes on, or 0.
};

/// `open_quote` is that of the line before.
[[nodiscard]] ColouredLine colour_line(std::string_view line, Syntax syntax, char open_quote = 0);

}  // namespace iskra
