// The bytes and cycles of every level and switch, side by side.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "workbench/session.hpp"

namespace iskra::workbench {

struct LevelRow {
    std::string name{};
    bool is_chosen = false;
    bool is_switch = false;  // It is -O0 with one `--enable` switch.
    bool is_on = false;      // That switch, in the chosen options.
    int bytes = 0;           // 0 if no code was made, or not yet.
    bool fits = false;
    std::uint64_t cycles = 0;
    std::string cycles_text{};  // "1,744", or what kept the run from giving a figure.
    std::string remark{};
    ognivo::Options on_click{};  // For `command::SetOptions`.
};

/// For an Ognivo program always the same rows, with or without figures. Otherwise none.
[[nodiscard]] std::vector<LevelRow> levels_view(const Session& session);

/// What stands below the rows, in two short lines at most: what to do about missing figures, and
/// what several switches make together.
[[nodiscard]] std::string levels_note(const Session& session);

}  // namespace iskra::workbench
