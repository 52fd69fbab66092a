// Doing what a menu, a button or a shortcut asks for.
#pragma once

#include "desktop/actions.hpp"
#include "desktop/desk.hpp"

namespace iskra::desktop {

/// One that needs the program waits until the latest text is built.
void perform(Desk& desk, Action action);

/// `run` is `desk.run()`, which a frame makes once for all its buttons.
[[nodiscard]] bool is_enabled(const Desk& desk, const workbench::RunView& run, Action action);
[[nodiscard]] bool is_checked(const Desk& desk, const workbench::RunView& run, Action action);

/// The action that hides a panel or shows it, whose label is the panel's name.
[[nodiscard]] Action toggle_of(Panel panel);

}  // namespace iskra::desktop
