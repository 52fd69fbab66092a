// Where each panel goes, and the dividers between them.
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {
namespace {

using desktop::Panes;

constexpr float kGap = 6;

// In a smaller window the layout keeps this size, and scrolls.
constexpr float kLeastWidth = 1000;
constexpr float kLeastHeight = 540;

enum class Side : bool { Left, Top };

// Cuts `share` of `area` off one side, and puts a divider there that changes the share.
Area divide(const Ui& ui, Area& area, Side side, float& share) {
    const Area whole = area;
    const bool is_left = side == Side::Left;
    const auto cut = is_left ? &Area::cut_left : &Area::cut_top;
    const Area part = (area.*cut)(std::round((is_left ? area.width() : area.height()) * share));
    const Area divider = (area.*cut)(ui.px(kGap));

    ImGui::PushID(&share);
    hit_area("divider", divider);
    ImGui::PopID();
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(is_left ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        fill(divider.inset(ui.px(2)), ui.theme.accent);
    }
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        const ImVec2 at =
            (ImGui::GetMousePos() - whole.from - ui.px(kGap, kGap) / 2) / whole.size();
        share = std::clamp(is_left ? at.x : at.y, Panes::kLeast, Panes::kMost);
    }
    return part;
}

// Gives a panel its own ids, and keeps it within its area however small that is dragged.
template <typename... State>
void place(Ui& ui, const char* id, Area area, void (*draw)(Ui&, Area, State&...), State&... state) {
    ImGui::PushID(id);
    ImGui::PushClipRect(area.from, area.to, true);
    draw(ui, area, state...);
    ImGui::PopClipRect();
    ImGui::PopID();
}

void draw_machine(Ui& ui, Area area, Panes& panes) {
    Area top = divide(ui, area, Side::Top, panes.screen);
    const float screen_width = std::min(top.height() - ui.px(24), top.width() - ui.px(186));
    place(ui, "screen", top.cut_left(std::max(screen_width, top.width() / 4)), draw_screen);
    top.cut_left(ui.px(kGap));
    place(ui, "registers", top, draw_registers);
    place(ui, "memory", area, draw_memory);
}

void draw_panels(Ui& ui, Area area, Panels& panels) {
    Panes& panes = ui.desk.settings.panes;
    Area lower = divide(ui, area, Side::Left, panes.code);
    Area upper = divide(ui, lower, Side::Top, panes.upper);
    place(ui, "source", divide(ui, upper, Side::Left, panes.source), draw_source, panels.editor);
    place(ui, "stages", upper, draw_stages, panels.stages);
    place(ui, "output", divide(ui, lower, Side::Left, panes.output), draw_output, panels.output);
    place(ui, "variables", divide(ui, lower, Side::Left, panes.variables), draw_variables);
    place(ui, "stack", divide(ui, lower, Side::Left, panes.stack), draw_stack, panels.stack);
    place(ui, "levels", lower, draw_levels);
    draw_machine(ui, area, panes);
}

}  // namespace

void draw_layout(Ui& ui, Panels& panels) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const ImVec2 least = ui.px(kLeastWidth, kLeastHeight);
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(window);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("desk", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_HorizontalScrollbar |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    draw_menus(ui);

    const ImVec2 room = ImGui::GetContentRegionAvail();
    Area area = area_at(ImGui::GetCursorScreenPos(),
                        {std::max(room.x, least.x), std::max(room.y, least.y)});
    ImGui::Dummy(area.size());
    area.cut_left(ui.px(kGap));
    area.cut_right(ui.px(kGap));
    place(ui, "toolbar", area.cut_top(ui.px(38)), draw_toolbar);
    place(ui, "status", area.cut_bottom(ui.px(24)), draw_status_bar);
    place(ui, "timeline", area.cut_bottom(ui.px(26)), draw_timeline);
    draw_panels(ui, area, panels);
    draw_dialog(ui, panels.dialog);
    ImGui::End();
}

}  // namespace iskra::gui
