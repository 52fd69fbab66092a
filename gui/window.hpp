// The debugger's window (library iskra::gui, which exists only when ISKRA_GUI is on).
#pragma once

#include <optional>

#include "common/result.hpp"
#include "desktop/launch.hpp"

namespace iskra::gui {

/// Opens the window, and returns when the user closes it. Fails if a file cannot be read, there is
/// no display, or nothing can be drawn. A source with errors is no failure: the editor shows them.
/// A signal to end, or the loss of the display, ends the process once unsaved text is kept.
[[nodiscard]] std::optional<Failure> run_window(const desktop::Launch& launch);

}  // namespace iskra::gui
