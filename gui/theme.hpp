// The window's colours, by what they mean, in a dark and a light set.
#pragma once

#include "common/diagnostic.hpp"
#include "gui/imgui.hpp"
#include "workbench/text/syntax.hpp"

namespace iskra::gui {

struct Theme {
    ImU32 desk;  // Behind and between the panels.
    ImU32 panel;
    ImU32 control;  // Buttons, fields and popups.
    ImU32 border;
    ImU32 text;
    ImU32 muted;
    ImU32 faint;

    ImU32 accent;  // Where the machine is, and what is chosen.
    ImU32 on_accent;
    ImU32 pointed;  // What the mouse or the cursor points at, in every stage.
    ImU32 changed;
    ImU32 error;
    ImU32 warning;

    ImU32 keyword;
    ImU32 builtin;
    ImU32 definition;
    ImU32 number;
    ImU32 string;

    ImU32 code_bytes;
    ImU32 variable_bytes;
    ImU32 stack_bytes;
    ImU32 screen_bytes;

    [[nodiscard]] ImU32 colour_of(Ink ink) const;
    [[nodiscard]] ImU32 colour_of(Severity severity) const;
};

[[nodiscard]] const Theme& theme_for(bool dark);

[[nodiscard]] constexpr ImU32 rgb(unsigned hex) {
    return IM_COL32(hex >> 16, hex >> 8 & 0xFF, hex & 0xFF, 0xFF);
}

/// `colour`, letting `1 - opacity` of the background through.
[[nodiscard]] ImU32 faded(ImU32 colour, float opacity);

/// Gives ImGui's own widgets the theme's colours, and sizes of this scale.
void apply_style(const Theme& theme, float scale);

}  // namespace iskra::gui
