#include "gui/platform/keys.hpp"

#include <optional>

#include <SDL.h>

namespace iskra::gui {
namespace {

using desktop::Key;

// A key code is a character, or else the scancode of the key whose job it does, with a flag.
std::optional<Key> job_of(SDL_Keycode code) {
    switch (code) {
        case SDLK_RETURN: return Key::Enter;
        case SDLK_ESCAPE: return Key::Escape;
        case SDLK_BACKSPACE: return Key::Backspace;
        case SDLK_TAB: return Key::Tab;
        case SDLK_DELETE: return Key::Delete;
        default:
            if ((code & SDLK_SCANCODE_MASK) == 0) return std::nullopt;
            return static_cast<Key>(code & ~SDLK_SCANCODE_MASK);
    }
}

}  // namespace

desktop::KeyPress to_key_press(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& key = event.keysym;
    const std::optional<Key> job = job_of(key.sym);
    // Ctrl with Alt is how Windows keyboards say AltGr, which types a character.
    const bool ctrl = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
    return {
        .stroke = {job.value_or(static_cast<Key>(key.scancode)), ctrl, (key.mod & KMOD_SHIFT) != 0},
        .symbol = job ? 0 : static_cast<char32_t>(key.sym),
        .is_layout_latin = SDL_GetScancodeFromKey(SDLK_a) != SDL_SCANCODE_UNKNOWN,
        .has_num_lock = (key.mod & KMOD_NUM) != 0,
        .is_repeat = event.repeat != 0};
}

}  // namespace iskra::gui
