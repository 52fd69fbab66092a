// Where each panel goes, and the dividers between them.
#include "desktop/menus/menus.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {
namespace {

using desktop::Panel;
using desktop::Panes;

constexpr float kGap = 6;
constexpr float kMenuHeight = 24;

enum class Side : bool { Left, Top };

// Divides `area` between two parts, with a divider that changes the first one's `share`. Each is
// given as the least length that it needs, which is 0 if it is hidden: the other then has it all.
std::pair<Area, Area> divide(const Ui& ui, Area area, Side side, float& share, float first,
                             float second) {
    if (first == 0 || second == 0) return {area, area};
    const Area whole = area;
    const bool is_left = side == Side::Left;
    const float length = is_left ? area.width() : area.height();
    const float least = ui.px(first);
    const float most = length - ui.px(kGap + second);
    const float taken =
        least <= most ? std::clamp(length * share, least, most) : length * first / (first + second);
    const auto cut = is_left ? &Area::cut_left : &Area::cut_top;
    const Area part = (area.*cut)(std::round(taken));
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
    return {part, area};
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

// The same for a panel that can be hidden, as a right click on its heading offers.
template <typename... State>
void place(Ui& ui, Panel panel, Area area, void (*draw)(Ui&, Area, State&...), State&... state) {
    if (ui.desk.settings.hidden.contains(panel)) return;
    const char* id = info(toggle_of(panel)).label.english.data();
    place(ui, id, area, draw, state...);
    context_menu(ui, id, area.cut_top(ui.px(30)), [&] {
        if (ImGui::MenuItem(ui.word(say("Hide this panel")).c_str())) ui.perform(toggle_of(panel));
    });
}

// The least size at which a panel shows all its parts, at 100%. None if it is hidden.
ImVec2 least_size(const Ui& ui, Panel panel) {
    if (ui.desk.settings.hidden.contains(panel)) return {};
    switch (panel) {
        case Panel::Stages: return {250, 150};
        case Panel::Screen: return {110, 140};
        case Panel::Registers: return {186, 170};
        case Panel::Memory: return {310, 277};
        case Panel::Output: return {130, 110};
        case Panel::Variables: return {140, 110};
        case Panel::Stack: return {165, 110};
        case Panel::Levels: break;
    }
    return {225, 170};
}

ImVec2 side_by_side(ImVec2 left, ImVec2 right) {
    return {left.x + right.x + (left.x > 0 && right.x > 0 ? kGap : 0), std::max(left.y, right.y)};
}

ImVec2 least_size(const Ui& ui, std::initializer_list<Panel> row) {
    ImVec2 size;
    for (const Panel panel : row) size = side_by_side(size, least_size(ui, panel));
    return size;
}

void draw_machine(Ui& ui, Area area) {
    using enum Panel;
    auto [top, memory] = divide(ui, area, Side::Top, ui.desk.settings.panes.screen,
                                least_size(ui, {Screen, Registers}).y, least_size(ui, Memory).y);
    Area screen = top;
    const bool has_both = least_size(ui, Screen).x > 0 && least_size(ui, Registers).x > 0;
    if (has_both && ui.desk.settings.hidden.contains(Memory)) {
        const float room = top.height() - ui.px(least_size(ui, Registers).y + kGap);
        screen = top.cut_top(std::min(top.width() + ui.px(24), room));
        top.cut_top(ui.px(kGap));
    } else if (has_both) {
        const float square = top.height() - ui.px(24);
        const float room = top.width() - ui.px(least_size(ui, Registers).x);
        screen = top.cut_left(std::max(std::min(square, room), top.width() / 4));
        top.cut_left(ui.px(kGap));
    }
    place(ui, Screen, screen, draw_screen);
    place(ui, Registers, top, draw_registers);
    place(ui, Memory, memory, draw_memory);
}

void draw_lower_row(Ui& ui, Area area, Panels& panels) {
    using enum Panel;
    Panes& panes = ui.desk.settings.panes;
    const auto cut = [&](Panel panel, float& share, std::initializer_list<Panel> others) {
        const auto [part, rest] =
            divide(ui, area, Side::Left, share, least_size(ui, panel).x, least_size(ui, others).x);
        area = rest;
        return part;
    };
    place(ui, Output, cut(Output, panes.output, {Variables, Stack, Levels}), draw_output,
          panels.output);
    place(ui, Variables, cut(Variables, panes.variables, {Stack, Levels}), draw_variables);
    place(ui, Stack, cut(Stack, panes.stack, {Levels}), draw_stack, panels.stack);
    place(ui, Levels, area, draw_levels);
}

void draw_panels(Ui& ui, Area area, Panels& panels) {
    using enum Panel;
    Panes& panes = ui.desk.settings.panes;
    const ImVec2 source_size{250, 150};
    const ImVec2 upper_size = side_by_side(source_size, least_size(ui, Stages));
    const ImVec2 lower_size = least_size(ui, {Output, Variables, Stack, Levels});
    const float machine_width =
        std::max(least_size(ui, {Screen, Registers}).x, least_size(ui, Memory).x);

    const auto [code, machine] = divide(ui, area, Side::Left, panes.code,
                                        std::max(upper_size.x, lower_size.x), machine_width);
    auto [upper, lower] = divide(ui, code, Side::Top, panes.upper, upper_size.y, lower_size.y);
    draw_banner(ui, upper);  // Below the source, so that no line moves when it comes or goes.
    const auto [source, stages] =
        divide(ui, upper, Side::Left, panes.source, source_size.x, least_size(ui, Stages).x);
    place(ui, "source", source, draw_source, panels.editor);
    place(ui, Stages, stages, draw_stages, panels.stages);
    draw_lower_row(ui, lower, panels);
    draw_machine(ui, machine);
}

}  // namespace

void draw_layout(Ui& ui, Panels& panels) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const ImVec2 least = ui.px(desktop::kLeastWidth, desktop::kLeastHeight - kMenuHeight);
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
    Area toolbar = area.cut_top(ui.px(38));
    toolbar.to.x = toolbar.from.x + room.x - 2 * ui.px(kGap);  // Its last buttons stay in sight.
    place(ui, "toolbar", toolbar, draw_toolbar);
    place(ui, "status", area.cut_bottom(ui.px(24)), draw_status_bar);
    place(ui, "timeline", area.cut_bottom(ui.px(26)), draw_timeline);
    draw_panels(ui, area, panels);
    draw_dialog(ui, panels.dialog);
    ImGui::End();
}

}  // namespace iskra::gui
