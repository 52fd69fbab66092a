#include "desktop/text/find_bar.hpp"

#include <algorithm>
#include <utility>

#include "desktop/text/editing.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::desktop {

void FindBar::open(Mode mode, const TextBuffer& text) {
    const Selection& selection = text.selection();
    if (!selection.empty() && selection.anchor.row == selection.cursor.row)
        wanted = TextBuffer(text.selected_text());
    mode_ = mode;
    followed_ = query();
    report_ = {};
    focus(Field::Wanted);
    wanted.select({}, wanted.end());
}

void FindBar::close() {
    mode_ = Mode::Closed;
    focused_ = Field::None;
}

void FindBar::focus(Field field) {
    focused_ = mode_ == Mode::Closed ? Field::None : field;
}

TextBuffer* FindBar::field() {
    if (focused_ == Field::None) return nullptr;
    return focused_ == Field::Wanted ? &wanted : &replacement;
}

void FindBar::follow_query(TextBuffer& text) {
    if (std::exchange(followed_, query()) == query()) return;
    if (followed_.text.empty()) {
        text.move_to(text.selection().start());
        report_ = {};
    } else {
        select_match(text, text.selection().start(), 0);
    }
}

bool FindBar::find_next(TextBuffer& text) {
    return select_match(text, text.selection().end(), 0);
}

bool FindBar::find_previous(TextBuffer& text) {
    return select_match(text, text.selection().start(), -1);
}

// Counts `step` from the first match that starts at `from` or later.
bool FindBar::select_match(TextBuffer& text, Position from, int step) {
    const std::vector<Selection> matches = matches_in(text, query());
    const int count = length_of(matches);
    if (count == 0) {
        report(text, say("not found"), true);
        return false;
    }
    const auto next = std::ranges::lower_bound(matches, from, {}, &Selection::start);
    const int index = (static_cast<int>(next - matches.begin()) + step + count) % count;
    text.select(matches[index].anchor, matches[index].cursor);
    report(text, say("{number} of {total}", index + 1, count));
    return true;
}

void FindBar::replace_one(TextBuffer& text) {
    const Selection chosen{text.selection().start(), text.selection().end()};
    const bool is_match =
        std::ranges::count(matches_in_row(text, chosen.start().row, query()), chosen) > 0;
    if (is_match) {
        text.end_undo_step();
        text.insert(replacement.contents());
        text.end_undo_step();
    }
    if (!find_next(text) && is_match) report(text, say("replaced: {number}", 1));
}

void FindBar::replace_every(TextBuffer& text) {
    const std::optional<int> count = replace_all(text, query(), replacement.contents());
    if (!count) {
        report(text, say("the file would be over 1 MiB"), true);
    } else if (*count == 0) {
        report(text, say("not found"), true);
    } else {
        report(text, say("replaced: {number}", *count));
    }
}

void FindBar::press(KeyStroke stroke, TextBuffer& text, bool can_edit) {
    const bool replaces = mode_ == Mode::Replace && can_edit;
    if (stroke.key == Key::Escape) {
        close();
    } else if (stroke.key == Key::Tab) {
        focus(replaces && focused_ == Field::Wanted ? Field::Replacement : Field::Wanted);
        field()->select({}, field()->end());
    } else if (stroke.key == Key::Up || (stroke.key == Key::Enter && stroke.shift)) {
        find_previous(text);
    } else if (stroke.key == Key::Enter && replaces && stroke.ctrl) {
        replace_every(text);
    } else if (stroke.key == Key::Enter && replaces && focused_ == Field::Replacement) {
        replace_one(text);
    } else if (stroke.key == Key::Enter || stroke.key == Key::Down) {
        find_next(text);
    } else if (!navigate(*field(), stroke)) {
        erase(*field(), stroke);
        follow_query(text);
    }
}

void FindBar::report(const TextBuffer& text, const Message& message, bool is_failure) {
    report_ = {message, is_failure, text.revision(), text.selection()};
}

Message FindBar::status(const TextBuffer& text) const {
    const bool holds = report_.revision == text.revision() && report_.selection == text.selection();
    return holds ? report_.message : Message();
}

}  // namespace iskra::desktop
