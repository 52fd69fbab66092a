// The instructions in memory, with the current one lit and each explained in its tooltip.
#include "workbench/disassembly.hpp"

#include <fmt/core.h>

#include "emulator/debug/explain.hpp"
#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::gui {
namespace {

using workbench::DisassemblyRow;
using workbench::Workbench;

constexpr int kTextColumn = 12;  // After the address and two bytes.

void draw_explanation(const Ui& ui, const DisassemblyRow& row) {
    const Machine& machine = ui.bench.debugger().machine();
    const Explanation explanation = explain(machine, row.address);
    const std::array colours{ui.theme.keyword, ui.theme.builtin, ui.theme.string, ui.theme.number};
    write(ui.theme.text, row.text + ": " + explanation.summary);
    ImGui::Separator();
    for (std::size_t i = 0; i < explanation.fields.size(); ++i) {
        const BitField& field = explanation.fields[i];
        if (i > 0) ImGui::SameLine(0, ui.px(16));
        ImGui::BeginGroup();
        {
            const FontScope font(ui.fonts.code);
            write(colours[i % colours.size()], field.bits);
        }
        const FontScope font(ui.fonts.small);
        write(ui.theme.muted, field.name);
        write(ui.theme.text, field.meaning);
        ImGui::EndGroup();
    }
    if (explanation.effect.empty()) return;
    ImGui::Separator();
    write(ui.theme.changed,
          (row.address == machine.cpu.pc ? "Next: " : "If it ran now: ") + explanation.effect);
}

void draw_margin(Ui& ui, Area area, Byte address) {
    if (ui.bench.session().address_breakpoints().contains(address)) {
        draw_breakpoint(ui, area.centre(), false, true);
    } else if (address == ui.bench.debugger().machine().cpu.pc && ui.bench.has_program()) {
        fill_triangle(area.centre(), {1, 0}, ui.px(5), ui.theme.accent);
    } else if (is_hovered(area)) {
        fill_circle(area.centre(), ui.px(5), faded(ui.theme.error, 0.35F));
    }
    if (is_clicked(area))
        ui.later([address](Workbench& bench) { bench.toggle_breakpoint(address); });
}

void draw_menu(Ui& ui, Byte address) {
    if (ImGui::MenuItem("Run to here")) {
        ui.later([address](Workbench& bench) { bench.run_to(address); });
    }
    if (ImGui::MenuItem("Set or clear a breakpoint")) {
        ui.later([address](Workbench& bench) { bench.toggle_breakpoint(address); });
    }
}

void draw_instruction(Ui& ui, Area area, const DisassemblyRow& row) {
    const Machine& machine = ui.bench.debugger().machine();
    const SourceLine current = ui.bench.current_line();
    const bool is_at_pc = row.address == machine.cpu.pc && ui.bench.has_program();
    if (!is_at_pc && current.line > 0 && row.origin == current) {
        fill(area, faded(ui.theme.accent, 0.08F));
    } else {
        light_row(ui, area, row.origin, is_at_pc);
    }
    draw_margin(ui, area.cut_left(ui.px(22)), row.address);
    point_from(ui, area, row.origin);
    context_menu(ui, std::to_string(row.address), area, [&] { draw_menu(ui, row.address); });
    if (!row.is_data || is_at_pc) tooltip(ui, area, [&] { draw_explanation(ui, row); });

    draw_text(area.cut_left(cell_width() * 4), ui.theme.faint, fmt::format("{:02X}", row.address));
    std::string bytes;
    for (int i = 0; i < row.size; ++i) {
        bytes += fmt::format("{:02X} ", machine.memory[to_byte(row.address + i)]);
    }
    draw_text(area.cut_left(cell_width() * (kTextColumn - 4)), ui.theme.muted, bytes);
    draw_code(ui, area, row.text, workbench::Syntax::Assembly);
}

}  // namespace

void draw_disassembly(Ui& ui, StagesPanel& panel) {
    const Debugger& debugger = ui.bench.debugger();
    const Byte pc = debugger.machine().cpu.pc;
    const std::vector<DisassemblyRow> listing = workbench::disassembly_of(debugger);
    std::size_t longest = 0;
    for (const DisassemblyRow& row : listing) longest = std::max(longest, row.text.size());
    const Rows rows(workbench::length_of(listing), ui.px(18),
                    ui.px(26) + cell_width() * real(kTextColumn + longest));

    const auto reveal = [&](const auto& is_wanted) {
        const auto found = std::ranges::find_if(listing, is_wanted);
        if (found != listing.end()) rows.reveal(static_cast<int>(found - listing.begin()));
    };
    const bool has_pointed = panel.must_follow(ui);
    const bool has_stepped = is_easy_to_follow(ui) && panel.pc.has_moved({pc, debugger.cycle()});
    if (has_stepped || (has_pointed && ui.pointed.line == ui.bench.current_line())) {
        reveal([&](const DisassemblyRow& row) { return row.address == pc && row.size > 0; });
    } else if (has_pointed) {
        reveal([&](const DisassemblyRow& row) { return row.origin == ui.pointed.line; });
    }

    rows.for_each_visible([&](int index, Area area) {
        const DisassemblyRow& row = listing[index];
        if (row.size > 0) {
            draw_instruction(ui, area, row);
        } else {
            area.cut_left(ui.px(22) + cell_width() * (kTextColumn - 2));
            draw_text(area, ui.theme.definition, row.text);
        }
    });
}

}  // namespace iskra::gui
