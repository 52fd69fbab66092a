#include "desktop/actions.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace iskra::desktop {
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

using enum Action;

constexpr auto kActions = std::to_array<ActionInfo>({
    {NewOgnivo, Menu::File, phrase("New Ognivo program"), ctrl(Key::N)},
    {NewAssembly, Menu::File, phrase("New assembly program"), ctrl_shift(Key::N), kEndsGroup},
    {Open, Menu::File, phrase("Open…"), ctrl(Key::O)},
    {OpenExample, Menu::File, phrase("Open an example…"), ctrl(Key::E)},
    {RestoreText, Menu::File, phrase("Restore unsaved text…"), kNoKey},
    {LinkAssembly, Menu::File, phrase("Link an assembly file…"), ctrl_shift(Key::O), kEndsGroup},
    {Save, Menu::File, phrase("Save"), ctrl(Key::S)},
    {SaveAs, Menu::File, phrase("Save as…"), ctrl_shift(Key::S), kEndsGroup},
    {ExportPng, Menu::File, phrase("Export the screen as PNG…"), ctrl(Key::P)},
    {ExportGif, Menu::File, phrase("Export the run as GIF…"), ctrl(Key::G), kEndsGroup},
    {Quit, Menu::File, phrase("Quit"), ctrl(Key::Q)},

    {Undo, Menu::Edit, phrase("Undo"), ctrl(Key::Z)},
    {Redo, Menu::Edit, phrase("Redo"), ctrl(Key::Y), kEndsGroup},
    {Cut, Menu::Edit, phrase("Cut"), ctrl(Key::X)},
    {Copy, Menu::Edit, phrase("Copy"), ctrl(Key::C)},
    {Paste, Menu::Edit, phrase("Paste"), ctrl(Key::V)},
    {SelectAll, Menu::Edit, phrase("Select all"), ctrl(Key::A), kEndsGroup},
    {ToggleComment, Menu::Edit, phrase("Comment or uncomment"), ctrl(Key::Slash)},
    {Complete, Menu::Edit, phrase("Complete the name"), ctrl(Key::Space), kEndsGroup},
    {Find, Menu::Edit, phrase("Find…"), ctrl(Key::F)},
    {FindNext, Menu::Edit, phrase("Find next"), plain(Key::F3)},
    {FindPrevious, Menu::Edit, phrase("Find previous"), shift(Key::F3)},
    {Replace, Menu::Edit, phrase("Replace…"), ctrl_shift(Key::H), kEndsGroup},
    {GoToDefinition, Menu::Edit, phrase("Go to the definition"), plain(Key::F12)},
    {NextProblem, Menu::Edit, phrase("Go to the next problem"), plain(Key::F2)},

    {RunOrPause, Menu::Run, phrase("Run or pause"), plain(Key::F5)},
    {StepOver, Menu::Run, phrase("Step a line, over calls"), plain(Key::F10)},
    {StepInto, Menu::Run, phrase("Step into a call"), plain(Key::F11)},
    {StepOut, Menu::Run, phrase("Step out of the call"), shift(Key::F11)},
    {StepInstruction, Menu::Run, phrase("Step an instruction"), plain(Key::F8)},
    {RunToCursor, Menu::Run, phrase("Run to the cursor"), ctrl(Key::F10), kEndsGroup},
    {RunBack, Menu::Run, phrase("Run back to a breakpoint"), shift(Key::F5)},
    {StepLineBack, Menu::Run, phrase("Step a line back"), shift(Key::F10)},
    {StepInstructionBack, Menu::Run, phrase("Step an instruction back"), shift(Key::F8)},
    {Reset, Menu::Run, phrase("Reset"), ctrl(Key::R), kEndsGroup},
    {ToggleBreakpoint, Menu::Run, phrase("Set or clear a breakpoint"), plain(Key::F9)},
    {EditCondition, Menu::Run, phrase("Breakpoint with a condition…"), shift(Key::F9)},
    {ClearBreakpoints, Menu::Run, phrase("Clear all breakpoints"), ctrl_shift(Key::F9), kEndsGroup},
    {Slower, Menu::Run, phrase("Slower"), ctrl(Key::LeftBracket)},
    {Faster, Menu::Run, phrase("Faster"), ctrl(Key::RightBracket)},

    {LevelO0, Menu::Level, phrase("-O0, a literal translation"), ctrl(Key::Digit1)},
    {LevelO1, Menu::Level, phrase("-O1, the course's passes"), ctrl(Key::Digit2)},
    {LevelO2, Menu::Level, phrase("-O2, fewest cycles"), ctrl(Key::Digit3)},
    {LevelOs, Menu::Level, phrase("-Os, fewest bytes"), ctrl(Key::Digit4), kEndsGroup},
    {StepAsWritten, Menu::Level, phrase("As written, on the interpreter"), ctrl(Key::Digit5)},

    {NextFile, Menu::View, phrase("Next file"), ctrl(Key::Tab)},
    {NextStage, Menu::View, phrase("Next stage"), ctrl(Key::PageDown)},
    {PreviousStage, Menu::View, phrase("Previous stage"), ctrl(Key::PageUp)},
    {SwitchFocus, Menu::View, phrase("Keys to the machine or editor"), plain(Key::F6), kEndsGroup},
    {NextBase, Menu::View, phrase("Decimal, hex or binary"), ctrl(Key::B)},
    {SwitchMargin, Menu::View, phrase("Cycles or bytes in the margin"), ctrl(Key::M)},
    {ToggleHeatMap, Menu::View, phrase("Figures in the margin"), ctrl(Key::H)},
    {ToggleTheme, Menu::View, phrase("Light or dark theme"), ctrl(Key::T), kEndsGroup},
    {ZoomIn, Menu::View, phrase("Larger"), ctrl(Key::Plus)},
    {ZoomOut, Menu::View, phrase("Smaller"), ctrl(Key::Minus)},
    {ZoomReset, Menu::View, phrase("Normal size"), ctrl(Key::Digit0), kEndsGroup},
    {TextZoomIn, Menu::View, phrase("Larger source text"), ctrl_shift(Key::RightBracket)},
    {TextZoomOut, Menu::View, phrase("Smaller source text"), ctrl_shift(Key::LeftBracket)},
    {TextZoomReset, Menu::View, phrase("Normal source text"), kNoKey},

    {ToggleStages, Menu::Panels, phrase("Stages"), kNoKey},
    {ToggleScreen, Menu::Panels, phrase("Screen"), kNoKey},
    {ToggleRegisters, Menu::Panels, phrase("Registers"), kNoKey},
    {ToggleMemory, Menu::Panels, phrase("Memory"), kNoKey},
    {ToggleOutput, Menu::Panels, phrase("Output"), kNoKey},
    {ToggleVariables, Menu::Panels, phrase("Variables"), kNoKey},
    {ToggleStack, Menu::Panels, phrase("Calls"), kNoKey},
    {ToggleLevels, Menu::Panels, phrase("Levels"), kNoKey, kEndsGroup},
    {ShowAllPanels, Menu::Panels, phrase("Show all"), kNoKey},
    {ResetLayout, Menu::Panels, phrase("Reset the panes"), kNoKey},

    // Each in its own language, for whoever cannot read the other.
    {SpeakEnglish, Menu::Language, phrase("English"), kNoKey},
    {SpeakRussian, Menu::Language, phrase("Русский"), kNoKey},

    {ShowReference, Menu::Help, phrase("Reference"), shift(Key::F1)},
    {ShowShortcuts, Menu::Help, phrase("Shortcuts"), plain(Key::F1)},
});

