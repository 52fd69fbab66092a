// The source panel: a tab for each file, the editor, and the problems below it.
#include "workbench/views/source.hpp"

#include "common/text.hpp"
#include "desktop/menus/edit_menu.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {
namespace {

using desktop::Desk;
using workbench::Problem;

void draw_tabs(Ui& ui, Area strip) {
    const FontScope font(ui.fonts.small);
    const desktop::Project& project = ui.desk.project;
    for (int file = 0; file < length_of(project.documents()); ++file) {
        if (!project.has_tab(file)) continue;
        const desktop::Document& document = project.documents()[file];
        const Area before = strip;
        ImGui::PushID(file);
        if (tab(ui, strip, document.title() + (document.is_unsaved() ? " •" : ""),
                file == project.shown_index())) {
            ui.later([file](Desk& desk) { desk.project.show(file); });
        }
        ImGui::PopID();
        tooltip(ui, {before.from, {strip.from.x, strip.to.y}}, to_printable(document.path()));
    }
}

// The list takes the height that it needs, up to two fifths of the panel.
void draw_problems(Ui& ui, Area& area, const std::vector<Problem>& problems) {
    const FontScope font(ui.fonts.small);
    const ImVec2 padding = ui.px(10, 6);
    const float wrap = area.width() - 2 * padding.x - ImGui::GetStyle().ScrollbarSize;
    const float spacing = ImGui::GetStyle().ItemSpacing.y;
    float height = 2 * padding.y - spacing;
    for (const Problem& problem : problems) {
        for (const std::string& text : {problem.heading, problem.detail}) {
            if (text.empty()) continue;
            height += ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap).y + spacing;
        }
    }
    const Area list = area.cut_bottom(std::round(std::min(height, area.height() * 0.4F)));
    fill(area.cut_bottom(ui.px(1)), ui.theme.border);

    const Scroller scroller("problems", list, padding);
    ImGui::PushTextWrapPos(padding.x + wrap);
    for (const Problem& problem : problems) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        write(ui.theme.colour_of(problem.severity), problem.heading);
        if (!problem.detail.empty()) write(ui.theme.muted, problem.detail);
        if (is_clicked({corner, ImGui::GetCursorScreenPos() + ImVec2(wrap, 0)})) {
            ui.later([span = problem.span](Desk& desk) {
                desk.go_to(span);
                focus_text(desk);
            });
        }
    }
    ImGui::PopTextWrapPos();
}

}  // namespace

void draw_source(Ui& ui, Area area, EditorPanel& panel) {
    const bool has_source = ui.desk.project.shown() != nullptr;
    draw_tabs(ui, draw_card(ui, area, has_source ? Message() : say("Source")));
    const std::vector<Problem> problems = problems_view(ui.session);
    if (!problems.empty()) draw_problems(ui, area, problems);
    if (has_source) {
        draw_find_bar(ui, area);
        draw_editor(ui, area, panel);
    } else {
        draw_placeholder(ui, area, program_view(ui.session).note);
    }
}

}  // namespace iskra::gui
