// Keys by their place on the keyboard, so that shortcuts work under any layout.
#pragma once

#include <cstdint>
#include <string>

#include "common/isa.hpp"

namespace iskra::workbench {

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
    KeypadMinus = 86, KeypadPlus, KeypadEnter,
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
    KeyStroke stroke{};
    char32_t symbol = 0;  // What the layout has on the key, in lower case.
    bool is_repeat = false;
};

/// The shortcut that a press means. A layout that moves Latin letters (German, French) is
/// followed, so Ctrl+Z is on the key marked Z; under any other (Russian) the place counts.
[[nodiscard]] KeyStroke meaning_of(const KeyPress& press);

/// "Ctrl+Shift+S"; empty for no key.
[[nodiscard]] std::string name_of(KeyStroke stroke);

/// The bit of the KEYS port that a key drives, or 0.
[[nodiscard]] Byte machine_key(Key key);

}  // namespace iskra::workbench
