// The Run menu, and the questions that lead to a session's commands.
#pragma once

#include "desktop/actions.hpp"
#include "desktop/desk.hpp"

namespace iskra::desktop {

void perform_run(Desk& desk, Action action);

/// Flips a bit, or asks for a byte's new value.
void change_value(Desk& desk, const workbench::Subject& subject);

}  // namespace iskra::desktop
