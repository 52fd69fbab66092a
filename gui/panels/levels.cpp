// The bytes and cycles of every level and switch, side by side. A click chooses one.
#include <fmt/core.h>

#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::gui {
namespace {

using workbench::Measurement;

constexpr float kNameWidth = 92;
constexpr float kBytesWidth = 36;
constexpr float kCyclesWidth = 68;

void draw_switch(const Ui& ui, Area area, bool is_on) {
    const Area box{area.centre() - ui.px(5, 5), area.centre() + ui.px(5, 5)};
    if (is_on) fill(box, ui.theme.accent, ui.px(2));
    outline(ui, box, is_on ? ui.theme.accent : ui.theme.faint, ui.px(2));
}

std::string remark_on(const Measurement& level) {
    if (level.status == Status::FrameLimit) {
        return fmt::format("The cycles are those of the first {} frames, with no key pressed.",
                           workbench::kMeasuredFrames);
    }
    if (level.status == Status::InputExhausted) {
        return "Run the program and type its input: the cycles are then counted for that input.";
    }
    return level.choice.pass != nullptr
               ? "-O0 with --enable=" + level.choice.name + " alone. Click to switch it on or off."
               : "Click to choose it.";
}

void draw_level(Ui& ui, Area area, const Measurement& level) {
    const ognivo::Options& chosen = ui.bench.options();
    const workbench::LevelChoice& choice = level.choice;
    const bool is_chosen = choice.options == chosen;
    if (blank_button(ui, choice.name.c_str(), area, is_chosen ? Look::Chosen : Look::Flat)) {
        const ognivo::Options options = choice.pass != nullptr
                                            ? workbench::with_pass_flipped(chosen, choice.pass)
                                            : choice.options;
        ui.later([options](workbench::Workbench& bench) { bench.set_options(options); });
    }
    tooltip(ui, area, remark_on(level));

    area.cut_left(ui.px(4));
    area.cut_right(ui.px(4));
    Area name = area.cut_left(ui.px(kNameWidth));
    if (choice.pass != nullptr) {
        draw_switch(ui, name.cut_left(ui.px(20)),
                    chosen.level == ognivo::Level::O0 && chosen.enabled.*choice.pass);
    }
    draw_text(name, ui.theme.text, choice.name);
    if (level.bytes == 0) return;
    const ImU32 ink = level.fits ? ui.theme.text : ui.theme.error;
    draw_text(area.cut_right(ui.px(kCyclesWidth)), ink, level.cycles_text(), kRight);
    draw_text(area.cut_right(ui.px(kBytesWidth)), ink, std::to_string(level.bytes), kRight);
    const float middle = std::round(area.centre().y);
    if (area.width() <= 0) return;
    draw_gauge(ui, {{area.from.x, middle - ui.px(3)}, {area.to.x, middle + ui.px(3)}},
               real(level.bytes) / kRamSize, level.fits ? ui.theme.code_bytes : ui.theme.error);
}

}  // namespace

void draw_levels(Ui& ui, Area area) {
    Area heading = draw_card(ui, area, "Levels");
    if (!ui.bench.project().is_ognivo()) {
        draw_placeholder(ui, area, "Only Ognivo source is compiled at different levels.");
        return;
    }
    const FontScope font(ui.fonts.small);
    heading.cut_right(ui.px(6));
    draw_text(heading.cut_right(ui.px(kCyclesWidth)), ui.theme.muted, "cycles", kRight);
    draw_text(heading, ui.theme.muted, "bytes", kRight);

    const Scroller scroller("levels", area, ui.px(6, 0));
    const std::vector<Measurement>& levels = ui.bench.builder().levels();
    const int count = workbench::length_of(levels);
    const float height =
        std::clamp(std::floor(area.height() / real(std::max(count, 1))), ui.px(17), ui.px(26));
    Rows(count, height).for_each_visible([&](int row, Area strip) {
        draw_level(ui, strip, levels[row]);
    });
}

}  // namespace iskra::gui
