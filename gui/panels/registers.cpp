// The registers, the flags and the cycle count; or the interpreter's values and its step count.
#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"
#include "workbench/views/machine.hpp"
#include "workbench/views/value_stack.hpp"
#include "workbench/views/values.hpp"

namespace iskra::gui {
namespace {

using workbench::Base;
using workbench::RegisterRow;

void draw_bases(Ui& ui, Area strip) {
    const FontScope font(ui.fonts.small);
    const Base chosen = ui.desk.settings.base;
    for (const auto& [name, base] : {std::pair{"bin", Base::Binary}, std::pair{"hex", Base::Hex},
                                     std::pair{"dec", Base::Decimal}}) {
        const Area area = strip.cut_right(width_of(name) + ui.px(11));
        if (button(ui, area, name, base == chosen ? Look::Chosen : Look::Flat)) {
            ui.send(workbench::command::SetBase{base});
        }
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

void draw_register(Ui& ui, Area area, const RegisterRow& row) {
    if (row.has_changed) mark_change(ui, {area.from + ui.px(0, 1), area.to - ui.px(0, 1)});
    inspect(ui, area, row.subject);
    area.cut_left(ui.px(6));
    area.cut_right(ui.px(4));
    draw_text(area.cut_left(cell_width() * 3), ui.theme.muted, row.name);
    draw_text(area.cut_left(cell_width() * real(std::max(4, length_of(row.text)))),
              row.has_changed ? ui.theme.changed : ui.theme.text, row.text, kRight);
    area.cut_left(ui.px(6));
    draw_bits(ui, area, row.value);
}

void draw_flags(Ui& ui, Area area, const std::vector<RegisterRow>& flags) {
    const float width = std::floor(area.width() / real(flags.size()));
    for (const RegisterRow& flag : flags) {
        const Area box = area.cut_left(width).inset(ui.px(2));
        const bool is_set = flag.value != 0;
        if (blank_button(ui, flag.name.c_str(), box, is_set ? Look::Chosen : Look::Raised)) {
            ui.send(workbench::command::Flip{flag.subject});
        }
        if (flag.has_changed) outline(ui, box, ui.theme.changed, ui.px(4));
        draw_text(box, is_set ? ui.theme.text : ui.theme.muted, flag.name + " " + flag.text,
                  kCentre);
        tooltip(ui, box, [&] {
            write(ui.theme.text, subject_view(ui.session, flag.subject).remark);
            write(ui.theme.faint, ui.word(say("Click to flip it")));
        });
    }
}

void draw_counter(const Ui& ui, Area area, const Message& name) {
    area.cut_left(ui.px(6));
    area.cut_right(ui.px(4));
    draw_text(area.cut_left(cell_width() * 6), ui.theme.muted, ui.word(name));
    draw_text(area, ui.theme.text, ui.word(say_number(ui.run.cycle)), kRight);
}

void draw_values(const Ui& ui, Area area, const workbench::ValueStackView& view) {
    if (view.values.empty()) {
        draw_placeholder(ui, area, ui.word(say("The stack of values is empty.")));
        return;
    }
    const Scroller scroller("values", area);
    const int shown = length_of(view.values);
    Rows(std::min(view.count, shown + 1), ui.px(20)).for_each_visible([&](int row, Area strip) {
        fill(strip.inset(ui.px(1)), ui.theme.control, ui.px(3));
        strip.cut_left(ui.px(6));
        strip.cut_right(ui.px(4));
        draw_text(strip, ui.theme.text, row < shown ? view.values[row] : "…", kRight);
        if (row > 0) return;
        const FontScope font(ui.fonts.small);
        draw_text(strip, ui.theme.faint, ui.word(say_in("of a stack", "top")));
    });
}

void draw_value_stack(Ui& ui, Area area) {
    draw_bases(ui, draw_card(ui, area, say("Values")));
    const FontScope font(ui.fonts.code);
    const workbench::ValueStackView view = value_stack_view(ui.session);
    area.cut_left(ui.px(6));
    area.cut_right(ui.px(6));
    draw_counter(ui, area.cut_bottom(ui.px(22)), say_in("counter", "step"));
    Area next = area.cut_top(ui.px(22));
    if (!view.next.empty()) {
        tooltip(ui, next, ui.word(say("The instruction that runs next: {instruction}", view.next)));
        fill_triangle(next.cut_left(ui.px(18)).centre(), {1, 0}, ui.px(4), ui.theme.accent);
        draw_text(next, ui.theme.accent, view.next);
    }
    draw_values(ui, area, view);
}

}  // namespace

void draw_registers(Ui& ui, Area area) {
    if (ui.run.is_interpreted) {
        draw_value_stack(ui, area);
        return;
    }
    draw_bases(ui, draw_card(ui, area, say("Registers")));
    const FontScope font(ui.fonts.code);
    const Scroller scroller("registers", area, ui.px(6, 0));
    const workbench::RegistersView view = registers_view(ui.session);
    const int count = length_of(view.registers) + 2;
    const Rows rows(count,
                    std::clamp(std::floor(area.height() / real(count)), ui.px(17), ui.px(30)));

    int row = 0;
    for (const RegisterRow& entry : view.registers) draw_register(ui, rows.area_of(row++), entry);
    draw_flags(ui, rows.area_of(row++), view.flags);
    draw_counter(ui, rows.area_of(row), say_in("counter", "cycle"));
}

}  // namespace iskra::gui
