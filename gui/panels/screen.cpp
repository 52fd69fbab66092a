// The 8x8 screen as lamps. They look the same in both themes, as a real board would.
#include <array>

#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"
#include "workbench/views/machine.hpp"

namespace iskra::gui {
namespace {

constexpr ImU32 kBoard = rgb(0x0B0C10);
constexpr ImU32 kDarkLamp = rgb(0x262429);
constexpr ImU32 kLitLamp = rgb(0xFFA42E);
constexpr ImU32 kFilament = rgb(0xFFE9B8);

constexpr float kCapWidth = 20;

void draw_lamp(ImVec2 centre, float pitch, bool is_on) {
    if (!is_on) {
        fill_circle(centre, pitch * 0.36F, kDarkLamp);
        return;
    }
    for (const float halo : {0.6F, 0.52F, 0.45F}) {
        fill_circle(centre, pitch * halo, faded(kLitLamp, 0.09F));
    }
    fill_circle(centre, pitch * 0.38F, kLitLamp);
    for (const float core : {0.28F, 0.21F, 0.14F}) {
        fill_circle(centre, pitch * core, faded(kFilament, 0.28F));
    }
}

void draw_keys(const Ui& ui, Area strip, Byte held) {
    const FontScope font(ui.fonts.small);
    constexpr std::array kKeys{std::pair{"X", key::kB},     std::pair{"Z", key::kA},
                               std::pair{"→", key::kRight}, std::pair{"↓", key::kDown},
                               std::pair{"↑", key::kUp},    std::pair{"←", key::kLeft}};
    const float width = std::min(ui.px(kCapWidth), std::floor(strip.width() / real(kKeys.size())));
    for (const auto& [name, bit] : kKeys) {
        const Area cap = strip.cut_right(width).inset(ui.px(1));
        const bool is_held = (held & bit) != 0;
        fill(cap, is_held ? ui.theme.accent : ui.theme.control, ui.px(3));
        draw_text(cap, is_held ? ui.theme.on_accent : ui.theme.muted, name, kCentre);
    }
}

}  // namespace

void draw_screen(Ui& ui, Area area) {
    const workbench::ScreenView screen = screen_view(ui.session);
    const Area heading = draw_card(ui, area, say("Screen"));
    const bool has_keys = ui.desk.focus() == desktop::Focus::Machine;
    Area keys = heading;
    if (ui.run.reads_keys && heading.width() < 6 * ui.px(kCapWidth)) {
        keys = area.cut_bottom(ui.px(24)).inset(ui.px(3));
    }
    if (has_keys) draw_keys(ui, keys, screen.held_keys);

    const float border = ui.px(5);
    const float room = std::min(area.width() - ui.px(12), area.height() - ui.px(2)) - 2 * border;
    const float pitch = std::max(1.0F, std::floor(room / kScreenSize));
    const ImVec2 size = ImVec2(pitch, pitch) * kScreenSize;
    const ImVec2 corner = area.centre() - size / 2;
    const Area lamps = area_at({std::floor(corner.x), std::floor(corner.y)}, size);
    fill(lamps.inset(-border), kBoard, ui.px(6));
    if (has_keys) outline(ui, lamps.inset(-border), ui.theme.accent, ui.px(6));
    if (is_clicked(lamps) && ui.run.reads_keys) {
        ui.desk.set_focus(desktop::Focus::Machine);
    }

    for (int y = 0; y < kScreenSize; ++y) {
        for (int x = 0; x < kScreenSize; ++x) {
            const Area lamp =
                area_at(lamps.from + ImVec2(real(x), real(y)) * pitch, {pitch, pitch});
            draw_lamp(lamp.centre(), pitch, is_lit(screen.rows, x, y));
            if (ui.run.is_easy_to_follow) inspect(ui, lamp, workbench::pixel_at(x, y));
        }
    }
}

}  // namespace iskra::gui
