// The recorded run as a slider, which seeks to any of its cycles.
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {

void draw_timeline(Ui& ui, Area area) {
    const FontScope font(ui.fonts.small);
    const std::uint64_t cycle = ui.run.cycle;
    const std::uint64_t last = ui.run.last_cycle;
    area.cut_top(ui.px(6));
    area.cut_left(ui.px(10));
    area.cut_right(ui.px(10));
    const std::string title = ui.word(say("Timeline"));
    draw_text(area.cut_left(width_of(title) + ui.px(10)), ui.theme.muted, title);

    // As wide as it can get, so that the track stays put under the mouse.
    const auto width_of_number = [&](std::uint64_t number) {
        return width_of(ui.word(say_number(number)));
    };
    const float widest = width_of(ui.run.position) - width_of_number(cycle) + width_of_number(last);
    draw_text(area.cut_right(std::max(widest, ui.px(140)) + ui.px(10)), ui.theme.muted,
              ui.run.position, kRight);

    const std::optional<float> share =
        slider(ui, "timeline", area, last == 0 ? 0 : real(cycle) / real(last));
    if (!share) return;
    const auto target =
        static_cast<std::uint64_t>(std::llround(*share * static_cast<double>(last)));
    if (target != cycle) ui.send(workbench::command::Seek{target});
}

}  // namespace iskra::gui
