#include "desktop/menus/edit_menu.hpp"

#include <algorithm>

#include "desktop/menus/menus.hpp"
#include "desktop/text/editing.hpp"
#include "workbench/views/source.hpp"

namespace iskra::desktop {
namespace {

// Null if keys go to the shown document, or nowhere.
TextBuffer* one_line_field_of(Desk& desk) {
    if (desk.dialogs.current() != nullptr) return desk.dialogs.field();
    return desk.focus() == Focus::Input ? &desk.input_field : desk.find_bar.field();
}

void edit_text(Desk& desk, Action action) {
    // What is worth undoing in the find bar is a replacement.
    const bool undoes = action == Action::Undo || action == Action::Redo;
    if (undoes) desk.find_bar.focus(FindBar::Field::None);

    const bool is_one_line =
        desk.dialogs.current() != nullptr || one_line_field_of(desk) != nullptr;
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
    if (document != nullptr) desk.find_bar.follow_query(document->text());
}

void find(Desk& desk, Action action) {
    desk.set_focus(Focus::Editor);
    FindBar& bar = desk.find_bar;
    TextBuffer& text = desk.project.shown()->text();
    const std::string wanted = bar.query().text;
    if (action == Action::Find || action == Action::Replace || wanted.empty()) {
        bar.open(action == Action::Replace ? FindBar::Mode::Replace : FindBar::Mode::Find, text);
    } else if (!(action == Action::FindNext ? bar.find_next(text) : bar.find_previous(text))) {
        desk.notice = say("'{text}' is not in this file", wanted);
    }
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
    focus_text(desk);
}

// Also tells the session the text that this place is in.
workbench::TextPlace place_of_cursor(Desk& desk) {
    desk.update_session();
    const Document* document = desk.project.shown();
    if (document == nullptr) return {};
    return place_of(*document, document->text().selection().start());
}

void show_reference(Desk& desk, std::string_view topic) {
    desk.dialogs.open({say("Reference"), ReferenceBrowser(desk.session(), topic)});
}

void show_definition(Desk& desk, const workbench::DefinitionView& definition) {
    const auto& [file, line, offset] = definition.place;
    const std::vector<Document>& documents = desk.project.documents();
    const auto found = std::ranges::find(documents, file, &Document::path);
    if (found != documents.end()) {
        desk.go_to({static_cast<int>(found - documents.begin()), line, offset});
    } else if (!file.empty() && !desk.is_built()) {  // The build will bring the file.
        desk.when_built([&desk, definition] { show_definition(desk, definition); });
    } else if (!definition.topic.empty()) {
        if (desk.dialogs.current() == nullptr) show_reference(desk, definition.topic);
    } else if (file.empty()) {
        desk.notice = verbatim(definition.refusal);
    } else {
        desk.notice = say("it is defined in {file}, which the build leaves out", title_of(file));
    }
}

void complete(Desk& desk) {
    desk.update_session();
    Document& document = *desk.project.shown();
    document.text().move_to(document.text().selection().end());
    desk.offers.open(desk.session(), document, true);
    if (!desk.offers.is_open_in(document)) desk.notice = say("there is nothing to offer here");
}

void perform_in_text(Desk& desk, Action action) {
    focus_text(desk);
    if (action == Action::ToggleComment) {
        toggle_comment(desk.project.shown()->text(), desk.project.shown()->syntax());
    } else if (action == Action::Complete) {
        complete(desk);
    } else {
        show_definition(desk, definition_view(desk.session(), place_of_cursor(desk)));
    }
}

}  // namespace

bool works_on_any_text(Action action) {
    return action >= Action::Undo && action <= Action::SelectAll;
}

TextBuffer* field_of(Desk& desk) {
    TextBuffer* field = one_line_field_of(desk);
    if (field != nullptr || desk.dialogs.current() != nullptr) return field;
    Document* document = desk.project.shown();
    return document != nullptr && document->is_editable() ? &document->text() : nullptr;
}

void focus_text(Desk& desk) {
    desk.set_focus(Focus::Editor);
    desk.find_bar.focus(FindBar::Field::None);
}

bool shows_offers(const Desk& desk) {
    const Document* document = desk.project.shown();
    return document != nullptr && desk.offers.is_open_in(*document) &&
           desk.focus() == Focus::Editor && desk.dialogs.current() == nullptr &&
           desk.find_bar.focused() == FindBar::Field::None;
}

void perform_edit(Desk& desk, Action action) {
    if (desk.focus() != Focus::Input && desk.dialogs.current() == nullptr) {
        desk.set_focus(Focus::Editor);
    }
    if (works_on_any_text(action)) {
        edit_text(desk, action);
    } else if (action == Action::NextProblem) {
        desk.when_built([&desk] { go_to_next_problem(desk); });
    } else if (action == Action::ShowReference) {
        show_reference(desk, topic_view(desk.session(), place_of_cursor(desk)));
    } else if (!is_enabled(desk, desk.run(), action)) {
        return;
    } else if (action >= Action::Find && action <= Action::Replace) {
        find(desk, action);
    } else {
        perform_in_text(desk, action);
    }
}

}  // namespace iskra::desktop
