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
    const float text_height = ImGui::CalcTextSize(banner.text.c_str(), nullptr, false, wrap).y;

    Area strip = area.cut_bottom(std::max(text_height, button_size.y) + 2 * padding.y);
    area.cut_bottom(ui.px(6));
    fill(strip, faded(ui.theme.pointed, 0.16F), ui.px(6));
    outline(ui, strip, faded(ui.theme.pointed, 0.5F), ui.px(6));
    const auto top_of = [&](float height) { return std::round(strip.centre().y - height / 2); };
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, {strip.from.x + padding.x, top_of(text_height)},
                                        ui.theme.text, banner.text.c_str(), nullptr, wrap);
    if (banner.button.empty()) return;
    const Area place =
        area_at({strip.to.x - padding.y - button_size.x, top_of(button_size.y)}, button_size);
    if (button(ui, place, banner.button, Look::Primary))
        ui.send(workbench::command::FollowBanner{});
}

}  // namespace iskra::gui
