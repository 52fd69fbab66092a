// Everything that a menu, a button or a shortcut can ask for. The menus, the tooltips and the list
// of shortcuts are all made from this one table.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/message.hpp"
#include "desktop/keyboard.hpp"

namespace iskra::desktop {

// clang-format off
enum class Action : std::uint8_t {
    NewOgnivo, NewAssembly, Open, OpenExample, RestoreText, LinkAssembly, Save, SaveAs,
    ExportPng, ExportGif, Quit,
    Undo, Redo, Cut, Copy, Paste, SelectAll, ToggleComment, Complete,
    Find, FindNext, FindPrevious, Replace, GoToDefinition, NextProblem,
    RunOrPause, StepOver, StepInto, StepOut, StepInstruction, RunToCursor,
    RunBack, StepLineBack, StepInstructionBack, Reset,
    ToggleBreakpoint, EditCondition, ClearBreakpoints, Slower, Faster,
    LevelO0, LevelO1, LevelO2, LevelOs, StepAsWritten,
    NextFile, NextStage, PreviousStage, SwitchFocus, NextBase, SwitchMargin, ToggleHeatMap,
    ToggleTheme,
    ZoomIn, ZoomOut, ZoomReset, TextZoomIn, TextZoomOut, TextZoomReset,
    ToggleStages, ToggleScreen, ToggleRegisters, ToggleMemory, ToggleOutput, ToggleVariables,
    ToggleStack, ToggleLevels, ShowAllPanels, ResetLayout,
    SpeakEnglish, SpeakRussian,
    ShowReference, ShowShortcuts,
};
// clang-format on

enum class Menu : std::uint8_t { File, Edit, Run, Level, View, Panels, Language, Help };

struct ActionInfo {
    Action action{};
    Menu menu{};
    Phrase label{};
    KeyStroke shortcut{};
    bool ends_group = false;  // The menu draws a line under it.
};

/// In the order of `Action`, which is that of the menus.
[[nodiscard]] std::span<const ActionInfo> all_actions();

[[nodiscard]] const ActionInfo& info(Action action);
[[nodiscard]] Phrase name_of(Menu menu);
[[nodiscard]] std::optional<Action> action_for(KeyStroke stroke);

struct Shortcut {
    Message label{};
    Message keys{};
};

/// The list that F1 shows: the actions that have keys, and what else the keyboard and mouse do.
[[nodiscard]] std::array<std::vector<Shortcut>, 3> shortcut_columns();

}  // namespace iskra::desktop
