// Syntax colouring. It works on half-typed text a line at a time, so it is not the compiler's
// lexer.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace iskra::workbench {

enum class Language : std::uint8_t { Ognivo, Assembly };

[[nodiscard]] Language language_of(const std::string& path);

enum class Ink : std::uint8_t { Plain, Keyword, Builtin, Definition, Number, Text, Comment };

struct InkRun {
    int end = 0;  // In bytes; it starts where the run before it ends.
    Ink ink = Ink::Plain;
};

struct ColouredLine {
    std::vector<InkRun> runs{};  // They cover the line.
    char open_quote = 0;         // The quote of a triple-quoted string that goes on, or 0.
};

/// `open_quote` is that of the line before.
[[nodiscard]] ColouredLine colour_line(std::string_view line, Language language,
                                       char open_quote = 0);

}  // namespace iskra::workbench
