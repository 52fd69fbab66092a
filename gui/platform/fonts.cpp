#include "gui/platform/fonts.hpp"

#include <array>
#include <cmath>

namespace iskra::gui {
namespace {

// clang-format off
constexpr auto kGlyphRanges = std::to_array<ImWchar>({
    0x0020, 0x017F,  // Latin
    0x0370, 0x04FF,  // Greek and Cyrillic
    0x2010, 0x2122,  // dashes, bullets, quotes, currencies
    0x2190, 0x2265,  // arrows and mathematics
    0x2500, 0x266F,  // boxes, shapes, card suits
    0xFFFD, 0xFFFD,  // stands in for all others
    0,
});
// clang-format on

ImFont* add_font(const workbench::EmbeddedFile& file, float size) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.15F;
    // ImGui only reads the data, though it does not say so.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(file.contents.data()), static_cast<int>(file.contents.size()),
        std::round(size), &config, kGlyphRanges.data());
}

}  // namespace

Fonts load_fonts(float scale) {
    ImGui::GetIO().Fonts->Clear();
    return {.text = add_font(font_files()[0], 15 * scale),
            .small = add_font(font_files()[0], 13 * scale),
            .code = add_font(font_files()[1], 15 * scale),
            .small_code = add_font(font_files()[1], 14 * scale)};
}

}  // namespace iskra::gui
