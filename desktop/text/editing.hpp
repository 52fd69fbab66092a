// What the editing keys do to a text.
#pragma once

#include "desktop/keyboard.hpp"
#include "desktop/text/text_buffer.hpp"
#include "workbench/text/syntax.hpp"

namespace iskra::desktop {

/// Down is positive; 0 for any key but the vertical arrows, Page Up and Page Down.
[[nodiscard]] int rows_moved_by(Key key, int page_rows);

/// Handles the keys that move the cursor (selecting, with Shift; by words, with Ctrl), and
/// returns whether `stroke` was one.
bool navigate(TextBuffer& text, KeyStroke stroke, int page_rows = 1);

/// The same for Backspace and Delete.
bool erase(TextBuffer& text, KeyStroke stroke);

/// Enter. Keeps the indentation, and adds a level after a line that opens a block.
void break_line(TextBuffer& text, Syntax syntax);

/// Tab and Shift+Tab, with tabs if the file is indented with them.
void indent(TextBuffer& text);
void unindent(TextBuffer& text);

/// Comments out the selected lines, unless all of them are comments.
void toggle_comment(TextBuffer& text, Syntax syntax);

/// Empty if `position` touches no word.
[[nodiscard]] Selection word_at(const TextBuffer& text, Position position);

}  // namespace iskra::desktop
