#include "gui/theme.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace iskra::gui {
namespace {

constexpr Theme kDark{
    .desk = rgb(0x111318),
    .panel = rgb(0x1B1E26),
    .control = rgb(0x292D39),
    .border = rgb(0x363B4A),
    .text = rgb(0xE3E6EE),
    .muted = rgb(0x9AA2B5),
    .faint = rgb(0x646C80),
    .accent = rgb(0xFFB04A),
    .on_accent = rgb(0x231503),
    .pointed = rgb(0x5AA9FF),
    .changed = rgb(0x6FE3A5),
    .error = rgb(0xFF6B72),
    .warning = rgb(0xEBCB6B),
    .keyword = rgb(0xCB9BFF),
    .builtin = rgb(0x6FC3FF),
    .definition = rgb(0xF2D488),
    .number = rgb(0xFF9F7A),
    .string = rgb(0xA5DB8A),
    .code_bytes = rgb(0x6FA8FF),
    .variable_bytes = rgb(0x4FD0C4),
    .stack_bytes = rgb(0xCB9BFF),
    .screen_bytes = rgb(0xFF8FA8),
};

constexpr Theme kLight{
    .desk = rgb(0xE3E6EC),
    .panel = rgb(0xFFFFFF),
    .control = rgb(0xF1F3F7),
    .border = rgb(0xC6CBD6),
    .text = rgb(0x14171F),
    .muted = rgb(0x4E566A),
    .faint = rgb(0x868EA0),
    .accent = rgb(0xE07B00),
    .on_accent = rgb(0x1C1000),
    .pointed = rgb(0x1F74E0),
    .changed = rgb(0x00803F),
    .error = rgb(0xCC1F2D),
    .warning = rgb(0x8F6500),
    .keyword = rgb(0x7327C9),
    .builtin = rgb(0x005CB8),
    .definition = rgb(0x805500),
    .number = rgb(0xB53A00),
    .string = rgb(0x22700F),
    .code_bytes = rgb(0x1A5CC8),
    .variable_bytes = rgb(0x00756B),
    .stack_bytes = rgb(0x7327C9),
    .screen_bytes = rgb(0xBD1F52),
};

void apply_sizes(ImGuiStyle& style, float scale) {
    style.WindowPadding = {10, 8};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {8, 5};
    style.CellPadding = {4, 2};
    style.ScrollbarSize = 11;
    style.GrabMinSize = 12;
    style.PopupRounding = style.ScrollbarRounding = 6;
    style.FrameRounding = style.GrabRounding = 4;
    style.ScaleAllSizes(scale);
    style.WindowBorderSize = 0;
    style.PopupBorderSize = std::max(1.0F, std::floor(scale));
}

void apply_colours(ImGuiStyle& style, const Theme& theme) {
    const auto paint = [&](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    paint(theme.text, {ImGuiCol_Text});
    paint(faded(theme.muted, 0.75F), {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered});
    paint(theme.desk, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
    paint(theme.control, {ImGuiCol_PopupBg, ImGuiCol_FrameBg});
    paint(theme.border, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_ModalWindowDimBg});
    paint(faded(theme.pointed, 0.22F), {ImGuiCol_Header, ImGuiCol_HeaderHovered});
    paint(faded(theme.pointed, 0.35F), {ImGuiCol_HeaderActive});
    paint(theme.accent, {ImGuiCol_CheckMark, ImGuiCol_ScrollbarGrabActive});
}

}  // namespace

ImU32 Theme::colour_of(Severity severity) const {
    return severity == Severity::Error ? error : severity == Severity::Warning ? warning : pointed;
}

ImU32 Theme::colour_of(Ink ink) const {
    using enum Ink;
    switch (ink) {
        case Keyword: return keyword;
        case Builtin: return builtin;
        case Definition: return definition;
        case Number: return number;
        case Text: return string;
        case Comment:
        case Margin: return faded(muted, 0.85F);
        default: return text;
    }
}

const Theme& theme_for(bool dark) {
    return dark ? kDark : kLight;
}

ImU32 faded(ImU32 colour, float opacity) {
    return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(opacity * 255) << IM_COL32_A_SHIFT;
}

void apply_style(const Theme& theme, float scale) {
    ImGuiStyle style;
    apply_sizes(style, scale);
    apply_colours(style, theme);
    ImGui::GetStyle() = style;
}

}  // namespace iskra::gui
