#include "desktop/status.hpp"

#include <vector>

namespace iskra::desktop {

std::string window_title(const Desk& desk) {
    const workbench::RunView run = desk.run();
    Message state = verbatim(run.state);
    if (const Dialog* dialog = desk.dialogs.current()) {
        state = dialog->title;
    } else if (run.has_program && !run.is_running) {
        state = run.is_interpreted ? say("{state}, step {step}", state, Grouped{run.cycle})
                                   : say("{state}, cycle {cycle}", state, Grouped{run.cycle});
    }
    const std::string file =
        (desk.project.unsaved().empty() ? "" : "*") + title_of(desk.project.path());
    return say("{file}: {state} - Iskra-8", file, state).in(desk.language());
}

Message about_the_keys(const Desk& desk) {
    if (desk.focus() == Focus::Machine) {
        return say("Arrows, Z and X go to the program. Esc returns to the editor");
    }
    if (desk.focus() == Focus::Input)
        return say("Numbers go to the program. Esc returns to the editor");
    if (desk.focus() == Focus::Nowhere) return say("Esc or a click returns to the editor");
    std::vector<Message> parts;
    if (const Document* document = desk.project.shown()) {
        const auto [row, offset] = document->text().cursor();
        if (!document->is_editable()) parts.push_back(say("read-only"));
        parts.push_back(say("line {line}, column {column}", row + 1,
                            column_at(document->text().line(row), offset) + 1));
    }
    parts.push_back(say("F1 lists the shortcuts"));
    return joined(parts, "   ·   ");
}

}  // namespace iskra::desktop
