// What each command does to a session's state.
#pragma once

#include <optional>

#include "workbench/state/state.hpp"

namespace iskra::workbench {

/// Checks the command first, since it may have come as JSON: a refused one changes nothing.
[[nodiscard]] std::optional<Failure> obey(const Command& command, State& state);

}  // namespace iskra::workbench
