// What the program printed, and the field that takes numbers when it reads.
#include "workbench/views/output.hpp"

#include <array>

#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {
namespace {

using desktop::Focus;

// As many of the latest numbers that the program has read as there is room for.
void draw_input_so_far(const Ui& ui, Area strip, const workbench::OutputView& output) {
    const FontScope font(ui.fonts.small);
    strip.cut_right(ui.px(6));
    std::string numbers;
    std::string shown;
    for (std::size_t count = 1; count <= output.input.size(); ++count) {
        numbers.insert(
            0, std::to_string(output.input[output.input.size() - count]) + (count > 1 ? " " : ""));
        const std::string text =
            ui.word(say("read {numbers}", (count < output.input_count ? "… " : "") + numbers));
        if (width_of(text) > strip.width()) break;
        shown = text;
    }
    draw_text(strip, ui.theme.faint, shown, kRight);
}

void draw_prompt(Ui& ui, Area& area) {
    Area strip = area.cut_bottom(ui.px(50)).inset(ui.px(3));
    strip.cut_left(ui.px(4));
    strip.cut_right(ui.px(4));
    const FontScope font(ui.fonts.small);
    draw_text(strip.cut_top(ui.px(18)), ui.theme.accent, ui.word(say("Type 0 to 255, then Enter")));
    if (text_field(ui, strip, ui.desk.input_field, ui.desk.focus() == Focus::Input)) {
        ui.desk.set_focus(Focus::Input);
    }
}

}  // namespace

void draw_output(Ui& ui, Area area, OutputPanel& panel) {
    const Area heading = draw_card(ui, area, say("Output"));
    const bool asks = ui.run.needs_input || ui.desk.focus() == Focus::Input;
    if (asks) draw_prompt(ui, area);

    const FontScope font(ui.fonts.small_code);
    const float width = area.width() - ui.px(20) - ImGui::GetStyle().ScrollbarSize;
    const workbench::OutputView output =
        output_view(ui.session, static_cast<int>(width / cell_width()));
    draw_input_so_far(ui, heading, output);
    if (output.size == 0) {
        if (!asks) draw_placeholder(ui, area, ui.word(say("Nothing is printed yet.")));
        return;
    }

    const Scroller scroller("output", area, ui.px(10, 0));
    const Rows rows(length_of(output.rows), ui.px(18));
    if (panel.end.has_moved({output.size, asks}))
        ImGui::SetScrollY(ui.px(18) * real(output.rows.size()));
    rows.for_each_visible([&](int row, Area strip) {
        draw_code(ui, strip, output.rows[row], std::array{InkSpan{length_of(output.rows[row])}});
    });
}

}  // namespace iskra::gui
