// What the program printed and read, and the field that takes numbers when it reads.
#include "workbench/views/output.hpp"

#include <array>

#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {
namespace {

using desktop::Focus;

void draw_output_row(const Ui& ui, Area strip, const workbench::OutputRow& row) {
    const int bytes = length_of(row.printed);
    draw_code(ui, strip, row.printed, std::array{InkSpan{bytes}});
    if (row.read.empty()) return;
    strip.cut_left(cell_width() * real(column_at(row.printed, bytes)));
    const Area digits = strip.cut_left(width_of(row.read));
    const Area box{digits.from + ui.px(-3, 1), digits.to + ui.px(3, -1)};
    fill(box, faded(ui.theme.builtin, 0.22F), ui.px(3));
    draw_text(digits, ui.theme.builtin, row.read);
    tooltip(ui, box, ui.word(say("The program read this number here.")));
}

void draw_prompt(Ui& ui, Area& area) {
    const FontScope font(ui.fonts.small);
    const std::string request = ui.word(say("Type 0 to 255, then Enter"));
    const float wrap = area.width() - ui.px(14);
    const float height = height_of(request, wrap) + ui.px(4);
    Area strip = area.cut_bottom(height + ui.px(32)).inset(ui.px(3));
    strip.cut_left(ui.px(4));
    strip.cut_right(ui.px(4));
    draw_wrapped(strip.cut_top(height), ui.theme.accent, request);
    if (text_field(ui, strip, ui.desk.input_field, ui.desk.focus() == Focus::Input)) {
        ui.desk.set_focus(Focus::Input);
    }
}

}  // namespace

void draw_output(Ui& ui, Area area, OutputPanel& panel) {
    draw_card(ui, area, say("Output"));
    const bool asks = ui.run.needs_input || ui.desk.focus() == Focus::Input;
    if (asks) draw_prompt(ui, area);

    const FontScope font(ui.fonts.small_code);
    const float width = area.width() - ui.px(20) - ImGui::GetStyle().ScrollbarSize;
    const workbench::OutputView output =
        output_view(ui.session, static_cast<int>(width / cell_width()));
    if (output.rows.empty()) {
        if (!asks) draw_placeholder(ui, area, ui.word(say("Nothing is printed yet.")));
        return;
    }

    const Scroller scroller("output", area, ui.px(10, 0));
    const Rows rows(length_of(output.rows), ui.px(18));
    if (panel.end.has_moved({output.size + output.input_count, asks}))
        ImGui::SetScrollY(ui.px(18) * real(output.rows.size()));
    rows.for_each_visible(
        [&](int row, Area strip) { draw_output_row(ui, strip, output.rows[row]); });
}

}  // namespace iskra::gui
