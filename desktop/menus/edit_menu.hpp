// The Edit menu.
#pragma once

#include "desktop/actions.hpp"
#include "desktop/desk.hpp"

namespace iskra::desktop {

void perform_edit(Desk& desk, Action action);

/// Undo, the clipboard and selecting also work on the one line of a dialog or of the input field.
[[nodiscard]] bool works_on_any_text(Action action);

/// The text that typing would change now. May be null.
[[nodiscard]] TextBuffer* field_of(Desk& desk);

}  // namespace iskra::desktop
