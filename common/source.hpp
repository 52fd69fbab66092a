// Source text, and positions in it.
#pragma once

#include <compare>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace iskra {

/// A file as it was saved. Reading it by lines hides the byte order mark and the kind of line end
/// (LF, CRLF or CR), so no parser has to know about them.
class SourceFile {
public:
    SourceFile(std::string name, std::string text);

    /// The path as the user wrote it.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& text() const { return text_; }

    /// A last line end starts no further line.
    [[nodiscard]] int line_count() const { return static_cast<int>(lines_.size()); }

    /// Counted from 1, without its line end. Empty if there is no such line.
    [[nodiscard]] std::string_view line(int number) const;

    bool operator==(const SourceFile&) const = default;

private:
    struct Extent {
        std::size_t start;
        std::size_t length;

        bool operator==(const Extent&) const = default;
    };

    std::string name_;
    std::string text_;
    std::vector<Extent> lines_;
};

/// The files of one build. Positions name a file by its index here.
using Sources = std::vector<SourceFile>;

struct SourceLine {
    int file = 0;
    int line = 0;  // From 1; 0 for no line.

    auto operator<=>(const SourceLine&) const = default;
};

/// A stretch of one line.
struct Span {
    int file = 0;
    int line = 0;    // From 1; 0 for the file as a whole.
    int offset = 0;  // In bytes from the start of the line.
    int length = 0;  // In bytes.

    [[nodiscard]] SourceLine source_line() const { return {file, line}; }

    auto operator<=>(const Span&) const = default;
};

/// Where `span` starts, in characters from 1.
[[nodiscard]] int column_of(const Span& span, const Sources& sources);

}  // namespace iskra
