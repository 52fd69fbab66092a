// The instructions in memory, with the current one lit and each explained in its tooltip.
#include "workbench/views/disassembly.hpp"

#include <array>

#include <fmt/core.h>

#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"

namespace iskra::gui {
namespace {

using workbench::DisassemblyRow;

constexpr int kTextColumn = 12;  // After the address and two bytes.

void draw_explanation(const Ui& ui, const DisassemblyRow& row) {
    const workbench::InstructionView explanation =
        instruction_view(ui.session, to_byte(row.address));
    const std::array colours{ui.theme.keyword, ui.theme.builtin, ui.theme.string, ui.theme.number};
    write(ui.theme.text, explanation.summary);
    ImGui::Separator();
    for (std::size_t i = 0; i < explanation.fields.size(); ++i) {
        const workbench::FieldView& field = explanation.fields[i];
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
    write(ui.theme.changed, explanation.effect);
}

void draw_margin(Ui& ui, Area area, const DisassemblyRow& row) {
    if (row.has_breakpoint) {
        draw_breakpoint(ui, area.centre(), false, true);
    } else if (row.is_at_pc) {
        fill_triangle(area.centre(), {1, 0}, ui.px(5), ui.theme.accent);
    } else if (is_hovered(area)) {
        fill_circle(area.centre(), ui.px(5), faded(ui.theme.error, 0.35F));
    }
    if (is_clicked(area)) ui.send(workbench::command::ToggleAddressBreakpoint{row.address});
}

void draw_address_menu(Ui& ui, int address) {
    if (ImGui::MenuItem(ui.word(say("Run to here")).c_str())) {
        ui.send(workbench::command::RunToAddress{address});
    }
    if (ImGui::MenuItem(ui.word(say("Set or clear a breakpoint")).c_str())) {
        ui.send(workbench::command::ToggleAddressBreakpoint{address});
    }
}

void draw_instruction(Ui& ui, Area area, const DisassemblyRow& row) {
    const SourceLine origin = row.code.origin;
    if (!row.is_at_pc && origin.line > 0 && origin == ui.run.line) {
        fill(area, faded(ui.theme.accent, 0.08F));
    } else {
        light_row(ui, area, origin, row.is_at_pc);
    }
    draw_margin(ui, area.cut_left(ui.px(22)), row);
    point_from(ui, area, origin);
    context_menu(ui, std::to_string(row.address), area,
                 [&] { draw_address_menu(ui, row.address); });
    if (row.is_instruction) tooltip(ui, area, [&] { draw_explanation(ui, row); });

    draw_text(area.cut_left(cell_width() * 4), ui.theme.faint, fmt::format("{:02X}", row.address));
    draw_text(area.cut_left(cell_width() * (kTextColumn - 4)), ui.theme.muted, row.bytes);
    draw_code(ui, area, row.code.text, row.code.spans);
}

}  // namespace

void draw_disassembly(Ui& ui, StagesPanel& panel) {
    const std::vector<DisassemblyRow> listing = disassembly_view(ui.session);
    std::size_t longest = 0;
    for (const DisassemblyRow& row : listing) longest = std::max(longest, row.code.text.size());
    const Rows rows(length_of(listing), ui.px(18),
                    ui.px(26) + cell_width() * real(kTextColumn + longest));

    const auto reveal = [&](const auto& is_wanted) {
        const auto found = std::ranges::find_if(listing, is_wanted);
        if (found != listing.end()) rows.reveal(static_cast<int>(found - listing.begin()));
    };
    const bool has_pointed = panel.must_follow(ui);
    const bool has_stepped =
        ui.run.is_easy_to_follow && panel.pc.has_moved({ui.run.pc, ui.run.cycle});
    if (has_stepped || (has_pointed && ui.pointed.line == ui.run.line)) {
        reveal(&DisassemblyRow::is_at_pc);
    } else if (has_pointed) {
        reveal([&](const DisassemblyRow& row) { return row.code.origin == ui.pointed.line; });
    }

    rows.for_each_visible([&](int index, Area area) {
        const DisassemblyRow& row = listing[index];
        if (!row.bytes.empty()) {
            draw_instruction(ui, area, row);
        } else {
            area.cut_left(ui.px(22) + cell_width() * (kTextColumn - 2));
            draw_code(ui, area, row.code.text, row.code.spans);
        }
    });
}

}  // namespace iskra::gui
