// What the window remembers between runs, as JSON (format 1) in the user's configuration folder.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/result.hpp"
#include "workbench/commands.hpp"
#include "workbench/numbers.hpp"

namespace iskra::desktop {

inline constexpr int kLeastZoom = 50;  // Per cent.
inline constexpr int kMostZoom = 300;

/// In a window that is smaller at 100%, the panels keep their size, and scroll.
inline constexpr int kLeastWidth = 1000;
inline constexpr int kLeastHeight = 560;

/// Where the dividers stand, each as a share of the space that it divides.
struct Panes {
    static constexpr float kLeast = 0.1F;
    static constexpr float kMost = 0.9F;

    float code = 0.685F;      // Everything else | the machine.
    float upper = 0.655F;     // Source and stages, over the lower row.
    float source = 0.53F;     // Source | stages.
    float screen = 0.40F;     // Screen and registers, over memory.
    float output = 0.235F;    // Output | the rest of the lower row.
    float variables = 0.29F;  // Variables | stack and levels.
    float stack = 0.42F;      // Stack | levels.

    bool operator==(const Panes&) const = default;
};

/// Those that can be hidden, which the source cannot.
enum class Panel : std::uint8_t {
    Stages,
    Screen,
    Registers,
    Memory,
    Output,
    Variables,
    Stack,
    Levels
};

/// A program's files by their absolute paths: the main one or the image, then any linked ones.
using ProgramPaths = std::vector<std::string>;

inline constexpr std::size_t kMostRecentPrograms = 10;

struct Settings {
    bool dark = true;
    int zoom = 100;
    int width = 1280;  // Of the window.
    int height = 720;
    int speed = workbench::kFastestSpeed;
    workbench::Base base = workbench::Base::Decimal;
    bool heat_map = true;
    Panes panes{};
    std::optional<Language> language{};  // Once it has been chosen in the menu.
    int text_zoom = 100;                 // Of the source text, on top of `zoom`.
    std::set<Panel> hidden{};
    std::vector<ProgramPaths> recent{};  // The latest first.
    workbench::Measure margin = workbench::Measure::Cycles;

    bool operator==(const Settings&) const = default;
};

/// Whatever is missing, damaged or out of range gets its default.
[[nodiscard]] Settings parse_settings(std::string_view json);
[[nodiscard]] Settings load_settings(const std::string& path);

[[nodiscard]] std::optional<Failure> save_settings(const Settings& settings,
                                                   const std::string& path);

/// Puts a program first among the recent ones, in place of any with the same main file.
void remember(Settings& settings, const ProgramPaths& program);

/// The window's width or height once the zoom has changed. It grows with the zoom, but shrinks no
/// further than its `standard` length at the new zoom, since the screen may have stopped it
/// growing.
[[nodiscard]] int length_after_zoom(int length, int standard, int old_zoom, int new_zoom);

/// The next size in the usual series 100, 110, 125, 150... per cent, upwards or downwards.
[[nodiscard]] int zoom_in(int zoom);
[[nodiscard]] int zoom_out(int zoom);

}  // namespace iskra::desktop
