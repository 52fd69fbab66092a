#include "desktop/dialogs.hpp"

#include <algorithm>
#include <utility>

#include "desktop/text/editing.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::desktop {
namespace {

int step_of(Key key, Key back, Key forward) {
    return key == forward ? 1 : key == back ? -1 : 0;
}

void move_in(Question& question, KeyStroke stroke) {
    const int count = length_of(question.answers);
    const int step = stroke.key == Key::Tab ? (stroke.shift ? -1 : 1)
                                            : step_of(stroke.key, Key::Left, Key::Right);
    question.selected = (question.selected + step + count) % count;
}

void move_in(ExampleMenu& menu, Key key) {
    menu.group =
        std::clamp(menu.group + step_of(key, Key::Left, Key::Right), 0, length_of(menu.groups) - 1);
    menu.program = std::clamp(menu.program + step_of(key, Key::Up, Key::Down), 0,
                              length_of(menu.groups[menu.group].programs) - 1);
}

// Null for a dialog that has no row of answers.
Question* question_in(Dialog& dialog) {
    auto* offer = std::get_if<RecoveryOffer>(&dialog.content);
    return offer != nullptr ? &offer->entries[offer->selected].question
                            : std::get_if<Question>(&dialog.content);
}

}  // namespace

ExampleMenu example_menu(std::function<void(const SourceFile&)> accept) {
    ExampleMenu menu{workbench::example_groups(), std::move(accept)};
    const Sources& programs = menu.groups.front().programs;
    for (int index = 0; index < length_of(programs); ++index) {
        if (programs[index].name() == "sierpinski.py") menu.program = index;
    }
    return menu;
}

void Dialogs::open(Dialog dialog) {
    dialog_ = std::move(dialog);
    if (TextBuffer* text = field()) text->select({}, text->end());
}

void Dialogs::report(const Message& title, const Failure& failure) {
    open({title, Question{failure.message, {{say("OK")}}}});
}

TextBuffer* Dialogs::field() {
    if (!dialog_) return nullptr;
    if (auto* prompt = std::get_if<Prompt>(&dialog_->content)) return &prompt->text;
    if (auto* files = std::get_if<FilePrompt>(&dialog_->content)) return &files->chooser.name();
    if (auto* browser = std::get_if<ReferenceBrowser>(&dialog_->content)) return &browser->query();
    return nullptr;
}

void Dialogs::press(KeyStroke stroke) {
    auto* files = std::get_if<FilePrompt>(&dialog_->content);
    auto* offer = std::get_if<RecoveryOffer>(&dialog_->content);
    const int rows = step_of(stroke.key, Key::Up, Key::Down);
    if (stroke.key == Key::Enter) {
        accept();
    } else if (stroke.key == Key::Escape) {
        cancel();
    } else if (files != nullptr && rows != 0) {
        files->chooser.select(files->chooser.selected() + rows);
    } else if (offer != nullptr && rows != 0) {
        offer->selected = std::clamp(offer->selected + rows, 0, length_of(offer->entries) - 1);
    } else if (Question* question = question_in(*dialog_)) {
        move_in(*question, stroke);
    } else if (auto* menu = std::get_if<ExampleMenu>(&dialog_->content)) {
        move_in(*menu, stroke.key);
    } else if (auto* browser = std::get_if<ReferenceBrowser>(&dialog_->content)) {
        browser->press(stroke);
    } else if (TextBuffer* text = field(); text != nullptr && !navigate(*text, stroke)) {
        erase(*text, stroke);
    }
}

void Dialogs::accept() {
    Dialog dialog = std::move(*dialog_);
    dialog_.reset();
    if (const Question* question = question_in(dialog)) {
        if (const auto& act = question->answers[question->selected].act) act();
    } else if (auto* menu = std::get_if<ExampleMenu>(&dialog.content)) {
        menu->accept(menu->selected());
    } else if (auto* prompt = std::get_if<Prompt>(&dialog.content)) {
        if (const std::optional<Failure> failure = prompt->accept(prompt->text.contents())) {
            prompt->problem = failure->message;
            open(std::move(dialog));
        }
    } else if (auto* files = std::get_if<FilePrompt>(&dialog.content)) {
        if (const std::optional<std::string> path = files->chooser.accept()) {
            files->accept(*path);
        } else {
            open(std::move(dialog));
        }
    }
}

void Dialogs::cancel() {
    if (Question* question = question_in(*dialog_)) {
        question->selected = length_of(question->answers) - 1;
        accept();
    } else {
        dialog_.reset();
    }
}

}  // namespace iskra::desktop
