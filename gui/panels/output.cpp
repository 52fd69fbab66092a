// What the program printed, and the field that takes numbers when it reads.
#include <array>

#include <fmt/core.h>

#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"
#include "workbench/output_rows.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::gui {
namespace {

using workbench::Focus;

// The latest numbers that the program has read.
void draw_input_so_far(const Ui& ui, Area strip) {
    const FontScope font(ui.fonts.small);
    const Debugger& debugger = ui.bench.debugger();
    strip.cut_right(ui.px(6));
    std::string numbers;
    for (std::size_t count = debugger.devices().input_read; count > 0; --count) {
        const std::string number = fmt::format(" {}", debugger.input()[count - 1]);
        const bool fits = width_of(fmt::format("read …{}{}", number, numbers)) <= strip.width();
        numbers.insert(0, fits ? number : " …");
        if (!fits) break;
    }
    if (!numbers.empty()) draw_text(strip, ui.theme.faint, "read" + numbers, kRight);
}

void draw_prompt(Ui& ui, Area& area) {
    Area strip = area.cut_bottom(ui.px(50)).inset(ui.px(3));
    strip.cut_left(ui.px(4));
    strip.cut_right(ui.px(4));
    const FontScope font(ui.fonts.small);
    draw_text(strip.cut_top(ui.px(18)), ui.theme.accent, "Type 0 to 255, then Enter");
    if (text_field(ui, strip, ui.bench.input_field(), ui.bench.focus() == Focus::Input)) {
        ui.bench.set_focus(Focus::Input);
    }
}

}  // namespace

void draw_output(Ui& ui, Area area, OutputPanel& panel) {
    draw_input_so_far(ui, draw_card(ui, area, "Output"));
    const Debugger& debugger = ui.bench.debugger();
    const bool asks = debugger.needs_input() || ui.bench.focus() == Focus::Input;
    if (asks) draw_prompt(ui, area);

    if (debugger.output().empty()) {
        if (!asks) draw_placeholder(ui, area, "Nothing is printed yet.");
        return;
    }

    const FontScope font(ui.fonts.small_code);
    const Scroller scroller("output", area, ui.px(10, 0));
    const float width = area.width() - ui.px(20) - ImGui::GetStyle().ScrollbarSize;
    const std::vector<std::string> lines = workbench::output_rows(
        debugger.output(), std::max(1, static_cast<int>(width / cell_width())));
    const Rows rows(workbench::length_of(lines), ui.px(18));
    if (panel.end.has_moved({debugger.output().size(), asks})) {
        ImGui::SetScrollY(ui.px(18) * real(lines.size()));
    }
    rows.for_each_visible([&](int row, Area strip) {
        draw_code(ui, strip, lines[row], std::array{InkSpan{workbench::length_of(lines[row])}});
    });
}

}  // namespace iskra::gui
