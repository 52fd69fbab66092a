#include "desktop/menus/edit_menu.hpp"

#include <algorithm>

#include "desktop/menus/menus.hpp"
#include "desktop/text/editing.hpp"
#include "workbench/views/source.hpp"

namespace iskra::desktop {
namespace {

void edit_text(Desk& desk, Action action) {
    const bool is_one_line = desk.dialogs.current() != nullptr || desk.focus() == Focus::Input;
    const bool only_reads = action == Action::Copy || action == Action::SelectAll;
    TextBuffer* text = field_of(desk);
    Document* document = desk.project.shown();
    if (!is_one_line && only_reads && document != nullptr) text = &document->text();
    if (text == nullptr) return;

    if (action == Action::Undo) {
        text->undo();
    } else if (action == Action::Redo) {
        text->redo();
    } else if (action == Action::SelectAll) {
        text->select({}, text->end());
    } else if (action == Action::Paste) {
        const std::string pasted = desk.clipboard.get();
        text->end_undo_step();
        text->insert(is_one_line ? pasted.substr(0, pasted.find_first_of("\r\n")) : pasted);
    } else if (!text->selection().empty()) {
        desk.clipboard.set(text->selected_text());
        if (action == Action::Cut) text->insert("");
    }
}

void find_again(Desk& desk) {
    desk.set_focus(Focus::Editor);
    Document* document = desk.project.shown();
    if (document != nullptr && !find_next(document->text(), desk.wanted_text)) {
        desk.notice = say("'{text}' is not in this file", desk.wanted_text);
    }
}

void ask_what_to_find(Desk& desk) {
    const auto accept = [&desk](const std::string& text) -> std::optional<Failure> {
        desk.wanted_text = text;
        find_again(desk);
        return std::nullopt;
    };
    desk.dialogs.open(
        {say("Find"), Prompt{say("F3 finds the next one."), accept, TextBuffer(desk.wanted_text)}});
}

void go_to_next_problem(Desk& desk) {
    std::vector<Span> places;
    for (const workbench::Problem& problem : problems_view(desk.session())) {
        places.push_back(problem.span);
    }
    if (places.empty()) return;
    std::ranges::sort(places);
    const auto next = std::ranges::upper_bound(places, desk.cursor_line(), {}, &Span::source_line);
    desk.go_to(next == places.end() ? places.front() : *next);
    desk.set_focus(Focus::Editor);
}

}  // namespace

bool works_on_any_text(Action action) {
    return action >= Action::Undo && action <= Action::SelectAll;
}

TextBuffer* field_of(Desk& desk) {
    if (desk.dialogs.current() != nullptr) return desk.dialogs.field();
    if (desk.focus() == Focus::Input) return &desk.input_field;
    Document* document = desk.project.shown();
    return document != nullptr && document->is_editable() ? &document->text() : nullptr;
}

void perform_edit(Desk& desk, Action action) {
    if (desk.focus() == Focus::Machine && desk.dialogs.current() == nullptr) {
        desk.set_focus(Focus::Editor);
    }
    if (works_on_any_text(action)) {
        edit_text(desk, action);
    } else if (action == Action::NextProblem) {
        desk.when_built([&desk] { go_to_next_problem(desk); });
    } else if (!is_enabled(desk, desk.run(), action)) {
        return;
    } else if (action == Action::ToggleComment) {
        toggle_comment(desk.project.shown()->text(), desk.project.shown()->syntax());
    } else if (action == Action::Find || desk.wanted_text.empty()) {
        ask_what_to_find(desk);
    } else {
        find_again(desk);
    }
}

}  // namespace iskra::desktop
