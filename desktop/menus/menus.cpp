#include "desktop/menus/menus.hpp"

#include "desktop/menus/edit_menu.hpp"
#include "desktop/menus/file_menu.hpp"
#include "desktop/menus/run_menu.hpp"
#include "workbench/views/source.hpp"

namespace iskra::desktop {
namespace {

ognivo::Level level_of(Action action) {
    return static_cast<ognivo::Level>(static_cast<int>(action) - static_cast<int>(Action::LevelO0));
}

Panel panel_of(Action action) {
    return static_cast<Panel>(static_cast<int>(action) - static_cast<int>(Action::ToggleStages));
}

Language language_of(Action action) {
    return action == Action::SpeakRussian ? Language::Russian : Language::English;
}

void turn_stage_tab(Desk& desk, int step) {
    constexpr int kCount = workbench::kStageTabCount;
    const int next = (static_cast<int>(desk.stage_tab) + kCount + step) % kCount;
    desk.stage_tab = static_cast<workbench::StageTab>(next);
    desk.settings.hidden.erase(Panel::Stages);
}

void perform_level(Desk& desk, Action action) {
    const workbench::RunView run = desk.run();
    const std::optional<Failure> failure =
        action == Action::StepAsWritten
            ? desk.send(workbench::command::StepAsWritten{!run.is_interpreted})
            : desk.send(workbench::command::SetOptions{with_level(run.options, level_of(action))});
    if (failure) desk.notice = failure->message;
}

void switch_margin(Desk& desk) {
    using workbench::Measure;
    const bool had_cycles = desk.run().margin == Measure::Cycles;
    desk.send(workbench::command::SetMargin{had_cycles ? Measure::Bytes : Measure::Cycles});
    desk.settings.heat_map = true;
    desk.notice = had_cycles                  ? say("the margin shows each line's bytes")
                  : desk.run().is_interpreted ? say("the margin shows each line's steps so far")
                                              : say("the margin shows each line's cycles so far");
}

void perform_view(Desk& desk, Action action) {
    using enum Action;
    Settings& settings = desk.settings;
    switch (action) {
        case NextFile: desk.project.show_next(); break;
        case NextStage: turn_stage_tab(desk, 1); break;
        case PreviousStage: turn_stage_tab(desk, -1); break;
        case SwitchFocus:
            desk.set_focus(desk.focus() == Focus::Editor ? Focus::Machine : Focus::Editor);
            break;
        case NextBase: desk.send(workbench::command::SetBase{next_base(settings.base)}); break;
        case SwitchMargin: switch_margin(desk); break;
        case ToggleHeatMap: settings.heat_map = !settings.heat_map; break;
        case ToggleTheme: settings.dark = !settings.dark; break;
        case ZoomIn: settings.zoom = zoom_in(settings.zoom); break;
        case ZoomOut: settings.zoom = zoom_out(settings.zoom); break;
        case ZoomReset: settings.zoom = Settings{}.zoom; break;
        case TextZoomIn: settings.text_zoom = zoom_in(settings.text_zoom); break;
        case TextZoomOut: settings.text_zoom = zoom_out(settings.text_zoom); break;
        default: settings.text_zoom = Settings{}.text_zoom;
    }
}

void perform_panels(Settings& settings, Action action) {
    if (action == Action::ResetLayout) settings.panes = {};
    if (action >= Action::ShowAllPanels) {
        settings.hidden.clear();
    } else if (settings.hidden.erase(panel_of(action)) == 0) {
        settings.hidden.insert(panel_of(action));
    }
}

}  // namespace

Action toggle_of(Panel panel) {
    return static_cast<Action>(static_cast<int>(Action::ToggleStages) + static_cast<int>(panel));
}

bool is_enabled(const Desk& desk, const workbench::RunView& run, Action action) {
    using enum Action;
    const Document* document = desk.project.shown();
    const bool can_edit = document != nullptr && document->is_editable();
    switch (action) {
        case LinkAssembly: return !desk.project.is_image();
        case Save:
        case SaveAs:
        case Cut:
        case Paste:
        case Complete:
        case Replace:
        case ToggleComment: return can_edit;
        case Undo: return can_edit && document->text().can_undo();
        case Redo: return can_edit && document->text().can_redo();
        case Copy:
        case SelectAll:
        case Find:
        case FindNext:
        case FindPrevious:
        case GoToDefinition:
        case EditCondition: return document != nullptr;
        case ShowAllPanels: return !desk.settings.hidden.empty();
        case StepAsWritten: return run.can_interpret;
        case NextProblem: return !problems_view(desk.session()).empty();
        case ExportPng:
        case ExportGif:
        case RunOrPause:
        case Reset: return run.has_program;
        case StepOver:
        case StepInto:
        case StepOut:
        case StepInstruction: return run.can_go_on;
        case RunToCursor: return run.can_go_on && document != nullptr;
        case RunBack:
        case StepLineBack:
        case StepInstructionBack: return run.can_go_back;
        default: return info(action).menu != Menu::Level || run.has_levels;
    }
}

bool is_checked(const Desk& desk, const workbench::RunView& run, Action action) {
    switch (info(action).menu) {
        case Menu::Level:
            if (run.is_interpreted) return action == Action::StepAsWritten;
            return action != Action::StepAsWritten && run.has_levels &&
                   run.options.level == level_of(action);
        case Menu::Panels:
            return action < Action::ShowAllPanels &&
                   !desk.settings.hidden.contains(panel_of(action));
        case Menu::Language: return desk.language() == language_of(action);
        default: return action == Action::ToggleHeatMap && desk.settings.heat_map;
    }
}

void perform(Desk& desk, Action action) {
    desk.notice = {};
    switch (info(action).menu) {
        case Menu::File: perform_file(desk, action); break;
        case Menu::Edit:
            if (desk.focus() == Focus::Nowhere) {
                if (action == Action::Paste) break;  // It may be one more number for the program.
                desk.set_focus(Focus::Editor);
            }
            perform_edit(desk, action);
            break;
        case Menu::Run: perform_run(desk, action); break;
        case Menu::Level: perform_level(desk, action); break;
        case Menu::View: perform_view(desk, action); break;
        case Menu::Panels: perform_panels(desk.settings, action); break;
        case Menu::Language: desk.choose_language(language_of(action)); break;
        case Menu::Help:
            if (action == Action::ShowReference) {
                perform_edit(desk, action);
            } else {
                desk.dialogs.open({say("Shortcuts"), ShortcutList{}});
            }
            break;
    }
}

}  // namespace iskra::desktop
