// Three lists under tabs: the bytes on the stack, the calls in progress, and the reasons to stop.
#include <fmt/core.h>

#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::gui {
namespace {

using workbench::length_of;
using workbench::Workbench;
using Tab = StackPanel::Tab;

constexpr float kStackRowHeight = 20;

void draw_bytes(Ui& ui, Area area) {
    const Debugger& debugger = ui.bench.debugger();
    const Machine& machine = debugger.machine();
    if (machine.cpu.sp >= kRamSize) {
        draw_placeholder(ui, area, "The stack is empty.");
        return;
    }
    const FontScope font(ui.fonts.small_code);
    const Scroller scroller("stack", area, ui.px(6, 0));
    const MemoryRoles roles = debugger.memory_roles();
    const Changes changes = debugger.changes();
    Rows(kRamSize - machine.cpu.sp, ui.px(kStackRowHeight))
        .for_each_visible([&](int row, Area strip) {
            const Byte address = to_byte(machine.cpu.sp + row);
            if (changes.memory[address]) mark_change(ui, strip.inset(ui.px(1)));
            inspect(ui, strip, memory_place(address));
            strip.cut_left(ui.px(4));
            strip.cut_right(ui.px(4));
            draw_text(strip.cut_left(cell_width() * 4), ui.theme.muted,
                      fmt::format("{:02X}", address));
            const workbench::Base base = ui.bench.settings().base;
            draw_text(strip.cut_left(width_of(format_byte(255, base))), ui.theme.stack_bytes,
                      format_byte(machine.memory[address], base), kRight);
            const FontScope small(ui.fonts.small);
            if (roles[address].is_return_address)
                draw_text(strip, ui.theme.faint, "return", kRight);
        });
}

void draw_calls(Ui& ui, Area area) {
    const FontScope font(ui.fonts.small);
    const Scroller scroller("calls", area, ui.px(6, 0));
    const std::vector<CallFrame> frames = ui.bench.debugger().call_stack();
    Rows(length_of(frames), ui.px(kStackRowHeight)).for_each_visible([&](int row, Area strip) {
        const CallFrame& frame = frames[row];
        if (is_hovered(strip)) fill(strip, ui.theme.control, ui.px(3));
        if (is_clicked(strip)) {
            ui.later([line = frame.line](Workbench& bench) {
                bench.go_to({line.file, line.line});
            });
        }
        strip.cut_left(ui.px(4));
        strip.cut_right(ui.px(4));
        const std::string place = frame.line.line > 0 ? fmt::format("line {}", frame.line.line)
                                                      : fmt::format("0x{:02X}", frame.address);
        draw_text(strip.cut_right(width_of(place) + ui.px(6)), ui.theme.muted, place, kRight);
        const bool is_outermost = row + 1 == length_of(frames);
        draw_text(strip, row == 0 ? ui.theme.accent : ui.theme.text,
                  !frame.function.empty() ? frame.function + (frame.is_inlined ? " (inlined)" : "")
                  : is_outermost          ? "top level"
                                          : "routine");
    });
}

struct Stop {
    std::string text;
    std::function<void(Workbench&)> remove;
    SourceLine line{};
};

std::vector<Stop> stops_of(Workbench& bench) {
    std::vector<Stop> stops;
    const std::vector<workbench::Document>& documents = bench.project().documents();
    for (int file = 0; file < length_of(documents); ++file) {
        for (const int row : documents[file].breakpoint_rows()) {
            const std::string& condition = *documents[file].breakpoint_at(row);
            const SourceLine line{file, row + 1};
            stops.push_back({fmt::format("{} {}{}{}", file == 0 ? "line" : documents[file].title(),
                                         line.line, condition.empty() ? "" : " if ", condition),
                             [line](Workbench& target) { target.toggle_breakpoint(line); }, line});
        }
    }
    for (const Byte address : bench.session().address_breakpoints()) {
        stops.push_back({fmt::format("address 0x{:02X}", address),
                         [address](Workbench& target) { target.toggle_breakpoint(address); }});
    }
    for (const Watchpoint& watched : bench.session().watchpoints()) {
        const auto* variable = std::get_if<VariableName>(&watched);
        stops.push_back(
            {(variable != nullptr ? variable->name
                                  : name_of(memory_place(std::get<Byte>(watched)))) +
                 " changes",
             [watched](Workbench& target) { target.session().toggle_watchpoint(watched); }});
    }
    return stops;
}

void draw_stops(Ui& ui, Area area) {
    const std::vector<Stop> stops = stops_of(ui.bench);
    if (stops.empty()) {
        draw_placeholder(ui, area,
                         "Click in the margin for a breakpoint. Right-click a value to watch it.");
        return;
    }
    const FontScope font(ui.fonts.small);
    const Scroller scroller("stops", area, ui.px(6, 0));
    Rows(length_of(stops), ui.px(kStackRowHeight)).for_each_visible([&](int row, Area strip) {
        const Stop& stop = stops[row];
        ImGui::PushID(row);
        if (button(ui, strip.cut_right(strip.height()), "×", Look::Flat)) ui.later(stop.remove);
        ImGui::PopID();
        if (is_clicked(strip)) {
            ui.later([line = stop.line](Workbench& bench) { bench.go_to({line.file, line.line}); });
        }
        fill_circle(strip.cut_left(ui.px(16)).centre(), ui.px(4), ui.theme.error);
        draw_text(strip, ui.theme.text, stop.text);
        tooltip(ui, strip, stop.text);
    });
}

}  // namespace

void draw_stack(Ui& ui, Area area, StackPanel& panel) {
    Area strip = draw_card(ui, area);
    for (const auto& [name, which] :
         {std::pair{"Stack", Tab::Stack}, std::pair{"Calls", Tab::Calls},
          std::pair{"Breaks", Tab::Breakpoints}}) {
        const FontScope font(ui.fonts.small);
        if (tab(ui, strip, name, panel.tab == which)) panel.tab = which;
    }
    switch (panel.tab) {
        case Tab::Stack: draw_bytes(ui, area); break;
        case Tab::Calls: draw_calls(ui, area); break;
        case Tab::Breakpoints: draw_stops(ui, area); break;
    }
}

}  // namespace iskra::gui
