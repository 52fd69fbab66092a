// The bottom line: the state, the latest notice, and where the keys go.
#include "desktop/status.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {

void draw_status_bar(Ui& ui, Area area) {
    using workbench::Mood;
    const FontScope font(ui.fonts.small);
    area.cut_bottom(ui.px(2));
    area.cut_left(ui.px(6));
    area.cut_right(ui.px(10));

    const std::string keys = ui.word(about_the_keys(ui.desk));
    draw_text(area.cut_right(width_of(keys) + ui.px(16)), ui.theme.muted, keys, kRight);
    fill_circle(area.cut_left(ui.px(16)).centre(), ui.px(4),
                ui.run.mood == Mood::Bad    ? ui.theme.error
                : ui.run.mood == Mood::Busy ? ui.theme.changed
                                            : ui.theme.accent);
    area.cut_left(ui.px(2));
    draw_text(area.cut_left(width_of(ui.run.state) + ui.px(20)), ui.theme.text, ui.run.state);
    if (const std::optional<Failure>& failure = ui.desk.keeper.failure()) {
        const std::string warning = ui.word(say("a crash would lose unsaved text"));
        const Area place = area.cut_left(width_of(warning) + ui.px(20));
        draw_text(place, ui.theme.error, warning);
        tooltip(ui, place, as_sentence(ui.word(failure->message)));
    }
    if (ui.run.is_stale && ui.desk.notice.empty()) {
        draw_text(area, ui.theme.muted,
                  ui.word(say("the panels show the last program that had no errors")));
    }
    draw_text(area, ui.theme.pointed, ui.word(ui.desk.notice));
}

}  // namespace iskra::gui
