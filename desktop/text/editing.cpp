#include "desktop/text/editing.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "workbench/text/characters.hpp"

namespace iskra::desktop {
namespace {

Position left_of_cursor(const TextBuffer& text, bool by_word) {
    auto [row, offset] = text.cursor();
    if (offset == 0)
        return row == 0 ? Position{} : Position{row - 1, length_of(text.line(row - 1))};
    const std::string_view line = text.line(row);
    if (!by_word) return {row, previous_offset(line, offset)};
    while (offset > 0 && !is_word_byte(line[offset - 1])) --offset;
    return {row, start_of_word(line, offset)};
}

Position right_of_cursor(const TextBuffer& text, bool by_word) {
    auto [row, offset] = text.cursor();
    const std::string_view line = text.line(row);
    if (offset == length_of(line)) return std::min(text.end(), Position{row + 1, 0});
    if (!by_word) return {row, offset + character_at(line, offset).bytes};
    while (offset < length_of(line) && !is_word_byte(line[offset])) ++offset;
    return {row, end_of_word(line, offset)};
}

std::optional<Position> target_of(const TextBuffer& text, KeyStroke stroke) {
    const Selection& selection = text.selection();
    const bool collapses = !selection.empty() && !stroke.shift;
    const auto [row, offset] = text.cursor();
    const int indentation = indent_of(text.line(row));
    switch (stroke.key) {
        case Key::Left: return collapses ? selection.start() : left_of_cursor(text, stroke.ctrl);
        case Key::Right: return collapses ? selection.end() : right_of_cursor(text, stroke.ctrl);
        case Key::Home:
            return stroke.ctrl ? Position{}
                               : Position{row, offset == indentation ? 0 : indentation};
        case Key::End: return stroke.ctrl ? text.end() : Position{row, length_of(text.line(row))};
        default: return std::nullopt;
    }
}

bool is_indented_with_tabs(const TextBuffer& text) {
    for (int row = 0; row < text.rows(); ++row) {
        const std::string_view line = text.line(row);
        if (indent_of(line) > 0 && !trimmed(line).empty()) return line.front() == '\t';
    }
    return false;
}

// The white space that leads from `column` to the next tab stop.
std::string one_level(const TextBuffer& text, int column = 0) {
    if (is_indented_with_tabs(text)) return "\t";
    std::string spaces(column_after(column, '\t') - column, ' ');
    return spaces;
}

bool opens_block(std::string_view line, Syntax syntax) {
    const std::vector<InkSpan> spans = colour_line(line, syntax).spans;
    if (spans.size() > 1 && spans.back().ink == Ink::Comment) {
        line = line.substr(0, spans[spans.size() - 2].end);
    } else if (spans.empty() || spans.back().ink != Ink::Plain) {
        return false;
    }
    return trimmed(line).ends_with(':');
}

// A selection that ends at the very start of a row leaves that row out.
std::vector<std::string> selected_rows(const TextBuffer& text) {
    const Position start = text.selection().start();
    const Position end = text.selection().end();
    const int last = end.row > start.row && end.offset == 0 ? end.row - 1 : end.row;
    std::vector<std::string> lines;
    for (int row = start.row; row <= last; ++row) lines.emplace_back(text.line(row));
    return lines;
}

}  // namespace

int rows_moved_by(Key key, int page_rows) {
    switch (key) {
        case Key::Up: return -1;
        case Key::Down: return 1;
        case Key::PageUp: return -page_rows;
        case Key::PageDown: return page_rows;
        default: return 0;
    }
}

bool navigate(TextBuffer& text, KeyStroke stroke, int page_rows) {
    if (const int rows = rows_moved_by(stroke.key, page_rows)) {
        text.move_by_rows(rows, stroke.shift);
        return true;
    }
    const std::optional<Position> target = target_of(text, stroke);
    if (target) text.select(stroke.shift ? text.selection().anchor : *target, *target);
    return target.has_value();
}

bool erase(TextBuffer& text, KeyStroke stroke) {
    if (stroke.key != Key::Backspace && stroke.key != Key::Delete) return false;
    const Position cursor = text.cursor();
    const std::string_view before = text.line(cursor.row).substr(0, cursor.offset);
    if (!text.selection().empty()) {
        text.insert("");
    } else if (stroke.key == Key::Delete) {
        text.replace(cursor, right_of_cursor(text, stroke.ctrl), "");
    } else if (!before.empty() && before.find_first_not_of(' ') == std::string_view::npos) {
        text.replace({cursor.row, (cursor.offset - 1) / kIndentWidth * kIndentWidth}, cursor, "");
    } else {
        text.replace(left_of_cursor(text, stroke.ctrl), cursor, "");
    }
    return true;
}

void break_line(TextBuffer& text, Syntax syntax) {
    const Position start = text.selection().start();
    const std::string_view before = text.line(start.row).substr(0, start.offset);
    std::string inserted = "\n" + std::string(before.substr(0, indent_of(before)));
    if (opens_block(before, syntax)) inserted += one_level(text);
    text.insert(inserted);
}

void indent(TextBuffer& text) {
    const Position start = text.selection().start();
    if (text.selection().empty()) {
        text.insert(one_level(text, column_at(text.line(start.row), start.offset)));
        return;
    }
    const std::string level = one_level(text);
    std::vector<std::string> lines = selected_rows(text);
    for (std::string& line : lines) {
        if (!line.empty()) line.insert(0, level);
    }
    text.rewrite_rows(start.row, lines);
}

void unindent(TextBuffer& text) {
    std::vector<std::string> lines = selected_rows(text);
    for (std::string& line : lines) {
        line.erase(0, line.starts_with('\t') ? 1 : std::min(indent_of(line), kIndentWidth));
    }
    text.rewrite_rows(text.selection().start().row, lines);
}

void toggle_comment(TextBuffer& text, Syntax syntax) {
    const std::string mark{comment_sign(syntax), ' '};
    std::vector<std::string> lines = selected_rows(text);
    std::optional<int>
        column;  // The marks of a block stand in one, so its shape can still be seen.
    bool all_commented = true;
    for (const std::string& line : lines) {
        if (trimmed(line).empty()) continue;
        column = std::min(column.value_or(indent_of(line)), indent_of(line));
        all_commented &= trimmed(line).starts_with(mark.front());
    }
    if (!column) {
        if (text.selection().empty()) text.insert(mark);
        return;
    }
    for (std::string& line : lines) {
        if (trimmed(line).empty()) continue;
        if (all_commented) {
            const int sign = indent_of(line);
            line.erase(sign, line.compare(sign, mark.size(), mark) == 0 ? mark.size() : 1);
        } else {
            line.insert(*column, mark);
        }
    }
    text.rewrite_rows(text.selection().start().row, lines);
}

Selection word_at(const TextBuffer& text, Position position) {
    const std::string_view line = text.line(position.row);
    return {{position.row, start_of_word(line, position.offset)},
            {position.row, end_of_word(line, position.offset)}};
}

}  // namespace iskra::desktop
