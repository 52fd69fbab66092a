// The control-flow graph, drawn. Dragging with the middle button moves it.
#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"
#include "workbench/graph_layout.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::gui {
namespace {

using ognivo::Graph;
using workbench::Point;

constexpr float kNodeRowHeight = 17;
constexpr float kPadding = 7;

Point size_of(const Ui& ui, const Graph::Node& node) {
    float width = width_of(node.title);
    for (const ognivo::StageLine& line : node.lines) width = std::max(width, width_of(line.text));
    return {std::max(width + 2 * ui.px(kPadding), ui.px(84)),
            ui.px(kNodeRowHeight) * real(node.lines.size() + 1) + ui.px(6)};
}

void draw_node(Ui& ui, Area box, const Graph::Node& node) {
    const SourceLine current = ui.run.line;
    fill(box, ui.theme.control, ui.px(5));
    outline(ui, box, ui.theme.border, ui.px(5));
    const ImVec2 padding = ui.px(kPadding, 0);
    const Area heading = box.cut_top(ui.px(kNodeRowHeight) + ui.px(2));
    draw_text({heading.from + padding, heading.to}, ui.theme.definition, node.title);
    for (const ognivo::StageLine& line : node.lines) {
        const Area row = box.cut_top(ui.px(kNodeRowHeight));
        light_row(ui, row, line.origin, current.line > 0 && line.origin == current);
        point_from(ui, row, line.origin);
        draw_code(ui, {row.from + padding, row.to}, line.text, line.spans);
    }
}

void draw_arrow(const Ui& ui, ImVec2 origin, const workbench::Arrow& arrow,
                const std::string& label) {
    const ImU32 colour = arrow.closes_loop ? ui.theme.accent : ui.theme.muted;
    const auto place = [&](Point point) {
        const float half = ui.px(1) / 2;
        return ImVec2(std::round(origin.x + point.x) + half, std::round(origin.y + point.y) + half);
    };
    for (const Point point : arrow.path) ImGui::GetWindowDrawList()->PathLineTo(place(point));
    stroke_path(colour, ui.px(1));
    fill_triangle(place(arrow.path.back()) - ui.px(0, 4), {0, 1}, ui.px(4), colour);
    const FontScope font(ui.fonts.small);
    draw_text(area_at(place(arrow.path.front()) + ui.px(4, 0), ui.px(60, 13)), colour, label);
}

}  // namespace

void draw_graph(Ui& ui, StagesPanel& panel) {
    const Graph& graph = panel.graph;
    std::vector<Point> sizes;
    sizes.reserve(graph.nodes.size());
    for (const Graph::Node& node : graph.nodes) sizes.push_back(size_of(ui, node));
    const workbench::GraphLayout layout = workbench::lay_out(graph, sizes, ui.px(6));

    const float slack = std::max(0.0F, ImGui::GetContentRegionAvail().x - layout.size.x);
    const ImVec2 origin = ImGui::GetCursorScreenPos() + ImVec2(std::floor(slack / 2), 0);
    ImGui::Dummy({layout.size.x, layout.size.y});
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        ImGui::IsMouseDragging(ImGuiMouseButton_Middle)) {
        ImGui::SetScrollX(ImGui::GetScrollX() - ImGui::GetIO().MouseDelta.x);
        ImGui::SetScrollY(ImGui::GetScrollY() - ImGui::GetIO().MouseDelta.y);
    }

    bool must_reveal = panel.must_follow(ui);
    const Area view = area_at(ImGui::GetWindowPos(), ImGui::GetWindowSize());
    for (int index = 0; index < length_of(graph.nodes); ++index) {
        const Graph::Node& node = graph.nodes[index];
        const auto [corner, size] = layout.boxes[index];
        const Area box = area_at(origin + ImVec2(std::round(corner.x), corner.y), {size.x, size.y});
        if (ImGui::IsRectVisible(box.from, box.to)) draw_node(ui, box, node);
        if (!must_reveal ||
            std::ranges::count(node.lines, ui.pointed.line, &ognivo::StageLine::origin) == 0) {
            continue;
        }
        must_reveal = false;
        ImGui::SetScrollX(corner.x + (size.x - view.width()) / 2);
        if (box.from.y < view.from.y || box.to.y > view.to.y)
            ImGui::SetScrollY(corner.y - ui.px(40));
    }
    for (int edge = 0; edge < length_of(graph.edges); ++edge) {
        draw_arrow(ui, origin, layout.arrows[edge], graph.edges[edge].label);
    }
}

}  // namespace iskra::gui
