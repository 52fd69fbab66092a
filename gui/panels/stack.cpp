// Three lists under tabs: the calls in progress, the bytes on the stack, and the reasons to stop.
#include <fmt/core.h>

#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"
#include "workbench/views/lists.hpp"
#include "workbench/views/machine.hpp"

namespace iskra::gui {
namespace {

using Tab = StackPanel::Tab;

constexpr float kStackRowHeight = 20;

void draw_bytes(Ui& ui, Area area) {
    if (ui.run.is_interpreted) {
        draw_no_machine(ui, area);
        return;
    }
    const std::vector<workbench::StackRow> bytes = stack_view(ui.session);
    if (bytes.empty()) {
        draw_placeholder(ui, area, ui.word(say("The stack is empty.")));
        return;
    }
    const FontScope font(ui.fonts.small_code);
    const Scroller scroller("stack", area, ui.px(6, 0));
    Rows(length_of(bytes), ui.px(kStackRowHeight)).for_each_visible([&](int row, Area strip) {
        const workbench::StackRow& byte = bytes[row];
        if (byte.has_changed) mark_change(ui, strip.inset(ui.px(1)));
        inspect(ui, strip, workbench::byte_at(byte.address));
        strip.cut_left(ui.px(4));
        strip.cut_right(ui.px(4));
        draw_text(strip.cut_left(cell_width() * 4), ui.theme.muted,
                  fmt::format("{:02X}", byte.address));
        draw_text(strip.cut_left(cell_width() * real(std::max(3, length_of(byte.text)))),
                  ui.theme.stack_bytes, byte.text, kRight);
        if (!byte.is_return_address) return;
        const FontScope small(ui.fonts.small);
        draw_text(strip, ui.theme.faint, ui.word(say_in("address on the stack", "return")), kRight);
    });
}

void draw_calls(Ui& ui, Area area, StackPanel& panel) {
    const FontScope font(ui.fonts.small);
    const Scroller scroller("calls", area, ui.px(6, 0));
    const std::vector<workbench::CallRow> calls = calls_view(ui.session);
    if (panel.depth.has_moved(calls.size())) ImGui::SetScrollY(0);
    Rows(length_of(calls), ui.px(kStackRowHeight)).for_each_visible([&](int row, Area strip) {
        const workbench::CallRow& call = calls[row];
        const bool is_chosen = call.is_chosen && calls.size() > 1;
        ImGui::PushID(row);
        if (blank_button(ui, "call", strip, is_chosen ? Look::Chosen : Look::Flat)) {
            ui.send(workbench::command::ChooseCall{row});
            ui.go_to(call.line);
        }
        ImGui::PopID();
        tooltip(ui, strip, [&] {
            write(ui.theme.text, call.name);
            write(ui.theme.muted, call.place);
            write(ui.theme.faint, ui.word(say("Click to see this call's variables")));
        });
        strip.cut_left(ui.px(4));
        strip.cut_right(ui.px(4));
        // The arguments tell the calls of a recursion apart, so the place gives way to them.
        if (width_of(call.name + ' ' + call.place) <= strip.width()) {
            draw_text(strip, ui.theme.muted, call.place, kRight);
        }
        draw_text(strip, row == 0 ? ui.theme.accent : ui.theme.text, call.name);
    });
}

void draw_stops(Ui& ui, Area area) {
    const std::vector<workbench::StopRow> stops = stops_view(ui.session).rows;
    if (stops.empty()) {
        draw_placeholder(
            ui, area,
            ui.word(say("Click in the margin for a breakpoint. Right-click a value to watch it.")));
        return;
    }
    const FontScope font(ui.fonts.small);
    const Scroller scroller("stops", area, ui.px(6, 0));
    Rows(length_of(stops), ui.px(kStackRowHeight)).for_each_visible([&](int row, Area strip) {
        const workbench::StopRow& stop = stops[row];
        ImGui::PushID(row);
        if (button(ui, strip.cut_right(strip.height()), "×", Look::Flat)) {
            ui.send(workbench::command::RemoveStop{row});
        }
        ImGui::PopID();
        if (is_clicked(strip)) ui.go_to(stop.line);
        fill_circle(strip.cut_left(ui.px(16)).centre(), ui.px(4), ui.theme.error);
        draw_text(strip, ui.theme.text, stop.text);
        tooltip(ui, strip, stop.text);
    });
}

}  // namespace

void draw_stack(Ui& ui, Area area, StackPanel& panel) {
    Area strip = draw_card(ui, area);
    for (const auto& [name, which] :
         {std::pair{say("Calls"), Tab::Calls}, std::pair{say("Stack"), Tab::Stack},
          std::pair{say("Breaks"), Tab::Breakpoints}}) {
        const FontScope font(ui.fonts.small);
        if (tab(ui, strip, ui.word(name), panel.tab == which)) panel.tab = which;
    }
    switch (panel.tab) {
        case Tab::Calls: draw_calls(ui, area, panel); break;
        case Tab::Stack: draw_bytes(ui, area); break;
        case Tab::Breakpoints: draw_stops(ui, area); break;
    }
}

}  // namespace iskra::gui
