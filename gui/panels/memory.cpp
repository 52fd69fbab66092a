// All 256 bytes, coloured by what they are for, and the gauge of the 240 that a program may take.
#include <fmt/core.h>

#include "gui/panels/panels.hpp"
#include "gui/panels/pointing.hpp"
#include "workbench/views/machine.hpp"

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

void draw_size(const Ui& ui, Area strip, const workbench::MemoryView& memory) {
    const FontScope font(ui.fonts.small);
    const auto& [cells, size, fits, text] = memory;
    if (size == 0) return;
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
    for (const auto& [label, colour] :
         {std::pair{verbatim("PC"), theme.accent},
          std::pair{say_in("memory", "code"), theme.code_bytes},
          std::pair{say_in("memory", "variables"), theme.variable_bytes},
          std::pair{say_in("memory", "stack"), theme.stack_bytes},
          std::pair{say_in("memory", "screen"), theme.screen_bytes}}) {
        const std::string name = ui.word(label);
        fill_circle(strip.cut_left(ui.px(14)).centre(), ui.px(4), colour);
        draw_text(strip.cut_left(width_of(name) + ui.px(8)), theme.muted, name);
    }
}

void draw_byte(Ui& ui, Area cell, int address, const workbench::MemoryCell& byte) {
    const bool is_pointed = byte.origin.line > 0 && byte.origin == ui.pointed.line;
    const Area box{cell.from, cell.to - ImVec2(ui.px(1), ui.px(1))};
    const ImU32 colour = colour_of(ui.theme, byte.role);

    if (byte.is_at_pc) {
        fill(box, ui.theme.accent);
    } else if (byte.role != Kind::Free && byte.role != Kind::Port) {
        fill(box, faded(colour, is_pointed ? 0.42F : 0.13F));
    }
    // In a low cell, an outline would run through the digits.
    if (byte.has_changed && box.height() < ui.px(14)) {
        fill(box, faded(ui.theme.changed, 0.35F));
    } else if (byte.has_changed) {
        outline(ui, box, ui.theme.changed, ui.px(3));
    }
    if (byte.is_watched) outline(ui, box, ui.theme.error);
    draw_text(box,
              byte.is_at_pc             ? ui.theme.on_accent
              : is_pointed              ? ui.theme.text
              : byte.role == Kind::Free ? faded(colour, 0.7F)
                                        : colour,
              byte.role == Kind::Port ? "··" : fmt::format("{:02X}", byte.value), kCentre);
    if (byte.origin.line > 0 && is_hovered(cell))
        ui.hovered = {byte.origin, Pointing::From::Memory};
    inspect(ui, cell, workbench::byte_at(address));
}

}  // namespace

void draw_memory(Ui& ui, Area area) {
    const workbench::MemoryView memory = memory_view(ui.session);
    draw_size(ui, draw_card(ui, area, say("Memory")), memory);
    if (memory.cells.empty()) {
        draw_no_machine(ui, area);
        return;
    }
    draw_legend(ui, area.cut_bottom(ui.px(22)));

    const FontScope font(ui.fonts.small_code);
    const Scroller scroller("memory", area, ui.px(6, 0));
    const float label_width = cell_width() * 2 + ui.px(8);
    const float width =
        std::max(cell_width() * 2 + ui.px(3),
                 std::floor((ImGui::GetContentRegionAvail().x - label_width) / kColumns));
    const float height = std::clamp(std::floor(area.height() / (kColumns + 1)), ui.px(12), width);
    const Rows rows(kColumns + 1, height, label_width + width * kColumns);

    rows.for_each_visible([&](int row, Area strip) {
        const int first = (row - 1) * kColumns;
        const Area label = strip.cut_left(label_width);
        if (row > 0) draw_text(label, ui.theme.muted, fmt::format("{:02X}", first), kCentre);
        for (int address = first; address < first + kColumns; ++address) {
            const Area cell = strip.cut_left(width);
            if (row == 0) {
                draw_text(cell, ui.theme.muted, fmt::format("{:X}", address - first), kCentre);
            } else {
                draw_byte(ui, cell, address, memory.cells[address]);
            }
        }
    });
}

}  // namespace iskra::gui
