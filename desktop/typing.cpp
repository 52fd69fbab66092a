#include "desktop/typing.hpp"

#include "desktop/menus/edit_menu.hpp"
#include "desktop/menus/menus.hpp"
#include "desktop/text/editing.hpp"

namespace iskra::desktop {
namespace {

// Holding the key down should step on and on, but not flicker between running and pausing.
bool repeats(Action action) {
    using enum Action;
    return works_on_any_text(action) || action == FindNext || action == FindPrevious ||
           (action >= StepOver && action <= StepInstruction) || action == StepLineBack ||
           action == StepInstructionBack || action == Slower || action == Faster;
}

void offer_completions(Desk& desk, bool is_asked) {
    desk.update_session();
    desk.offers.open(desk.session(), *desk.project.shown(), is_asked);
}

void press_in_text(Desk& desk, Document& document, KeyStroke stroke) {
    TextBuffer& text = document.text();
    const bool had_offers = shows_offers(desk);
    if (had_offers && desk.offers.press(stroke, text)) return;
    if (stroke.key == Key::Escape) desk.find_bar.close();
    if (navigate(text, stroke, desk.page_rows)) return desk.offers.close();
    if (!document.is_editable()) return;
    if (erase(text, stroke) && had_offers && !desk.offers.view().typed.empty())
        offer_completions(desk, desk.offers.is_asked());
    if (stroke.key == Key::Enter) break_line(text, document.syntax());
    if (stroke.key == Key::Tab) (stroke.shift ? unindent : indent)(text);
}

void press_in_editor(Desk& desk, KeyStroke stroke) {
    Document* document = desk.project.shown();
    if (document == nullptr) return;
    if (desk.find_bar.field() == nullptr) {
        press_in_text(desk, *document, stroke);
    } else {
        desk.find_bar.press(stroke, document->text(), document->is_editable());
    }
}

void press_in_input(Desk& desk, KeyStroke stroke) {
    TextBuffer& field = desk.input_field;
    if (stroke.key != Key::Enter) {
        if (!navigate(field, stroke)) erase(field, stroke);
    } else if (const auto failure = desk.send(workbench::command::TypeInput{field.contents()})) {
        desk.notice = failure->message;
        field.select({}, field.end());
    } else {
        field = {};
    }
}

}  // namespace

void press_key(Desk& desk, const KeyPress& press) {
    const KeyStroke stroke = meaning_of(press);
    const std::optional<Action> action = action_for(stroke);
    desk.note_press(press.is_repeat);
    if (desk.dialogs.current() != nullptr) {
        if (action && works_on_any_text(*action)) {
            perform_edit(desk, *action);
        } else if (action == Action::RunOrPause &&
                   std::holds_alternative<ExampleMenu>(desk.dialogs.current()->content)) {
            desk.dialogs.accept();
            if (desk.dialogs.current() == nullptr) perform(desk, *action);
        } else if (!press.is_repeat || stroke.key != Key::Enter) {
            desk.dialogs.press(stroke);
        }
    } else if (action) {
        if (!press.is_repeat || repeats(*action)) perform(desk, *action);
    } else if (stroke.key == Key::Escape && desk.focus() != Focus::Editor) {
        desk.set_focus(Focus::Editor);
    } else if (desk.is_key_stray() || desk.focus() == Focus::Nowhere) {
        return;
    } else if (desk.focus() == Focus::Editor) {
        press_in_editor(desk, stroke);
    } else if (desk.focus() == Focus::Input) {
        press_in_input(desk, stroke);
    } else {
        desk.hold_key(press.stroke.key, machine_key(press));
    }
}

void release_key(Desk& desk, Key key) {
    desk.note_release();
    desk.hold_key(key, 0);
}

void type_text(Desk& desk, std::string_view text) {
    if (desk.dialogs.current() == nullptr) {
        if (desk.focus() == Focus::Nowhere) desk.notice = say("the program is not reading now");
        if (desk.focus() == Focus::Nowhere || desk.focus() == Focus::Machine) return;
        if (desk.is_key_stray()) return;
    }
    TextBuffer* target = field_of(desk);
    if (target == nullptr || text.empty()) return;
    const bool is_asked = shows_offers(desk) && desk.offers.is_asked();
    target->insert(text);
    desk.notice = {};

    Document* document = desk.project.shown();
    if (document == nullptr) return;
    if (target != &document->text()) {
        desk.find_bar.follow_query(document->text());
    } else if (is_word_byte(text.back())) {
        offer_completions(desk, is_asked);
    }
}

}  // namespace iskra::desktop
