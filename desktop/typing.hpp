// Where a key goes: to a dialog, an action, the editor, the input field or the machine.
#pragma once

#include <string_view>

#include "desktop/desk.hpp"

namespace iskra::desktop {

void press_key(Desk& desk, const KeyPress& press);
void release_key(Desk& desk, Key key);
void type_text(Desk& desk, std::string_view text);

}  // namespace iskra::desktop
