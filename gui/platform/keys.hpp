// SDL's key events, in the workbench's terms.
#pragma once

#include "workbench/keyboard.hpp"

struct SDL_KeyboardEvent;

namespace iskra::gui {

[[nodiscard]] workbench::KeyPress to_key_press(const SDL_KeyboardEvent& event);

}  // namespace iskra::gui
