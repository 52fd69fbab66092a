#include "desktop/menus/run_menu.hpp"

#include <utility>

#include "workbench/views/source.hpp"
#include "workbench/views/values.hpp"

namespace iskra::desktop {
namespace {

namespace command = workbench::command;
using workbench::Motion;

// A prompt's answer is about the program as it was, which a reload behind the dialog may replace.
Prompt::Accept sending(Desk& desk, std::function<workbench::Command(const std::string&)> make) {
    return [&desk, make = std::move(make),
            revision = desk.project.revision()](const std::string& text) -> std::optional<Failure> {
        if (revision != desk.project.revision()) {
            return Failure{say("the program has been reloaded")};
        }
        return desk.send(make(text));
    };
}

void ask_for_condition(Desk& desk, const std::string& file, int asked_line) {
    const workbench::BreakpointView now = breakpoint_view(desk.session(), file, asked_line);
    const auto make = [file, line = now.line](const std::string& condition) {
        return command::SetCondition{{file, line, condition}};
    };
    desk.dialogs.open({say("Stop at line {line} if", now.line),
                       Prompt{say("An Ognivo expression, such as x == 3 and R0 > [0x80]. "
                                  "Leave it empty to stop every time."),
                              sending(desk, make), TextBuffer(now.condition)}});
}

void perform_at_cursor(Desk& desk, Action action) {
    const Document* document = desk.project.shown();
    const SourceLine line = desk.cursor_line();
    if (document == nullptr) {
        if (action != Action::ToggleBreakpoint) return;
        desk.send(command::ToggleAddressBreakpoint{desk.run().pc});
    } else if (action == Action::RunToCursor) {
        desk.send(command::RunToLine{line});
    } else if (action == Action::ToggleBreakpoint) {
        desk.send(command::ToggleBreakpoint{document->path(), line.line});
    } else {
        desk.update_session();
        ask_for_condition(desk, document->path(), line.line);
    }
}

}  // namespace

void perform_run(Desk& desk, Action action) {
    using enum Action;
    const auto go = [&](Motion motion) { desk.send(command::Go{motion}); };
    switch (action) {
        case RunOrPause: go(Motion::RunOrPause); break;
        case StepOver: go(Motion::StepOver); break;
        case StepInto: go(Motion::StepInto); break;
        case StepOut: go(Motion::StepOut); break;
        case StepInstruction: go(Motion::StepInstruction); break;
        case RunBack: go(Motion::RunBack); break;
        case StepLineBack: go(Motion::StepLineBack); break;
        case StepInstructionBack: go(Motion::StepInstructionBack); break;
        case Reset: go(Motion::Reset); break;
        case ClearBreakpoints:
            for (Document& document : desk.project.documents()) document.clear_breakpoints();
            desk.send(command::ClearBreakpoints{});
            break;
        // Past either end of the slider, the session refuses.
        case Slower: desk.send(command::SetSpeed{desk.settings.speed - 1}); break;
        case Faster: desk.send(command::SetSpeed{desk.settings.speed + 1}); break;
        default: perform_at_cursor(desk, action);
    }
}

void change_value(Desk& desk, const workbench::Subject& subject) {
    if (!desk.is_built() || !desk.run().has_program) return;
    if (!subject_view(desk.session(), subject).can_set) return;
    if (desk.run().is_running) desk.send(command::Go{Motion::Pause});
    const workbench::SubjectView now = subject_view(desk.session(), subject);
    if (now.is_bit) {
        desk.send(command::Flip{subject});
        return;
    }
    const auto make = [subject](const std::string& text) {
        return command::SetValue{subject, text};
    };
    desk.dialogs.open(
        {say("Change {name}", now.name),
         Prompt{say("Now {value}.", now.summary), sending(desk, make), TextBuffer(now.value)}});
}

}  // namespace iskra::desktop
