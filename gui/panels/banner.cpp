// The session's word on how the program is being run, with the button that changes that.
#include "workbench/views/banner.hpp"

#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {

void draw_banner(Ui& ui, Area& area) {
    const workbench::BannerView banner = banner_view(ui.session);
    if (banner.text.empty()) return;
    const FontScope font(ui.fonts.small);
    const ImVec2 padding = ui.px(10, 5);
    const ImVec2 button_size{banner.button.empty() ? 0 : width_of(banner.button) + ui.px(20),
                             ui.px(24)};
    const float wrap = std::max(area.width() - button_size.x - 3 * padding.x, ui.px(100));
    const float height = std::max(height_of(banner.text, wrap), button_size.y) + 2 * padding.y;

    Area strip = area.cut_bottom(height);
    area.cut_bottom(ui.px(6));
    fill(strip, faded(ui.theme.pointed, 0.16F), ui.px(6));
    outline(ui, strip, faded(ui.theme.pointed, 0.5F), ui.px(6));
    strip.cut_left(padding.x);
    draw_wrapped(strip.cut_left(wrap), ui.theme.text, banner.text);
    if (banner.button.empty()) return;
    const ImVec2 corner{strip.to.x - padding.y - button_size.x,
                        std::round(strip.centre().y - button_size.y / 2)};
    if (button(ui, area_at(corner, button_size), banner.button, Look::Primary)) {
        ui.send(workbench::command::FollowBanner{});
    }
}

}  // namespace iskra::gui
