#include "gui/drawing.hpp"

#include <string>

#include "workbench/text/characters.hpp"

namespace iskra::gui {
namespace {

float text_top(Area area) {
    return std::round(area.centre().y - ImGui::GetFontSize() / 2);
}

std::string shortened(std::string_view text, float width) {
    int end = 0;
    for (float used = width_of("…"); end < length_of(text);) {
        const int bytes = character_at(text, end).bytes;
        used += width_of(text.substr(end, bytes));
        if (used > width) break;
        end += bytes;
    }
    return std::string(text.substr(0, end)) + "…";
}

}  // namespace

void fill(Area area, ImU32 colour, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(area.from, area.to, colour, rounding);
}

void fill_circle(ImVec2 centre, float radius, ImU32 colour) {
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, radius, colour, 24);
}

void outline(const Ui& ui, Area area, ImU32 colour, float rounding) {
    draw_outline(area.from, area.to, colour, rounding, ui.px(1));
}

void fill_triangle(ImVec2 centre, ImVec2 direction, float radius, ImU32 colour) {
    const ImVec2 along = direction * radius * 0.85F;
    const ImVec2 across = ImVec2(-direction.y, direction.x) * radius;
    ImGui::GetWindowDrawList()->AddTriangleFilled(centre + along, centre - along + across,
                                                  centre - along - across, colour);
}

void draw_gauge(const Ui& ui, Area area, float share, ImU32 colour) {
    fill(area, ui.theme.border, ui.px(2));
    if (share > 0) fill(area.cut_left(area.width() * std::min(share, 1.0F)), colour, ui.px(2));
}

float width_of(std::string_view text) {
    return text.empty() ? 0 : ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

void draw_text(Area area, ImU32 colour, std::string_view text, float alignment) {
    const std::string shown =
        width_of(text) > area.width() + 1 ? shortened(text, area.width()) : std::string(text);
    const float x = std::round(area.from.x + (area.width() - width_of(shown)) * alignment);
    ImGui::GetWindowDrawList()->AddText({x, text_top(area)}, colour, shown.c_str());
}

void draw_wrapped(Area area, ImU32 colour, const std::string& text) {
    const float top = std::round(area.centre().y - height_of(text, area.width()) / 2);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, {area.from.x, top}, colour, text.c_str(),
                                        nullptr, area.width());
}

float height_of(const std::string& text, float width) {
    return ImGui::CalcTextSize(text.c_str(), nullptr, false, width).y;
}

float cell_width() {
    return width_of("0");
}

void draw_code(const Ui& ui, Area area, std::string_view line, std::span<const InkSpan> spans) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float cell = cell_width();
    int offset = 0;
    int column = 0;
    for (const InkSpan& span : spans) {
        while (offset < span.end) {
            const auto [code, bytes] = character_at(line, offset);
            const float x = area.from.x + cell * real(column);
            if (x > list.GetClipRectMax().x) return;
            if (code != ' ' && code != '\t' && x + cell > list.GetClipRectMin().x) {
                const bool has_glyph = code > ' ' && code <= 0xFFFF;
                ImGui::GetFont()->RenderChar(&list, ImGui::GetFontSize(), {x, text_top(area)},
                                             ui.theme.colour_of(span.ink),
                                             static_cast<ImWchar>(has_glyph ? code : 0xFFFD));
            }
            offset += bytes;
            column = column_after(column, code);
        }
    }
}

void draw_code(const Ui& ui, Area area, std::string_view line, Syntax syntax) {
    draw_code(ui, area, line, colour_line(line, syntax).spans);
}

}  // namespace iskra::gui
