// All 256 bytes, coloured by what they are for, and the gauge of the 240 that a program may take.
#include <fmt/core.h>

#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"

namespace iskra::gui {
namespace {

using Kind = MemoryRole::Kind;

constexpr int kColumns = 16;

ImU32 colour_of(const Theme& theme, Kind kind) {
    switch (kind) {
        case Kind::Code: return theme.code_bytes;
        case Kind::Data:
        case Kind::Variable: return theme.variable_bytes;
        case Kind::Stack: return theme.stack_bytes;
        case Kind::Screen: return theme.screen_bytes;
        default: return theme.faint;
    }
}

std::string remark_on(const Debugger& debugger, const MemoryRole& role, int address) {
    switch (role.kind) {
        case Kind::Code: return "Code";
        case Kind::Data: return "Data";
        case Kind::Variable:
            return "The variable " +
                   workbench::describe(workbench::VariableItem{role.variable, role.item}, debugger);
        case Kind::Stack: return role.is_return_address ? "A return address" : "On the stack";
        case Kind::Screen: return fmt::format("Row {} of the screen", address - kScreen);
        case Kind::Port: return "A port: it holds nothing";
        default: return "Free";
    }
}

void draw_size(const Ui& ui, Area strip) {
    const FontScope font(ui.fonts.small);
    const int size = ui.bench.build().compilation.size;
    if (size == 0) return;
    const bool fits = ui.bench.has_program();
    const std::string text = fmt::format("{} of {} bytes", size, kRamSize);
    strip.cut_right(ui.px(6));
    draw_text(strip.cut_right(width_of(text) + ui.px(10)), fits ? ui.theme.text : ui.theme.error,
              text, kRight);
    if (strip.width() <= 0) return;
    const float middle = std::round(strip.centre().y);
    draw_gauge(ui, {{strip.from.x, middle - ui.px(3)}, {strip.to.x, middle + ui.px(3)}},
               real(size) / kRamSize, fits ? ui.theme.code_bytes : ui.theme.error);
}

void draw_legend(const Ui& ui, Area strip) {
    const FontScope font(ui.fonts.small);
    const Theme& theme = ui.theme;
    strip.cut_left(ui.px(8));
    for (const auto& [name, colour] :
         {std::pair{"PC", theme.accent}, std::pair{"code", theme.code_bytes},
          std::pair{"variables", theme.variable_bytes}, std::pair{"stack", theme.stack_bytes},
          std::pair{"screen", theme.screen_bytes}}) {
        fill_circle(strip.cut_left(ui.px(14)).centre(), ui.px(4), colour);
        draw_text(strip.cut_left(width_of(name) + ui.px(8)), theme.muted, name);
    }
}

void draw_byte(Ui& ui, Area cell, int address, const MemoryRole& role, bool has_changed) {
    const Debugger& debugger = ui.bench.debugger();
    const Machine& machine = debugger.machine();
    const std::optional<Instruction> next = next_instruction(machine);
    const int past_pc = address - machine.cpu.pc;
    const bool is_at_pc =
        ui.bench.has_program() && past_pc >= 0 && past_pc < (next ? size_of(next->op) : 1);
    const Placement* placement = debugger.program().debug.placement_at(address);
    const bool is_pointed = placement != nullptr && placement->origin == ui.pointed.line;
    const Area box{cell.from, cell.to - ImVec2(ui.px(1), ui.px(1))};
    const ImU32 colour = colour_of(ui.theme, role.kind);

    if (is_at_pc) {
        fill(box, ui.theme.accent);
    } else if (role.kind != Kind::Free && role.kind != Kind::Port) {
        fill(box, faded(colour, is_pointed ? 0.42F : 0.13F));
    }
    if (has_changed) outline(ui, box, ui.theme.changed, ui.px(3));
    if (ui.bench.session().is_watched(to_byte(address))) outline(ui, box, ui.theme.error);
    draw_text(box,
              is_at_pc                  ? ui.theme.on_accent
              : is_pointed              ? ui.theme.text
              : role.kind == Kind::Free ? faded(colour, 0.7F)
                                        : colour,
              role.kind == Kind::Port ? "··" : fmt::format("{:02X}", machine.memory[address]),
              kCentre);
    if (placement != nullptr && is_hovered(cell))
        ui.hovered = {placement->origin, Pointing::From::Memory};
    inspect(ui, cell, memory_place(to_byte(address)),
            is_hovered(cell) ? remark_on(debugger, role, address) : "");
}

}  // namespace

void draw_memory(Ui& ui, Area area) {
    draw_size(ui, draw_card(ui, area, "Memory"));
    draw_legend(ui, area.cut_bottom(ui.px(22)));

    const FontScope font(ui.fonts.small_code);
    const Scroller scroller("memory", area, ui.px(6, 0));
    const float label_width = cell_width() * 2 + ui.px(8);
    const float width =
        std::max(cell_width() * 2 + ui.px(3),
                 std::floor((ImGui::GetContentRegionAvail().x - label_width) / kColumns));
    const float height = std::clamp(std::floor(area.height() / (kColumns + 1)), ui.px(15), width);
    const Rows rows(kColumns + 1, height, label_width + width * kColumns);

    const MemoryRoles roles = ui.bench.debugger().memory_roles();
    const Changes changes = ui.bench.debugger().changes();
    rows.for_each_visible([&](int row, Area strip) {
        const int first = (row - 1) * kColumns;
        const Area label = strip.cut_left(label_width);
        if (row > 0) draw_text(label, ui.theme.muted, fmt::format("{:02X}", first), kCentre);
        for (int address = first; address < first + kColumns; ++address) {
            const Area cell = strip.cut_left(width);
            if (row == 0) {
                draw_text(cell, ui.theme.muted, fmt::format("{:X}", address - first), kCentre);
            } else {
                draw_byte(ui, cell, address, roles[address], changes.memory[address]);
            }
        }
    });
}

}  // namespace iskra::gui
