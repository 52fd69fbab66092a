// The registers, the flags and the cycle count.
#include <array>

#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"

namespace iskra::gui {
namespace {

using workbench::Base;

void draw_bases(Ui& ui, Area strip) {
    const FontScope font(ui.fonts.small);
    Base& chosen = ui.bench.settings().base;
    for (const auto& [name, base] : {std::pair{"bin", Base::Binary}, std::pair{"hex", Base::Hex},
                                     std::pair{"dec", Base::Decimal}}) {
        const Area area = strip.cut_right(width_of(name) + ui.px(11));
        if (button(ui, area, name, base == chosen ? Look::Chosen : Look::Flat)) chosen = base;
    }
}

void draw_bits(const Ui& ui, Area area, Byte value) {
    const float pitch = std::min(ui.px(11), std::floor(area.width() / 8));
    if (pitch < ui.px(5)) return;
    for (int bit = 0; bit < 8; ++bit) {
        const ImVec2 centre = area.cut_right(pitch).centre();
        fill_circle(centre, pitch * 0.34F,
                    (value >> bit & 1) != 0 ? ui.theme.builtin : faded(ui.theme.faint, 0.4F));
    }
}

void draw_register(Ui& ui, Area area, const workbench::Subject& subject, bool has_changed) {
    const Debugger& debugger = ui.bench.debugger();
    const Byte value = *value_of(subject, debugger);
    const Base base = ui.bench.settings().base;
    if (has_changed) mark_change(ui, {area.from + ui.px(0, 1), area.to - ui.px(0, 1)});
    inspect(ui, area, subject);
    area.cut_left(ui.px(6));
    area.cut_right(ui.px(4));
    draw_text(area.cut_left(cell_width() * 3), ui.theme.muted, describe(subject, debugger));
    draw_text(area.cut_left(cell_width() * (base == Base::Binary ? 8.0F : 4.0F)),
              has_changed ? ui.theme.changed : ui.theme.text, format_byte(value, base), kRight);
    area.cut_left(ui.px(6));
    draw_bits(ui, area, value);
}

void draw_flags(Ui& ui, Area area, const Changes& changes) {
    struct Flag {
        const char* name;
        const char* meaning;
        bool Cpu::*value;
        bool has_changed;
    };
    const std::array flags{Flag{"Z", "Zero: the result was 0", &Cpu::z, changes.z},
                           Flag{"C", "Carry: the result did not fit", &Cpu::c, changes.c},
                           Flag{"N", "Negative: bit 7 of the result", &Cpu::n, changes.n}};
    const float width = std::floor(area.width() / real(flags.size()));
    for (const Flag& flag : flags) {
        const Area box = area.cut_left(width).inset(ui.px(2));
        const bool is_set = ui.bench.debugger().machine().cpu.*flag.value;
        if (blank_button(ui, flag.name, box, is_set ? Look::Chosen : Look::Raised)) {
            ui.later([value = flag.value](workbench::Workbench& bench) { bench.flip(value); });
        }
        if (flag.has_changed) outline(ui, box, ui.theme.changed, ui.px(4));
        draw_text(box, is_set ? ui.theme.text : ui.theme.muted,
                  std::string(flag.name) + (is_set ? " 1" : " 0"), kCentre);
        tooltip(ui, box, std::string(flag.meaning) + ". Click to flip it.");
    }
}

}  // namespace

void draw_registers(Ui& ui, Area area) {
    draw_bases(ui, draw_card(ui, area, "Registers"));
    const FontScope font(ui.fonts.code);
    const Scroller scroller("registers", area, ui.px(6, 0));
    const Changes changes = ui.bench.debugger().changes();
    constexpr int kRows = kRegisterCount + 4;
    const Rows rows(kRows, std::clamp(std::floor(area.height() / kRows), ui.px(19), ui.px(30)));

    int row = 0;
    for (; row < kRegisterCount; ++row) {
        draw_register(ui, rows.area_of(row), register_place(to_byte(row)), changes.registers[row]);
    }
    // PC changes at every step, so a mark on it would say nothing.
    draw_register(ui, rows.area_of(row++), workbench::Pointer::Pc, false);
    draw_register(ui, rows.area_of(row++), workbench::Pointer::Sp, changes.sp);
    draw_flags(ui, rows.area_of(row++), changes);
    Area cycles = rows.area_of(row);
    cycles.cut_left(ui.px(6));
    cycles.cut_right(ui.px(4));
    draw_text(cycles.cut_left(cell_width() * 6), ui.theme.muted, "cycle");
    draw_text(cycles, ui.theme.text, workbench::with_commas(ui.bench.debugger().cycle()), kRight);
}

}  // namespace iskra::gui
