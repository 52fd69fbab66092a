// Everything that a menu, a button or a shortcut can ask for. The menus, the tooltips and the list
// of shortcuts are all made from this one table.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "workbench/keyboard.hpp"

namespace iskra::workbench {

// clang-format off
enum class Command : std::uint8_t {
    NewOgnivo, NewAssembly, Open, OpenExample, RestoreText, LinkAssembly, Save, SaveAs,
    ExportPng, ExportGif, Quit,
    Undo, Redo, Cut, Copy, Paste, SelectAll, ToggleComment, Find, FindNext, NextProblem,
    RunOrPause, StepOver, StepInto, StepOut, StepInstruction, RunToCursor,
    RunBack, StepLineBack, StepInstructionBack, Reset,
    ToggleBreakpoint, EditCondition, ClearBreakpoints, Slower, Faster,
    LevelO0, LevelO1, LevelO2, LevelOs,
    NextFile, NextStage, PreviousStage, SwitchFocus, NextBase, ToggleHeatMap, ToggleTheme,
    ZoomIn, ZoomOut, ZoomReset, ResetLayout,
    ShowShortcuts,
};
// clang-format on

enum class Menu : std::uint8_t { File, Edit, Run, Level, View, Help };

struct CommandInfo {
    Command command{};
    Menu menu{};
    std::string_view label{};
    KeyStroke shortcut{};
    bool ends_group = false;  // The menu draws a line under it.
};

/// In the order of `Command`, which is that of the menus.
[[nodiscard]] std::span<const CommandInfo> all_commands();

[[nodiscard]] const CommandInfo& info(Command command);
[[nodiscard]] std::string_view name_of(Menu menu);
[[nodiscard]] std::optional<Command> command_for(KeyStroke stroke);

}  // namespace iskra::workbench
