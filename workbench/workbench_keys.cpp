// Where a key goes: to a dialog, a command, the editor, the input field or the machine.
#include <algorithm>
#include <sstream>

#include "workbench/text/editing.hpp"
#include "workbench/workbench.hpp"

namespace iskra::workbench {
namespace {

// These also work on the one line of a dialog or of the input field.
bool works_on_any_text(Command command) {
    return command >= Command::Undo && command <= Command::SelectAll;
}

// Holding the key down should step on and on, but not flicker between running and pausing.
bool repeats(Command command) {
    using enum Command;
    return works_on_any_text(command) || command == FindNext ||
           (command >= StepOver && command <= StepInstruction) || command == StepLineBack ||
           command == StepInstructionBack || command == Slower || command == Faster;
}

}  // namespace

void Workbench::press(const KeyPress& press) {
    const KeyStroke stroke = meaning_of(press);
    const std::optional<Command> command = command_for(stroke);
    if (dialogs_.current() != nullptr) {
        if (command && works_on_any_text(*command)) {
            edit_text(*command);
        } else if (!press.is_repeat || stroke.key != Key::Enter) {
            dialogs_.press(stroke);
        }
    } else if (command) {
        if (!press.is_repeat || repeats(*command)) execute(*command);
    } else if (stroke.key == Key::Escape) {
        set_focus(Focus::Editor);
    } else if (focus_ == Focus::Editor) {
        press_in_editor(stroke);
    } else if (focus_ == Focus::Input) {
        press_in_input(stroke);
    } else if (const Byte key = machine_key(press)) {
        held_keys_[press.stroke.key] = key;
        session_.set_key(key, true);
    }
}

void Workbench::release(Key key) {
    const auto held = held_keys_.extract(key);
    if (!held) return;
    const auto drives_the_same = [&](const auto& other) { return other.second == held.mapped(); };
    if (std::ranges::none_of(held_keys_, drives_the_same)) session_.set_key(held.mapped(), false);
}

void Workbench::release_all_keys() {
    held_keys_.clear();
    session_.set_key(session_.held_keys(), false);
}

void Workbench::set_focus(Focus focus) {
    if (focus != Focus::Machine) release_all_keys();
    focus_ = focus;
}

// The text that typing would change now.
TextBuffer* Workbench::field() {
    if (dialogs_.current() != nullptr) return dialogs_.field();
    if (focus_ == Focus::Input) return &input_field_;
    Document* document = project_.shown();
    return document != nullptr && document->is_editable() ? &document->text() : nullptr;
}

void Workbench::type(std::string_view text) {
    if (focus_ == Focus::Machine && dialogs_.current() == nullptr) return;
    if (TextBuffer* target = field()) {
        target->insert(text);
        notice_.clear();
    }
}

void Workbench::press_in_editor(KeyStroke stroke) {
    Document* document = project_.shown();
    if (document == nullptr) return;
    TextBuffer& text = document->text();
    if (navigate(text, stroke, page_rows_) || !document->is_editable() || erase(text, stroke))
        return;
    if (stroke.key == Key::Enter) break_line(text, document->syntax());
    if (stroke.key == Key::Tab) (stroke.shift ? unindent : indent)(text);
}

void Workbench::press_in_input(KeyStroke stroke) {
    if (stroke.key == Key::Enter) {
        submit_input();
    } else if (!navigate(input_field_, stroke)) {
        erase(input_field_, stroke);
    }
}

void Workbench::submit_input() {
    std::string typed = input_field_.contents();
    std::ranges::replace(typed, ',', ' ');
    std::istringstream words(typed);
    std::vector<Byte> numbers;
    for (std::string word; words >> word;) {
        const Result<Byte> number = parse_byte(word);
        if (!number) {
            notice_ = number.failure().message;
            input_field_.select({}, input_field_.end());
            return;
        }
        numbers.push_back(*number);
    }
    input_field_ = {};
    for (const Byte number : numbers) session_.provide_input(number);
    builder_.compare_levels(project_, options_, session_.sample_run());
    advance(last_tick_);
}

void Workbench::edit_text(Command command) {
    const bool is_one_line = dialogs_.current() != nullptr || focus_ == Focus::Input;
    const bool only_reads = command == Command::Copy || command == Command::SelectAll;
    TextBuffer* text = field();
    if (!is_one_line && only_reads && project_.shown() != nullptr) text = &project_.shown()->text();
    if (text == nullptr) return;

    if (command == Command::Undo) {
        text->undo();
    } else if (command == Command::Redo) {
        text->redo();
    } else if (command == Command::SelectAll) {
        text->select({}, text->end());
    } else if (command == Command::Paste) {
        const std::string pasted = clipboard_.get();
        text->end_undo_step();
        text->insert(is_one_line ? pasted.substr(0, pasted.find_first_of("\r\n")) : pasted);
    } else if (!text->selection().empty()) {
        clipboard_.set(text->selected_text());
        if (command == Command::Cut) text->insert("");
    }
}

}  // namespace iskra::workbench
