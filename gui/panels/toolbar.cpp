// The buttons that run and step, the speed, and the level.
#include <array>
#include <numbers>

#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {
namespace {

using workbench::Command;

enum class Icon : std::uint8_t { Play, Pause, Reset, Rewind, Back, Forward, Undo, Over, Into, Out };

constexpr float kPi = std::numbers::pi_v<float>;

// An arc whose end carries an arrowhead. Angles go clockwise from the right.
void draw_bent_arrow(ImVec2 centre, float unit, float radius, float from, float to, ImU32 colour) {
    ImGui::GetWindowDrawList()->PathArcTo(centre, radius * unit, from, to, 16);
    stroke_path(colour, 1.6F * unit);
    const ImVec2 outwards{std::cos(to), std::sin(to)};
    const ImVec2 onwards = ImVec2(-outwards.y, outwards.x) * (to > from ? 1.0F : -1.0F);
    fill_triangle(centre + outwards * radius * unit + onwards * unit, onwards, 3.2F * unit, colour);
}

void draw_icon(Icon icon, ImVec2 centre, float unit, ImU32 colour) {
    const auto at = [&](float x, float y) { return centre + ImVec2(x, y) * unit; };
    const float sign = icon == Icon::Back || icon == Icon::Out ? -1 : 1;
    switch (icon) {
        case Icon::Play: fill_triangle(centre, {1, 0}, 6 * unit, colour); break;
        case Icon::Pause:
            fill({at(-5, -5), at(-1, 5)}, colour);
            fill({at(1, -5), at(5, 5)}, colour);
            break;
        case Icon::Reset: draw_bent_arrow(centre, unit, 5, 0.8F * kPi, -0.75F * kPi, colour); break;
        case Icon::Rewind:
            fill_triangle(at(-3, 0), {-1, 0}, 4.5F * unit, colour);
            fill_triangle(at(3, 0), {-1, 0}, 4.5F * unit, colour);
            break;
        case Icon::Back:
        case Icon::Forward:
            fill_triangle(at(-sign, 0), {sign, 0}, 5 * unit, colour);
            fill({at(4 * sign - 1, -5), at(4 * sign + 1, 5)}, colour);
            break;
        case Icon::Undo: draw_bent_arrow(at(1, 2), unit, 5.5F, 0, -0.9F * kPi, colour); break;
        case Icon::Over: draw_bent_arrow(at(-1, 2), unit, 5.5F, -kPi, -0.1F * kPi, colour); break;
        case Icon::Into:
        case Icon::Out:
            fill({at(-1, -3 - 3 * std::max(sign, 0.0F)), at(1, 3 - 3 * std::max(sign, 0.0F))},
                 colour);
            fill_triangle(at(0, 2 * sign - 2), {0, sign}, 4 * unit, colour);
            fill({at(-5, 5), at(5, 6)}, colour);
            break;
    }
}

void explain(const Ui& ui, Area area, Command command) {
    tooltip(ui, area, [&] {
        write(ui.theme.text, info(command).label);
        ImGui::SameLine();
        write(ui.theme.muted, name_of(info(command).shortcut));
    });
}

void draw_tool(Ui& ui, Area& strip, Command command, Icon icon, std::string_view label) {
    const bool is_run = command == Command::RunOrPause;
    const Look look = !ui.bench.is_enabled(command) ? Look::Disabled
                      : is_run                      ? Look::Primary
                                                    : Look::Raised;
    const Area area = strip.cut_left(width_of(is_run ? "Pause" : label) + ui.px(36));
    strip.cut_left(ui.px(4));
    if (blank_button(ui, info(command).label.data(), area, look)) ui.later(command);
    Area inside = area;
    inside.cut_left(ui.px(4));
    const ImU32 ink = ink_of(ui, look);
    draw_icon(icon, inside.cut_left(ui.px(22)).centre(), ui.scale,
              look == Look::Raised ? ui.theme.accent : ink);
    draw_text(inside, ink, label);
    explain(ui, area, command);
}

void draw_speed(Ui& ui, Area& strip) {
    int& speed = ui.bench.settings().speed;
    const float fastest = real(workbench::kFastestSpeed);
    const Area track = strip.cut_left(ui.px(110));
    if (const std::optional<float> share = slider(ui, "speed", track, real(speed) / fastest)) {
        speed = static_cast<int>(std::lround(*share * fastest));
    }
    tooltip(ui, track, "The speed of running. A program with frames keeps its own time.");
    strip.cut_left(ui.px(6));
    draw_text(strip.cut_left(width_of("1,000,000 cycles/s")), ui.theme.muted,
              workbench::describe_speed(speed));
}

void draw_level(Ui& ui, Area strip) {
    constexpr std::array kLevels{Command::LevelO0, Command::LevelO1, Command::LevelO2,
                                 Command::LevelOs};
    const float width = ui.px(42);
    if (!ui.bench.project().is_ognivo() || strip.width() < width * real(kLevels.size())) return;
    strip = strip.cut_right(width * real(kLevels.size()));
    fill(strip, ui.theme.panel, ui.px(4));
    for (const Command level : kLevels) {
        const Area area = strip.cut_left(width);
        const std::string name(info(level).label.substr(0, info(level).label.find(',')));
        if (button(ui, area, name, ui.bench.is_checked(level) ? Look::Chosen : Look::Flat)) {
            ui.later(level);
        }
        explain(ui, area, level);
    }
}

}  // namespace

void draw_toolbar(Ui& ui, Area area) {
    area.cut_top(ui.px(3));
    area.cut_bottom(ui.px(7));
    const float gap = ui.px(12);
    const bool is_running = ui.bench.debugger().is_running();
    draw_tool(ui, area, Command::RunOrPause, is_running ? Icon::Pause : Icon::Play,
              is_running ? "Pause" : "Run");
    draw_tool(ui, area, Command::Reset, Icon::Reset, "Reset");
    area.cut_left(gap);
    draw_tool(ui, area, Command::StepOver, Icon::Over, "Line");
    draw_tool(ui, area, Command::StepInto, Icon::Into, "Into");
    draw_tool(ui, area, Command::StepOut, Icon::Out, "Out");
    draw_tool(ui, area, Command::StepInstruction, Icon::Forward, "Cycle");
    area.cut_left(gap);
    draw_tool(ui, area, Command::StepInstructionBack, Icon::Back, "Cycle back");
    draw_tool(ui, area, Command::StepLineBack, Icon::Undo, "Line back");
    draw_tool(ui, area, Command::RunBack, Icon::Rewind, "Run back");
    area.cut_left(gap);
    draw_speed(ui, area);
    draw_level(ui, area);
}

}  // namespace iskra::gui
