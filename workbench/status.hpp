// The workbench's state in words, for the status bar and the window's title.
#pragma once

#include <cstdint>
#include <string>

#include "workbench/workbench.hpp"

namespace iskra::workbench {

enum class Mood : std::uint8_t { Calm, Busy, Bad };

struct State {
    std::string text{};  // "paused at line 3", "2 errors"
    Mood mood = Mood::Calm;
};

[[nodiscard]] State state_of(const Workbench& bench);

/// "*demo.py: paused at line 3, cycle 12 - Iskra-8". An open dialog's title replaces the state.
[[nodiscard]] std::string window_title(const Workbench& bench);

}  // namespace iskra::workbench