static_assert(kActions.size() == static_cast<std::size_t>(ShowShortcuts) + 1 &&
              std::ranges::is_sorted(kActions, {}, &ActionInfo::action));

}  // namespace

std::span<const ActionInfo> all_actions() {
    return kActions;
}

const ActionInfo& info(Action action) {
    return kActions[static_cast<std::size_t>(action)];
}

Phrase name_of(Menu menu) {
    constexpr std::array kNames{phrase_in("menu", "File"),     phrase_in("menu", "Edit"),
                                phrase_in("menu", "Run"),      phrase_in("menu", "Level"),
                                phrase_in("menu", "View"),     phrase_in("menu", "Panels"),
                                phrase_in("menu", "Language"), phrase_in("menu", "Help")};
    return kNames[static_cast<std::size_t>(menu)];
}

std::optional<Action> action_for(KeyStroke stroke) {
    if (stroke == kNoKey) return std::nullopt;
    if (stroke == ctrl_shift(Key::Z)) return Redo;
    const auto found = std::ranges::find(kActions, stroke, &ActionInfo::shortcut);
    return found == kActions.end() ? std::nullopt : std::optional(found->action);
}

std::array<std::vector<Shortcut>, 3> shortcut_columns() {
    std::array<std::vector<Shortcut>, 3> columns;
    for (const ActionInfo& entry : kActions) {
        if (entry.shortcut == kNoKey) continue;
        const int column = entry.menu <= Menu::Edit ? 0 : entry.menu <= Menu::Level ? 1 : 2;
        columns[column].push_back({entry.label, verbatim(name_of(entry.shortcut))});
    }
    columns[2].insert(columns[2].end(), {{},
                                         {say("Play a running game"), say("Arrows, Z, X")},
                                         {say("Back to the editor"), verbatim("Esc")},
                                         {say("Indent, unindent"), verbatim("Tab, Shift+Tab")},
                                         {say("Size of the source text"), say("Ctrl+wheel")},
                                         {say("Change a value"), say("Double click")},
                                         {say("Who wrote this? Watch it"), say("Right click")}});
    return columns;
}

}  // namespace iskra::desktop
