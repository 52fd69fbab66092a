// The debugger's window (library iskra::gui, which exists only when ISKRA_GUI is on).
#pragma once

#include <optional>

#include "common/result.hpp"
#include "workbench/launch.hpp"

namespace iskra::gui {

/// Opens the window, and returns when the user closes it. Fails, having opened nothing, if a file
/// cannot be read or there is no display. A source with errors is no failure: the editor shows
/// them.
[[nodiscard]] std::optional<Failure> run_window(const workbench::Launch& launch);

}  // namespace iskra::gui
