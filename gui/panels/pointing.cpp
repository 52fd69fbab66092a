#include "gui/panels/pointing.hpp"

#include <fmt/core.h>

#include "desktop/menus/run_menu.hpp"
#include "workbench/views/values.hpp"

namespace iskra::gui {
namespace {

using workbench::Subject;

void change_later(Ui& ui, const Subject& subject) {
    ui.later([subject](desktop::Desk& desk) { change_value(desk, subject); });
}

void draw_subject_menu(Ui& ui, const Subject& subject) {
    const workbench::SubjectView view = subject_view(ui.session, subject);
    write(ui.theme.muted, view.name);
    if (view.can_trace && ImGui::MenuItem(ui.word(say("Who wrote this?")).c_str())) {
        ui.send(workbench::command::FindWriter{subject});
    }
    if (ImGui::MenuItem(ui.word(view.is_bit ? say("Flip") : say("Change…")).c_str(),
                        ui.word(say("Double click")).c_str(), false, view.can_set)) {
        change_later(ui, subject);
    }
    const Message watch =
        view.is_bit ? say("Stop when its row changes") : say("Stop when it changes");
    if (view.can_watch && ImGui::MenuItem(ui.word(watch).c_str(), nullptr, view.is_watched)) {
        ui.send(workbench::command::ToggleWatchpoint{subject});
    }
}

}  // namespace

void light_row(const Ui& ui, Area row, SourceLine origin, bool is_current) {
    const bool is_pointed = origin.line > 0 && origin == ui.pointed.line;
    if (!is_current && !is_pointed) return;
    const ImU32 colour = is_current ? ui.theme.accent : ui.theme.pointed;
    fill(row, faded(colour, is_current ? 0.2F : 0.16F));
    fill(row.cut_left(ui.px(2)), colour);
}

void point_from(Ui& ui, Area row, SourceLine origin) {
    if (!is_hovered(row)) return;
    ui.hovered = {origin, Pointing::From::Stages};
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) ui.go_to(origin);
}

void inspect(Ui& ui, Area area, const Subject& subject) {
    if (!ui.run.has_program) return;
    if (is_hovered(area)) outline(ui, area, ui.theme.pointed, ui.px(3));
    if (is_double_clicked(area)) change_later(ui, subject);
    const std::string id =
        fmt::format("{} {} {}", static_cast<int>(subject.kind), subject.index, subject.item);
    context_menu(ui, id, area, [&] { draw_subject_menu(ui, subject); });
    tooltip(ui, area, [&] {
        const workbench::SubjectView view = subject_view(ui.session, subject);
        write(ui.theme.text, view.summary);
        if (!view.remark.empty()) write(ui.theme.muted, view.remark);
        write(ui.theme.faint, ui.word(say("Right click for more")));
    });
}

void mark_change(const Ui& ui, Area area) {
    fill(area, faded(ui.theme.changed, 0.16F), ui.px(3));
    outline(ui, area, faded(ui.theme.changed, 0.4F), ui.px(3));
}

void draw_breakpoint(const Ui& ui, ImVec2 centre, bool has_condition, bool has_code) {
    fill_circle(centre, ui.px(5), ui.theme.error);
    if (!has_code) {
        fill_circle(centre, ui.px(5) - ui.px(1), ui.theme.panel);
    } else if (has_condition) {
        fill({centre - ui.px(3, 1), centre + ui.px(3, 1)}, ui.theme.panel);
    }
}

}  // namespace iskra::gui
