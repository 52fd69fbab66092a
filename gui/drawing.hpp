// Shapes and text at given places in the current ImGui window.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gui/ui.hpp"
#include "workbench/text/syntax.hpp"

namespace iskra::gui {

/// Makes a font the current one until the end of the scope.
class FontScope {
public:
    explicit FontScope(ImFont* font) { push_font(font); }
    FontScope(const FontScope&) = delete;
    FontScope& operator=(const FontScope&) = delete;
    ~FontScope() { ImGui::PopFont(); }
};

void fill(Area area, ImU32 colour, float rounding = 0);
void fill_circle(ImVec2 centre, float radius, ImU32 colour);
void outline(const Ui& ui, Area area, ImU32 colour, float rounding = 0);

/// An arrowhead of this radius that points along the unit vector `direction`.
void fill_triangle(ImVec2 centre, ImVec2 direction, float radius, ImU32 colour);

/// A bar that is filled from the left by `share` of its width.
void draw_gauge(const Ui& ui, Area area, float share, ImU32 colour);

[[nodiscard]] float width_of(std::string_view text);

inline constexpr float kLeft = 0;
inline constexpr float kCentre = 0.5F;
inline constexpr float kRight = 1;

/// One line, centred vertically. What does not fit gives way to an ellipsis.
void draw_text(Area area, ImU32 colour, std::string_view text, float alignment = kLeft);

/// Text that is broken into lines of the area's width, centred vertically.
void draw_wrapped(Area area, ImU32 colour, const std::string& text);
[[nodiscard]] float height_of(const std::string& text, float width);

/// The width of a character in the current font, which must be monospaced.
[[nodiscard]] float cell_width();

/// A line of a source file, in any encoding, on the grid of the current monospaced font.
void draw_code(const Ui& ui, Area area, std::string_view line, std::span<const InkSpan> spans);
void draw_code(const Ui& ui, Area area, std::string_view line, Syntax syntax);

}  // namespace iskra::gui
