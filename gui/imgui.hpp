// Dear ImGui, with the differences between its versions (1.86 to 1.92) evened out. Keys never reach
// it, since the workbench handles them all, so their changing API does not matter here.
#pragma once

#define IMGUI_DEFINE_MATH_OPERATORS
#include <cstdint>

#include <imgui.h>
#if IMGUI_VERSION_NUM < 18940
#include <imgui_internal.h>  // The operators of ImVec2 were here.
#endif

namespace iskra::gui {

inline void report_mouse_position(ImVec2 position) {
#if IMGUI_VERSION_NUM < 18700
    ImGui::GetIO().MousePos = position;
#else
    ImGui::GetIO().AddMousePosEvent(position.x, position.y);
#endif
}

inline void report_mouse_button(ImGuiMouseButton button, bool is_down) {
#if IMGUI_VERSION_NUM < 18700
    ImGui::GetIO().MouseDown[button] = is_down;
#else
    ImGui::GetIO().AddMouseButtonEvent(button, is_down);
#endif
}

inline void report_mouse_wheel(ImVec2 turn) {
#if IMGUI_VERSION_NUM < 18700
    ImGui::GetIO().MouseWheelH += turn.x;
    ImGui::GetIO().MouseWheel += turn.y;
#else
    ImGui::GetIO().AddMouseWheelEvent(turn.x, turn.y);
#endif
}

/// Tells ImGui that the font atlas has a texture. Its id is a pointer or a number, by version.
inline void set_font_texture(void* texture) {
#if IMGUI_VERSION_NUM < 19140
    ImGui::GetIO().Fonts->SetTexID(texture);
#else
    ImGui::GetIO().Fonts->SetTexID(reinterpret_cast<std::uintptr_t>(texture));
#endif
}

inline void push_font(ImFont* font) {
#if IMGUI_VERSION_NUM < 19200
    ImGui::PushFont(font);
#else
    ImGui::PushFont(font, font->LegacySize);
#endif
}

/// A child window without a border that still has the style's padding.
inline void begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM < 19000
    ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#else
    ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#endif
}

inline void draw_outline(ImVec2 from, ImVec2 to, ImU32 colour, float rounding, float thickness) {
#if IMGUI_VERSION_NUM < 19280
    ImGui::GetWindowDrawList()->AddRect(from, to, colour, rounding, ImDrawFlags_None, thickness);
#else
    ImGui::GetWindowDrawList()->AddRect(from, to, colour, rounding, thickness);
#endif
}

/// Draws the open path that the draw list's Path... calls made.
inline void stroke_path(ImU32 colour, float thickness) {
#if IMGUI_VERSION_NUM < 19280
    ImGui::GetWindowDrawList()->PathStroke(colour, ImDrawFlags_None, thickness);
#else
    ImGui::GetWindowDrawList()->PathStroke(colour, thickness);
#endif
}

}  // namespace iskra::gui
