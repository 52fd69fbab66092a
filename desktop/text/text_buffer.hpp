// Editable text with a selection and undo. It holds the file's own bytes and line ends, so that
// `contents()` differs from what was loaded only where it was edited.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace iskra::desktop {

struct Position {
    int row = 0;     // From 0.
    int offset = 0;  // In bytes.

    auto operator<=>(const Position&) const = default;
};

struct Selection {
    Position anchor{};
    Position cursor{};

    [[nodiscard]] Position start() const { return std::min(anchor, cursor); }
    [[nodiscard]] Position end() const { return std::max(anchor, cursor); }
    [[nodiscard]] bool empty() const { return anchor == cursor; }

    bool operator==(const Selection&) const = default;
};

/// Follows a line's statement through edits, undo and reloading. Breakpoints hang on these.
enum class LineId : std::uint32_t {};

class TextBuffer {
public:
    TextBuffer() : TextBuffer("") {}
    explicit TextBuffer(std::string_view contents);

    [[nodiscard]] std::string contents() const;

    /// Changes whenever the text does.
    [[nodiscard]] int revision() const { return revision_; }

    /// At least 1: the cursor may stand on the empty row after a last line end.
    [[nodiscard]] int rows() const { return static_cast<int>(lines_.size()); }
    [[nodiscard]] std::string_view line(int row) const { return lines_[row].text; }
    [[nodiscard]] LineId id_of(int row) const { return lines_[row].id; }
    [[nodiscard]] Position end() const;

    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] Position cursor() const { return selection_.cursor; }

    /// Positions outside the text move to the nearest one inside.
    void select(Position anchor, Position cursor);
    void move_to(Position position) { select(position, position); }

    /// Moves up or down, back into the column where such moves began if the line is long enough.
    void move_by_rows(int count, bool extend_selection);

    /// For the clipboard: UTF-8, with LF between lines.
    [[nodiscard]] std::string selected_text() const;

    /// Puts `text` in place of a range, and the cursor after it. Its line ends become the file's.
    void replace(Position from, Position to, std::string_view text);
    void insert(std::string_view text) { replace(selection_.start(), selection_.end(), text); }

    /// Gives new texts to the rows from `first` on, as one edit that keeps the selection.
    void rewrite_rows(int first, const std::vector<std::string>& texts);

    /// Takes over what another editor saved. It can be undone like any edit.
    void reload(std::string_view contents);

    [[nodiscard]] bool can_undo() const { return !undo_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redo_.empty(); }
    void undo() { revert(undo_, redo_); }
    void redo() { revert(redo_, undo_); }

    /// Typing within a line is undone as a whole, up to a move of the cursor or a call of this.
    void end_undo_step() { typing_ = false; }

private:
    struct Line {
        std::string text{};
        std::string_view end{};  // A literal; empty on the last line alone.
        LineId id{};
        int typed_in_front = 0;  // Bytes put before the statement that `id` follows.
    };

    /// Puts `lines` in place of `count` rows, and then selects `selection`.
    struct Edit {
        int first = 0;
        int count = 0;
        std::vector<Line> lines{};
        Selection selection{};
    };

    [[nodiscard]] std::vector<Line> split(std::string_view text);
    [[nodiscard]] std::vector<Line> split_file(std::string_view contents);
    [[nodiscard]] Position clamped(Position position) const;
    void pass_on_ids(Position from, Position to, int tail_offset, std::vector<Line>& lines) const;
    Edit apply(Edit edit);  // Returns its inverse.
    void perform(Edit edit, bool is_typing);
    void revert(std::vector<Edit>& from, std::vector<Edit>& to);

    bool has_byte_order_mark_ = false;
    std::uint32_t next_id_ = 0;
    std::vector<Line> lines_;
    Selection selection_;
    std::optional<int> goal_column_;
    std::vector<Edit> undo_;
    std::vector<Edit> redo_;
    bool typing_ = false;
    int revision_ = 0;
};

}  // namespace iskra::desktop
