// The Edit menu.
#pragma once

#include "desktop/actions.hpp"
#include "desktop/desk.hpp"

namespace iskra::desktop {

void perform_edit(Desk& desk, Action action);

/// Undo, the clipboard and selecting also work on every field of one line.
[[nodiscard]] bool works_on_any_text(Action action);

/// The text that typing would change now. May be null.
[[nodiscard]] TextBuffer* field_of(Desk& desk);

/// Sends the keys to the shown document, and not to the find bar.
void focus_text(Desk& desk);

/// Whether the list of completions is open in the shown document, and keys go there.
[[nodiscard]] bool shows_offers(const Desk& desk);

}  // namespace iskra::desktop
