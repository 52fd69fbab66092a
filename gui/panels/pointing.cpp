#include "gui/panels/pointing.hpp"

namespace iskra::gui {
namespace {

using workbench::Subject;
using workbench::Workbench;

void draw_subject_menu(Ui& ui, const Subject& subject) {
    const Debugger& debugger = ui.bench.debugger();
    const bool is_pixel = std::holds_alternative<workbench::Pixel>(subject);
    write(ui.theme.muted, describe(subject, debugger));
    if (!std::holds_alternative<workbench::Pointer>(subject) &&
        ImGui::MenuItem("Who wrote this?")) {
        ui.later([subject](Workbench& bench) { bench.who_wrote(subject); });
    }
    if (ImGui::MenuItem(is_pixel ? "Flip" : "Change…", "Double click", false,
                        can_set(subject, debugger))) {
        ui.later([subject](Workbench& bench) { bench.edit(subject); });
    }
    const std::optional<Watchpoint> watchpoint = watchpoint_for(subject, debugger);
    if (watchpoint &&
        ImGui::MenuItem(is_pixel ? "Stop when its row changes" : "Stop when it changes", nullptr,
                        ui.bench.session().is_watched(*watchpoint))) {
        ui.later(
            [watchpoint](Workbench& bench) { bench.session().toggle_watchpoint(*watchpoint); });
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
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        ui.later([origin](Workbench& bench) { bench.go_to({origin.file, origin.line}); });
    }
}

bool is_easy_to_follow(const Ui& ui) {
    constexpr int kTwentyCyclesASecond = 4;
    const Debugger& debugger = ui.bench.debugger();
    return !ui.bench.session().next_work() ||
           (ui.bench.settings().speed <= kTwentyCyclesASecond && debugger.devices().frames == 0);
}

void inspect(Ui& ui, Area area, const Subject& subject, const std::string& remark) {
    if (!ui.bench.has_program()) return;
    const Debugger& debugger = ui.bench.debugger();
    const std::string name = describe(subject, debugger);
    if (is_hovered(area)) outline(ui, area, ui.theme.pointed, ui.px(3));
    if (is_double_clicked(area)) ui.later([subject](Workbench& bench) { bench.edit(subject); });
    context_menu(ui, name, area, [&] { draw_subject_menu(ui, subject); });
    tooltip(ui, area, [&] {
        const std::optional<Byte> value = value_of(subject, debugger);
        if (std::holds_alternative<workbench::Pixel>(subject)) {
            write(ui.theme.text, name);
        } else {
            write(ui.theme.text,
                  name + (value ? " = " + workbench::in_all_bases(*value) : " is optimised out"));
        }
        if (!remark.empty()) write(ui.theme.muted, remark);
        write(ui.theme.faint, "Right click for more");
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
