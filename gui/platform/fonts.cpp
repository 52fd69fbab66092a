#include "gui/platform/fonts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace iskra::gui {
namespace {

constexpr float kMostZoomedDetail = 3;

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

ImFont* add_font(const workbench::EmbeddedFile& file, float size, float size_in_atlas) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.15F;
    // ImGui only reads the data, though it does not say so.
    ImFont* font = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(file.contents.data()), static_cast<int>(file.contents.size()),
        std::round(size_in_atlas), &config, kGlyphRanges.data());
    font->Scale = std::round(size) / std::round(size_in_atlas);
    return font;
}

}  // namespace

Fonts load_fonts(float scale, float text_zoom, float detail) {
    const auto add = [&](int file, float size) {
        return add_font(font_files()[file], size * scale, size * detail);
    };
    ImGui::GetIO().Fonts->Clear();
    Fonts fonts{
        .text = add(0, 15), .small = add(0, 13), .code = add(1, 15), .small_code = add(1, 14)};

    // Both zooms at their largest would take an atlas of hundreds of megabytes.
    const float zoomed_detail = std::min(detail * text_zoom, std::max(detail, kMostZoomedDetail));
    const auto add_zoomed = [&](int file, float size) {
        return add_font(font_files()[file], size * scale * text_zoom, size * zoomed_detail);
    };
    fonts.editor = text_zoom == 1 ? fonts.code : add_zoomed(1, 15);
    fonts.editor_small = text_zoom == 1 ? fonts.small : add_zoomed(0, 13);
    return fonts;
}

}  // namespace iskra::gui
