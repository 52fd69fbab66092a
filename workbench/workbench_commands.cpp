// Which commands apply, and those of the Edit, Level and View menus.
#include <algorithm>

#include "workbench/text/characters.hpp"
#include "workbench/text/editing.hpp"
#include "workbench/workbench.hpp"

namespace iskra::workbench {
namespace {

using enum Command;

ognivo::Level level_of(Command command) {
    return static_cast<ognivo::Level>(static_cast<int>(command) - static_cast<int>(LevelO0));
}

}  // namespace

bool Workbench::is_enabled(Command command) const {
    const Document* document = project_.shown();
    const bool can_edit = document != nullptr && document->is_editable();
    const bool can_go_on = has_program() && debugger().status() == Status::Running;
    switch (command) {
        case LinkAssembly: return !project_.image();
        case Save:
        case SaveAs:
        case Cut:
        case Paste:
        case ToggleComment: return can_edit;
        case Undo: return can_edit && document->text().can_undo();
        case Redo: return can_edit && document->text().can_redo();
        case Copy:
        case SelectAll:
        case Find:
        case FindNext:
        case EditCondition: return document != nullptr;
        case NextProblem: return !problems().empty();
        case ExportPng:
        case ExportGif:
        case RunOrPause:
        case Reset: return has_program();
        case StepOver:
        case StepInto:
        case StepOut:
        case StepInstruction: return can_go_on;
        case RunToCursor: return can_go_on && document != nullptr;
        case RunBack:
        case StepLineBack:
        case StepInstructionBack: return has_program() && debugger().cycle() > 0;
        default: return info(command).menu != Menu::Level || project_.is_ognivo();
    }
}

bool Workbench::is_checked(Command command) const {
    if (info(command).menu == Menu::Level) {
        return project_.is_ognivo() && options_.level == level_of(command);
    }
    return command == ToggleHeatMap && settings_.heat_map;
}

void Workbench::execute(Command command) {
    notice_.clear();
    switch (info(command).menu) {
        case Menu::File: execute_file(command); break;
        case Menu::Edit: execute_edit(command); break;
        case Menu::Run: execute_run(command); break;
        case Menu::Level: set_options(with_level(options_, level_of(command))); break;
        case Menu::View: execute_view(command); break;
        case Menu::Help: dialogs_.open({"Shortcuts", ShortcutList{}}); break;
    }
}

void Workbench::execute_edit(Command command) {
    if (focus_ == Focus::Machine) set_focus(Focus::Editor);
    if (command <= SelectAll) {
        edit_text(command);
    } else if (command == NextProblem) {
        when_built([this] { go_to_next_problem(); });
    } else if (!is_enabled(command)) {
        return;
    } else if (command == ToggleComment) {
        toggle_comment(project_.shown()->text(), project_.shown()->syntax());
    } else if (command == Find || wanted_text_.empty()) {
        ask_what_to_find();
    } else {
        find_again();
    }
}

void Workbench::ask_what_to_find() {
    const auto accept = [this](const std::string& text) -> std::optional<Failure> {
        wanted_text_ = text;
        find_again();
        return std::nullopt;
    };
    dialogs_.open({"Find", Prompt{"F3 finds the next one.", accept, TextBuffer(wanted_text_)}});
}

void Workbench::find_again() {
    set_focus(Focus::Editor);
    Document* document = project_.shown();
    if (document != nullptr && !find_next(document->text(), wanted_text_)) {
        notice_ = "'" + wanted_text_ + "' is not in this file";
    }
}

void Workbench::go_to_next_problem() {
    std::vector<Span> places;
    for (const Diagnostic& problem : problems()) places.push_back(problem.span);
    if (places.empty()) return;
    std::ranges::sort(places);
    const auto next = std::ranges::upper_bound(places, cursor_line(), {}, &Span::source_line);
    go_to(next == places.end() ? places.front() : *next);
    set_focus(Focus::Editor);
}

void Workbench::go_to(const Span& place) {
    if (place.line == 0 || place.file >= length_of(project_.documents())) return;
    project_.show(place.file);
    TextBuffer& text = project_.shown()->text();
    const int row = std::min(place.line, text.rows()) - 1;
    text.move_to({row, std::max(place.offset, indent_of(text.line(row)))});
}

void Workbench::execute_view(Command command) {
    switch (command) {
        case NextFile: project_.show_next(); break;
        case NextStage: view_ = (view_ + 1) % kViewCount; break;
        case PreviousStage: view_ = (view_ + kViewCount - 1) % kViewCount; break;
        case SwitchFocus:
            set_focus(focus_ == Focus::Editor ? Focus::Machine : Focus::Editor);
            break;
        case NextBase: settings_.base = next_base(settings_.base); break;
        case ToggleHeatMap: settings_.heat_map = !settings_.heat_map; break;
        case ToggleTheme: settings_.dark = !settings_.dark; break;
        case ZoomIn: settings_.zoom = zoom_in(settings_.zoom); break;
        case ZoomOut: settings_.zoom = zoom_out(settings_.zoom); break;
        case ZoomReset: settings_.zoom = Settings{}.zoom; break;
        default: settings_.panes = {};
    }
}

}  // namespace iskra::workbench
