// The buttons that run and step, the speed, and the level.
#include <array>
#include <numbers>

#include "desktop/menus/menus.hpp"
#include "gui/panels/panels.hpp"
#include "gui/widgets.hpp"

namespace iskra::gui {
namespace {

using desktop::Action;

enum class Icon : std::uint8_t { Play, Pause, Reset, Rewind, Back, Forward, Undo, Over, Into, Out };

constexpr float kToolPadding = 34;
constexpr float kToolGap = 4;
constexpr float kGroupGap = 12;
constexpr float kIconWidth = 30;
constexpr float kSpeedWidth = 124;  // Enough for a million cycles a second.
constexpr float kLevelWidth = 37;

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

void explain(const Ui& ui, Area area, Action action) {
    tooltip(ui, area, [&] {
        write(ui.theme.text, ui.word(info(action).label));
        ImGui::SameLine();
        write(ui.theme.muted, name_of(info(action).shortcut));
    });
}

struct Tool {
    Action action;
    Icon icon;
    Phrase label;
    bool ends_group = false;
};

constexpr Tool kRun{Action::RunOrPause, Icon::Play, phrase_in("button", "Run")};
constexpr Tool kPause{Action::RunOrPause, Icon::Pause, phrase_in("button", "Pause")};
constexpr auto kOtherTools = std::to_array<Tool>({
    {Action::Reset, Icon::Reset, phrase_in("button", "Reset"), true},
    {Action::StepOver, Icon::Over, phrase_in("button", "Line")},
    {Action::StepInto, Icon::Into, phrase_in("button", "Into")},
    {Action::StepOut, Icon::Out, phrase_in("button", "Out")},
    {Action::StepInstruction, Icon::Forward, phrase_in("button", "Cycle"), true},
    {Action::StepInstructionBack, Icon::Back, phrase_in("button", "Cycle back")},
    {Action::StepLineBack, Icon::Undo, phrase_in("button", "Line back")},
    {Action::RunBack, Icon::Rewind, phrase_in("button", "Run back"), true},
});

// The interpreter has steps where the machine has cycles.
std::string label_of(const Ui& ui, const Tool& tool) {
    if (ui.run.is_interpreted) {
        if (tool.action == Action::StepInstruction) return ui.word(say_in("button", "Step"));
        if (tool.action == Action::StepInstructionBack)
            return ui.word(say_in("button", "Step back"));
    }
    return ui.word(tool.label);
}

// `label_width` is 0 for the icon alone.
void draw_tool(Ui& ui, Area& strip, const Tool& tool, float label_width) {
    const auto& [action, icon, label, ends_group] = tool;
    const Look look = !is_enabled(ui.desk, ui.run, action) ? Look::Disabled
                      : action == Action::RunOrPause       ? Look::Primary
                                                           : Look::Raised;
    const Area area =
        strip.cut_left(label_width + ui.px(label_width > 0 ? kToolPadding : kIconWidth));
    strip.cut_left(ui.px(ends_group ? kGroupGap : kToolGap));
    if (blank_button(ui, info(action).label.english.data(), area, look)) ui.perform(action);
    Area inside = area;
    inside.cut_left(ui.px(4));
    const ImU32 ink = ink_of(ui, look);
    draw_icon(icon, inside.cut_left(ui.px(22)).centre(), ui.scale,
              look == Look::Raised ? ui.theme.accent : ink);
    if (label_width > 0) draw_text(inside, ink, label_of(ui, tool));
    explain(ui, area, action);
}

void draw_speed(Ui& ui, Area strip) {
    const FontScope font(ui.fonts.small);
    const float fastest = real(workbench::kFastestSpeed);
    if (strip.width() < ui.px(kIconWidth)) return;
    Area track = strip.cut_left(std::min(strip.width(), ui.px(kSpeedWidth)));
    draw_text(track.cut_top(ui.px(14)), ui.theme.muted, ui.run.speed, kCentre);
    if (const auto share = slider(ui, "speed", track, real(ui.desk.settings.speed) / fastest)) {
        ui.send(workbench::command::SetSpeed{static_cast<int>(std::lround(*share * fastest))});
    }
    tooltip(ui, track,
            ui.word(say("The speed of running. A program with frames keeps its own time.")));
}

// They take their room off the right of `strip`.
void draw_level_buttons(Ui& ui, Area& strip) {
    const std::string as_written = ui.word(say_in("level", "As written"));
    const float first_width = width_of(as_written) + ui.px(14);
    Area group = strip.cut_right(first_width + 4 * ui.px(kLevelWidth));
    strip.cut_right(ui.px(kToolGap));
    fill(group, ui.theme.panel, ui.px(4));
    const auto draw = [&](Action level, const std::string& name, float width) {
        const Area area = group.cut_left(width);
        const Look look = is_checked(ui.desk, ui.run, level)   ? Look::Chosen
                          : is_enabled(ui.desk, ui.run, level) ? Look::Flat
                                                               : Look::Disabled;
        if (button(ui, area, name, look)) ui.perform(level);
        explain(ui, area, level);
    };
    draw(Action::StepAsWritten, as_written, first_width);
    draw(Action::LevelO0, "-O0", ui.px(kLevelWidth));
    draw(Action::LevelO1, "-O1", ui.px(kLevelWidth));
    draw(Action::LevelO2, "-O2", ui.px(kLevelWidth));
    draw(Action::LevelOs, "-Os", ui.px(kLevelWidth));
}

}  // namespace

void draw_toolbar(Ui& ui, Area area) {
    area.cut_top(ui.px(3));
    area.cut_bottom(ui.px(7));
    const auto label_width = [&](const Tool& tool) { return width_of(label_of(ui, tool)); };
    draw_level_buttons(ui, area);
    draw_tool(ui, area, ui.run.is_running ? kPause : kRun,
              std::max(label_width(kRun), label_width(kPause)));

    // Where there is no room for all the labels, they give way from the last.
    std::array<float, kOtherTools.size()> labels{};
    float spare = area.width() - ui.px(kSpeedWidth);
    for (const Tool& tool : kOtherTools) {
        spare -= ui.px(kIconWidth) + ui.px(tool.ends_group ? kGroupGap : kToolGap);
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
        spare -= label_width(kOtherTools[i]) + ui.px(kToolPadding - kIconWidth);
        if (spare >= 0) labels[i] = label_width(kOtherTools[i]);
    }
    for (std::size_t i = 0; i < labels.size(); ++i) draw_tool(ui, area, kOtherTools[i], labels[i]);
    draw_speed(ui, area);
}

}  // namespace iskra::gui
