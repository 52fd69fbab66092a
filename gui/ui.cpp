#include "gui/ui.hpp"

#include <utility>

#include "desktop/menus/menus.hpp"

namespace iskra::gui {

std::string Ui::word(const Message& message) const {
    return shown_text(message.in(desk.language()));
}

void Ui::perform(desktop::Action action) {
    later([action](desktop::Desk& target) { desktop::perform(target, action); });
}

void Ui::send(workbench::Command command) {
    later([command = std::move(command)](desktop::Desk& target) {
        if (const std::optional<Failure> failure = target.send(command)) {
            target.notice = failure->message;
        }
    });
}

void Ui::go_to(SourceLine line) {
    later([line](desktop::Desk& target) { target.go_to({line.file, line.line}); });
}

}  // namespace iskra::gui
