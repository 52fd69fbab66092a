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
constexpr float kLeastRowHeight = 13;
constexpr float kMostRowHeight = 26;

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
    const ImU32 ink = level.fits ? ui.theme.text : ui.theme.error;
    draw_text(area.cut_right(ui.px(kCyclesWidth)), ink, level.cycles_text, kRight);
    if (level.bytes == 0) return;
    draw_text(area.cut_right(ui.px(kBytesWidth)), ink, std::to_string(level.bytes), kRight);
    const float middle = std::round(area.centre().y);
    if (area.width() <= 0) return;
    draw_gauge(ui, {{area.from.x, middle - ui.px(3)}, {area.to.x, middle + ui.px(3)}},
               real(level.bytes) / kRamSize, level.fits ? ui.theme.code_bytes : ui.theme.error);
}

}  // namespace

void draw_levels(Ui& ui, Area area) {
    Area heading = draw_card(ui, area, say("Levels"));
    const std::vector<LevelRow> levels = levels_view(ui.session);
    if (levels.empty()) return draw_placeholder(ui, area, levels_note(ui.session));

    const FontScope font(ui.fonts.small);
    heading.cut_right(ui.px(6));
    draw_text(heading.cut_right(ui.px(kCyclesWidth)), ui.theme.muted,
              ui.word(say_in("column", "cycles")), kRight);
    draw_text(heading, ui.theme.muted, ui.word(say_in("column", "bytes")), kRight);

    // The note has the same room whatever it says, so that the rows stay where they are.
    const int count = length_of(levels);
    const float note_height = 2 * ImGui::GetTextLineHeight() + ui.px(2);
    const float height = std::clamp(std::floor((area.height() - note_height) / real(count)),
                                    ui.px(kLeastRowHeight), ui.px(kMostRowHeight));
    const float rows_height = std::min(height * real(count), area.height() - note_height);
    {
        const Scroller scroller("levels", area.cut_top(std::max(rows_height, height)), ui.px(6, 0));
        Rows(count, height).for_each_visible([&](int row, Area strip) {
            draw_level(ui, strip, levels[row]);
        });
    }
    const Scroller scroller("note", area, ui.px(10, 1));
    write_wrapped(ui.theme.muted, levels_note(ui.session));
}

}  // namespace iskra::gui
