#include "workbench/commands.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace iskra::workbench {
namespace {

constexpr KeyStroke plain(Key key) {
    return {.key = key};
}
constexpr KeyStroke ctrl(Key key) {
    return {.key = key, .ctrl = true};
}
constexpr KeyStroke shift(Key key) {
    return {.key = key, .shift = true};
}
constexpr KeyStroke ctrl_shift(Key key) {
    return {.key = key, .ctrl = true, .shift = true};
}

constexpr KeyStroke kNoKey{};
constexpr bool kEndsGroup = true;

using enum Command;

constexpr auto kCommands = std::to_array<CommandInfo>({
    {NewOgnivo, Menu::File, "New Ognivo program", ctrl(Key::N)},
    {NewAssembly, Menu::File, "New assembly program", ctrl_shift(Key::N), kEndsGroup},
    {Open, Menu::File, "Open…", ctrl(Key::O)},
    {OpenExample, Menu::File, "Open an example…", ctrl(Key::E)},
    {RestoreText, Menu::File, "Restore unsaved text…", kNoKey},
    {LinkAssembly, Menu::File, "Link an assembly file…", ctrl_shift(Key::O), kEndsGroup},
    {Save, Menu::File, "Save", ctrl(Key::S)},
    {SaveAs, Menu::File, "Save as…", ctrl_shift(Key::S), kEndsGroup},
    {ExportPng, Menu::File, "Export the screen as PNG…", ctrl(Key::P)},
    {ExportGif, Menu::File, "Export the run as GIF…", ctrl(Key::G), kEndsGroup},
    {Quit, Menu::File, "Quit", ctrl(Key::Q)},

    {Undo, Menu::Edit, "Undo", ctrl(Key::Z)},
    {Redo, Menu::Edit, "Redo", ctrl(Key::Y), kEndsGroup},
    {Cut, Menu::Edit, "Cut", ctrl(Key::X)},
    {Copy, Menu::Edit, "Copy", ctrl(Key::C)},
    {Paste, Menu::Edit, "Paste", ctrl(Key::V)},
    {SelectAll, Menu::Edit, "Select all", ctrl(Key::A), kEndsGroup},
    {ToggleComment, Menu::Edit, "Comment or uncomment", ctrl(Key::Slash), kEndsGroup},
    {Find, Menu::Edit, "Find…", ctrl(Key::F)},
    {FindNext, Menu::Edit, "Find next", plain(Key::F3)},
    {NextProblem, Menu::Edit, "Go to the next problem", plain(Key::F2)},

    {RunOrPause, Menu::Run, "Run or pause", plain(Key::F5)},
    {StepOver, Menu::Run, "Step a line, over calls", plain(Key::F10)},
    {StepInto, Menu::Run, "Step into a call", plain(Key::F11)},
    {StepOut, Menu::Run, "Step out of the call", shift(Key::F11)},
    {StepInstruction, Menu::Run, "Step an instruction", plain(Key::F8)},
    {RunToCursor, Menu::Run, "Run to the cursor", ctrl(Key::F10), kEndsGroup},
    {RunBack, Menu::Run, "Run back to a breakpoint", shift(Key::F5)},
    {StepLineBack, Menu::Run, "Step a line back", shift(Key::F10)},
    {StepInstructionBack, Menu::Run, "Step an instruction back", shift(Key::F8)},
    {Reset, Menu::Run, "Reset", ctrl(Key::R), kEndsGroup},
    {ToggleBreakpoint, Menu::Run, "Set or clear a breakpoint", plain(Key::F9)},
    {EditCondition, Menu::Run, "Breakpoint with a condition…", shift(Key::F9)},
    {ClearBreakpoints, Menu::Run, "Clear all breakpoints", ctrl_shift(Key::F9), kEndsGroup},
    {Slower, Menu::Run, "Slower", ctrl(Key::LeftBracket)},
    {Faster, Menu::Run, "Faster", ctrl(Key::RightBracket)},

    {LevelO0, Menu::Level, "-O0, a literal translation", ctrl(Key::Digit1)},
    {LevelO1, Menu::Level, "-O1, the course's passes", ctrl(Key::Digit2)},
    {LevelO2, Menu::Level, "-O2, fewest cycles", ctrl(Key::Digit3)},
    {LevelOs, Menu::Level, "-Os, fewest bytes", ctrl(Key::Digit4)},

    {NextFile, Menu::View, "Next file", ctrl(Key::Tab)},
    {NextStage, Menu::View, "Next stage", ctrl(Key::PageDown)},
    {PreviousStage, Menu::View, "Previous stage", ctrl(Key::PageUp)},
    {SwitchFocus, Menu::View, "Keys to the machine or editor", plain(Key::F6), kEndsGroup},
    {NextBase, Menu::View, "Decimal, hex or binary", ctrl(Key::B)},
    {ToggleHeatMap, Menu::View, "Cycles in the margin", ctrl(Key::H)},
    {ToggleTheme, Menu::View, "Light or dark theme", ctrl(Key::T), kEndsGroup},
    {ZoomIn, Menu::View, "Larger", ctrl(Key::Plus)},
    {ZoomOut, Menu::View, "Smaller", ctrl(Key::Minus)},
    {ZoomReset, Menu::View, "Normal size", ctrl(Key::Digit0)},
    {ResetLayout, Menu::View, "Reset the panes", kNoKey},

    {ShowShortcuts, Menu::Help, "Shortcuts", plain(Key::F1)},
});

static_assert(kCommands.size() == static_cast<std::size_t>(ShowShortcuts) + 1 &&
              std::ranges::is_sorted(kCommands, {}, &CommandInfo::command));

}  // namespace

std::span<const CommandInfo> all_commands() {
    return kCommands;
}

const CommandInfo& info(Command command) {
    return kCommands[static_cast<std::size_t>(command)];
}

std::string_view name_of(Menu menu) {
    constexpr std::array kNames{"File", "Edit", "Run", "Level", "View", "Help"};
    return kNames[static_cast<std::size_t>(menu)];
}

std::optional<Command> command_for(KeyStroke stroke) {
    if (stroke == kNoKey) return std::nullopt;
    if (stroke == ctrl_shift(Key::Z)) return Redo;
    const auto found = std::ranges::find(kCommands, stroke, &CommandInfo::shortcut);
    return found == kCommands.end() ? std::nullopt : std::optional(found->command);
}

}  // namespace iskra::workbench
