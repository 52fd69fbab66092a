// The fonts: DejaVu, embedded at build time.
#pragma once

#include <span>

#include "gui/imgui.hpp"
#include "workbench/examples.hpp"

namespace iskra::gui {

struct Fonts {
    ImFont* text = nullptr;  // The default.
    ImFont* small = nullptr;
    ImFont* code = nullptr;
    ImFont* small_code = nullptr;
    ImFont* editor = nullptr;  // These two are `code` and `small` at the text zoom.
    ImFont* editor_small = nullptr;
};

/// The proportional font, then the monospaced one.
[[nodiscard]] std::span<const workbench::EmbeddedFile> font_files();

/// Replaces the fonts in ImGui's atlas with ones of this scale. The atlas holds them at the scale
/// `detail`, so a lower one makes it smaller and the letters softer.
[[nodiscard]] Fonts load_fonts(float scale, float text_zoom, float detail);

}  // namespace iskra::gui
