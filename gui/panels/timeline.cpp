// The recorded run as a slider, which seeks to any of its cycles.
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {

void draw_timeline(Ui& ui, Area area) {
    using workbench::with_commas;
    const FontScope font(ui.fonts.small);
    const std::uint64_t cycle = ui.bench.debugger().cycle();
    const std::uint64_t last = ui.bench.debugger().last_cycle();
    area.cut_top(ui.px(6));
    area.cut_left(ui.px(10));
    area.cut_right(ui.px(10));
    draw_text(area.cut_left(width_of("Timeline") + ui.px(10)), ui.theme.muted, "Timeline");

    // As wide as it can get, so that the track stays put under the mouse.
    const float widest = width_of("cycle  of ") + 2 * width_of(with_commas(last));
    draw_text(area.cut_right(std::max(widest, ui.px(140)) + ui.px(10)), ui.theme.muted,
              "cycle " + with_commas(cycle) + " of " + with_commas(last), kRight);

    const std::optional<float> share =
        slider(ui, "timeline", area, last == 0 ? 0 : real(cycle) / real(last));
    if (!share) return;
    const auto target =
        static_cast<std::uint64_t>(std::llround(*share * static_cast<double>(last)));
    if (target != cycle) ui.later([target](workbench::Workbench& bench) { bench.seek(target); });
}

}  // namespace iskra::gui
