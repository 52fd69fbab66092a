// What a key means, under any layout.
#pragma once

#include <cstdint>
#include <string>

#include "common/isa.hpp"

namespace iskra::desktop {

/// The values are USB scancodes, which are also SDL's. The names are those of a US keyboard.
// clang-format off
enum class Key : std::uint16_t {
    None = 0,
    A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
    Enter, Escape, Backspace, Tab, Space, Minus, Plus,
    LeftBracket, RightBracket,
    Slash = 56,
    F1 = 58, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Home = 74, PageUp, Delete, End, PageDown, Right, Left, Down, Up,
    KeypadSlash = 84,
    KeypadMinus = 86, KeypadPlus, KeypadEnter,
    Keypad1, Keypad2, Keypad3, Keypad4, Keypad5, Keypad6, Keypad7, Keypad8, Keypad9, Keypad0,
    KeypadPoint,
};
// clang-format on

struct KeyStroke {
    Key key = Key::None;
    bool ctrl = false;
    bool shift = false;

    bool operator==(const KeyStroke&) const = default;
};

/// A key going down, as the window system reports it.
struct KeyPress {
    /// A key that types a character is named by its place. Any other is named by what the layout
    /// makes of it: Escape, for a Caps Lock that was remapped so.
    KeyStroke stroke{};
    char32_t symbol = 0;  // The character on the key, without Shift; 0 for none.
    bool is_layout_latin = false;
    bool has_num_lock = false;
    bool is_repeat = false;
};

/// The shortcut or the editing key that a press means. Under a Latin layout (German, Dvorak) Ctrl+Z
/// is on the key marked Z. Under any other (Russian) no key is, and the place counts.
[[nodiscard]] KeyStroke meaning_of(const KeyPress& press);

/// "Ctrl+Shift+S"; empty for no key.
[[nodiscard]] std::string name_of(KeyStroke stroke);

/// The bit of the KEYS port that a key drives, or 0. Z and X are both the keys so marked, which
/// the manual names, and the two in their US places, which lie side by side under every layout.
[[nodiscard]] Byte machine_key(const KeyPress& press);

}  // namespace iskra::desktop
