// SDL's key events, in the desk's terms.
#pragma once

#include "desktop/keyboard.hpp"

struct SDL_KeyboardEvent;

namespace iskra::gui {

[[nodiscard]] desktop::KeyPress to_key_press(const SDL_KeyboardEvent& event);

}  // namespace iskra::gui
