#include "desktop/text/text_buffer.hpp"

#include <iterator>
#include <utility>

#include "desktop/text/line_matching.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::desktop {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

std::string_view line_end_at(std::string_view text) {
    if (text.starts_with("\r\n")) return "\r\n";
    return text.starts_with('\r') ? "\r" : "\n";
}

}  // namespace

TextBuffer::TextBuffer(std::string_view contents) {
    lines_ = split_file(contents);
}

std::vector<TextBuffer::Line> TextBuffer::split(std::string_view text) {
    std::vector<Line> lines;
    while (true) {
        const std::size_t stop = text.find_first_of("\r\n");
        Line& line = lines.emplace_back(
            Line{.text = std::string(text.substr(0, stop)), .id = LineId{next_id_++}});
        if (stop == std::string_view::npos) return lines;
        line.end = line_end_at(text.substr(stop));
        text.remove_prefix(stop + line.end.size());
    }
}

std::vector<TextBuffer::Line> TextBuffer::split_file(std::string_view contents) {
    has_byte_order_mark_ = contents.starts_with(kByteOrderMark);
    return split(contents.substr(has_byte_order_mark_ ? kByteOrderMark.size() : 0));
}

std::string TextBuffer::contents() const {
    std::string contents(has_byte_order_mark_ ? kByteOrderMark : "");
    for (const Line& line : lines_) {
        // In a file of mixed line ends, an emptied line must not turn a CR and an LF into one CRLF.
        if (line.text.empty() && line.end == "\n" && contents.ends_with('\r')) contents += '\r';
        contents.append(line.text).append(line.end);
    }
    return contents;
}

Position TextBuffer::end() const {
    return {rows() - 1, length_of(lines_.back().text)};
}

Position TextBuffer::clamped(Position position) const {
    if (position.row < 0) return {};
    if (position.row >= rows()) return end();
    return {position.row, std::clamp(position.offset, 0, length_of(line(position.row)))};
}

void TextBuffer::select(Position anchor, Position cursor) {
    selection_ = {clamped(anchor), clamped(cursor)};
    goal_column_.reset();
    end_undo_step();
}

void TextBuffer::move_by_rows(int count, bool extend_selection) {
    const int column = goal_column_.value_or(column_at(line(cursor().row), cursor().offset));
    Position target{cursor().row + count, 0};
    if (target.row >= 0 && target.row < rows()) target.offset = offset_at(line(target.row), column);
    select(extend_selection ? selection_.anchor : target, target);
    goal_column_ = column;
}

std::string TextBuffer::selected_text() const {
    const Position from = selection_.start();
    const Position to = selection_.end();
    std::string text;
    for (int row = from.row; row <= to.row; ++row) {
        std::string_view part = line(row);
        if (row == to.row) part = part.substr(0, to.offset);
        if (row == from.row) part.remove_prefix(from.offset);
        text += shown_text(part);
        if (row < to.row) text += '\n';
    }
    return text;
}

// An id goes where the start of its statement goes: down, if a new line is typed in front of it.
// What follows `to` will stand at `tail_offset` in the last of `lines`.
void TextBuffer::pass_on_ids(Position from, Position to, int tail_offset,
                             std::vector<Line>& lines) const {
    const auto statement_start = [this](int row) {
        return std::max(lines_[row].typed_in_front, indent_of(line(row)));
    };
    const bool head_stays = from.offset > statement_start(from.row);
    const bool tail_stays =
        !trimmed(line(to.row).substr(to.offset)).empty() || (to.row > from.row && to.offset == 0);
    if (tail_stays && !(head_stays && from.row == to.row)) {
        lines.back().id = id_of(to.row);
        lines.back().typed_in_front =
            tail_offset + std::max(0, statement_start(to.row) - to.offset);
    }
    if (head_stays || !tail_stays) {
        lines.front().id = id_of(from.row);
        lines.front().typed_in_front = head_stays ? lines_[from.row].typed_in_front : 0;
    }
}

void TextBuffer::replace(Position from, Position to, std::string_view text) {
    if (from == to && text.empty()) return;
    std::vector<Line> lines = split(text);
    const std::string_view nearby_end = lines_[std::max(0, std::min(from.row, rows() - 2))].end;
    for (Line& added : lines) added.end = nearby_end.empty() ? "\n" : nearby_end;

    lines.front().text.insert(0, line(from.row).substr(0, from.offset));
    const Position after{from.row + length_of(lines) - 1, length_of(lines.back().text)};
    pass_on_ids(from, to, after.offset, lines);
    lines.back().text += line(to.row).substr(to.offset);
    lines.back().end = lines_[to.row].end;

    const bool is_typing = from.row == to.row && after.row == from.row;
    perform({from.row, to.row - from.row + 1, std::move(lines), {after, after}}, is_typing);
}

void TextBuffer::rewrite_rows(int first, const std::vector<std::string>& texts) {
    Edit edit{.first = first, .count = length_of(texts), .selection = selection_};
    for (int row = first; row < first + edit.count; ++row) {
        const std::string& text = texts[row - first];
        edit.lines.push_back({text, lines_[row].end, id_of(row)});
        for (Position* position : {&edit.selection.anchor, &edit.selection.cursor}) {
            if (position->row != row || position->offset == 0) continue;
            position->offset += length_of(text) - length_of(line(row));
            if (position->offset < indent_of(text)) position->offset = indent_of(text);
        }
    }
    perform(std::move(edit), false);
}

void TextBuffer::reload(std::string_view contents) {
    const auto statements = [](const std::vector<Line>& lines) {
        std::vector<std::string_view> texts;
        texts.reserve(lines.size());
        for (const Line& line : lines) texts.push_back(trimmed(line.text));
        return texts;
    };
    std::vector<Line> lines = split_file(contents);
    const std::vector matches = match_lines(statements(lines_), statements(lines));
    Position kept{cursor().row, 0};
    for (int row = 0; row < length_of(lines); ++row) {
        if (matches[row]) lines[row].id = id_of(*matches[row]);
        if (matches[row] == cursor().row) kept.row = row;
    }
    perform({0, rows(), std::move(lines), {kept, kept}}, false);
}

TextBuffer::Edit TextBuffer::apply(Edit edit) {
    const auto first = lines_.begin() + edit.first;
    const auto last = first + edit.count;
    Edit inverse{edit.first,
                 length_of(edit.lines),
                 {std::make_move_iterator(first), std::make_move_iterator(last)},
                 selection_};
    lines_.insert(lines_.erase(first, last), std::make_move_iterator(edit.lines.begin()),
                  std::make_move_iterator(edit.lines.end()));
    select(edit.selection.anchor, edit.selection.cursor);
    ++revision_;
    return inverse;
}

void TextBuffer::perform(Edit edit, bool is_typing) {
    const bool continues = is_typing && typing_ && undo_.back().first == edit.first;
    Edit inverse = apply(std::move(edit));
    if (!continues) undo_.push_back(std::move(inverse));
    redo_.clear();
    typing_ = is_typing;
}

void TextBuffer::revert(std::vector<Edit>& from, std::vector<Edit>& to) {
    if (from.empty()) return;
    to.push_back(apply(std::move(from.back())));
    from.pop_back();
}

}  // namespace iskra::desktop
