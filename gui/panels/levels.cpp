// The bytes and cycles of every level and switch, side by side. A click chooses one.
#include "workbench/views/levels.hpp"

#include "common/memory_map.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {
namespace {

using workbench::LevelRow;

constexpr float kNameWidth = 92;
constexpr float kBytesWidth = 36;
constexpr float kCyclesWidth = 68;

void draw_switch(const Ui& ui, Area area, bool is_on) {
    const Area box{area.centre() - ui.px(5, 5), area.centre() + ui.px(5, 5)};
    if (is_on) fill(box, ui.theme.accent, ui.px(2));
    outline(ui, box, is_on ? ui.theme.accent : ui.theme.faint, ui.px(2));
}

void draw_level(Ui& ui, Area area, const LevelRow& level) {
    if (blank_button(ui, level.name.c_str(), area, level.is_chosen ? Look::Chosen : Look::Flat)) {
        ui.send(workbench::command::SetOptions{level.on_click});
    }
    tooltip(ui, area, level.remark);

    area.cut_left(ui.px(4));
    area.cut_right(ui.px(4));
    Area name = area.cut_left(ui.px(kNameWidth));
    if (level.is_switch) draw_switch(ui, name.cut_left(ui.px(20)), level.is_on);
    draw_text(name, ui.theme.text, level.name);
    if (level.bytes == 0) return;
    const ImU32 ink = level.fits ? ui.theme.text : ui.theme.error;
    draw_text(area.cut_right(ui.px(kCyclesWidth)), ink, level.cycles_text, kRight);
    draw_text(area.cut_right(ui.px(kBytesWidth)), ink, std::to_string(level.bytes), kRight);
    const float middle = std::round(area.centre().y);
    if (area.width() <= 0) return;
    draw_gauge(ui, {{area.from.x, middle - ui.px(3)}, {area.to.x, middle + ui.px(3)}},
               real(level.bytes) / kRamSize, level.fits ? ui.theme.code_bytes : ui.theme.error);
}

}  // namespace

void draw_levels(Ui& ui, Area area) {
    Area heading = draw_card(ui, area, say("Levels"));
    if (!ui.run.has_levels) {
        draw_placeholder(ui, area,
                         ui.word(say("Only Ognivo source is compiled at different levels.")));
        return;
    }
    const FontScope font(ui.fonts.small);
    heading.cut_right(ui.px(6));
    draw_text(heading.cut_right(ui.px(kCyclesWidth)), ui.theme.muted,
              ui.word(say_in("column", "cycles")), kRight);
    draw_text(heading, ui.theme.muted, ui.word(say_in("column", "bytes")), kRight);

    const Scroller scroller("levels", area, ui.px(6, 0));
    const std::vector<LevelRow> levels = levels_view(ui.session);
    const int count = length_of(levels);
    const float height =
        std::clamp(std::floor(area.height() / real(std::max(count, 1))), ui.px(17), ui.px(26));
    Rows(count, height).for_each_visible([&](int row, Area strip) {
        draw_level(ui, strip, levels[row]);
    });
}

}  // namespace iskra::gui
