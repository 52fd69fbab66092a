#include "desktop/keyboard.hpp"

#include <array>

#include "emulator/devices.hpp"

namespace iskra::desktop {
namespace {

int distance(Key from, Key to) {
    return static_cast<int>(to) - static_cast<int>(from);
}

bool is_digit_key(Key key) {
    return key >= Key::Digit1 && key <= Key::Digit0;
}

std::string name_of(Key key) {
    if (key >= Key::A && key <= Key::Z) return {static_cast<char>('A' + distance(Key::A, key))};
    if (is_digit_key(key)) return std::to_string((1 + distance(Key::Digit1, key)) % 10);
    if (key >= Key::F1 && key <= Key::F12) {
        return 'F' + std::to_string(1 + distance(Key::F1, key));
    }
    switch (key) {
        case Key::Minus: return "Minus";
        case Key::Plus: return "Plus";
        case Key::LeftBracket: return "[";
        case Key::RightBracket: return "]";
        case Key::Slash: return "/";
        case Key::Space: return "Space";
        case Key::Tab: return "Tab";
        case Key::PageUp: return "PgUp";
        case Key::PageDown: return "PgDn";
        default: return "";
    }
}

Key key_after(Key first, int count) {
    return static_cast<Key>(static_cast<int>(first) + count);
}

// Whether a US keyboard has a character there.
bool is_character_key(Key key) {
    return (key >= Key::A && key <= Key::Digit0) || (key >= Key::Space && key <= Key::Slash);
}

// None for a character that is in no shortcut.
Key key_marked(char32_t symbol) {
    if (symbol >= 'a' && symbol <= 'z') return key_after(Key::A, static_cast<int>(symbol - 'a'));
    if (symbol >= '1' && symbol <= '9') {
        return key_after(Key::Digit1, static_cast<int>(symbol - '1'));
    }
    switch (symbol) {
        case ' ': return Key::Space;
        case '0': return Key::Digit0;
        case '-': return Key::Minus;
        case '+':
        case '=': return Key::Plus;
        case '[': return Key::LeftBracket;
        case ']': return Key::RightBracket;
        case '/': return Key::Slash;
        default: return Key::None;
    }
}

// The key of the main block that does the same. Keys that are not on the keypad stay as they are.
Key twin_of(Key key, bool types_digits) {
    using enum Key;
    constexpr std::array kMoves{End, Down, PageDown, Left, None, Right, Home, Up, PageUp, None};
    if (key >= Keypad1 && key <= Keypad0) {
        const int index = distance(Keypad1, key);
        return types_digits ? key_after(Digit1, index) : kMoves[index];
    }
    switch (key) {
        case KeypadPoint: return types_digits ? None : Delete;
        case KeypadSlash: return Slash;
        case KeypadMinus: return Minus;
        case KeypadPlus: return Plus;
        case KeypadEnter: return Enter;
        default: return key;
    }
}

Key key_meant(const KeyPress& press) {
    const Key place = press.stroke.key;
    const Key marked = key_marked(press.symbol);
    if (!is_character_key(place)) {
        if (press.symbol != 0) return marked;
        return twin_of(place, press.has_num_lock && !press.stroke.shift);
    }
    if (!press.is_layout_latin) return place;

    // French and Czech keyboards have their digits in the usual places, but under Shift. SDL then
    // hides the minus sign of the French 6, so the key after 0 has to stand in for it.
    if (is_digit_key(place) && press.stroke.shift) return place;
    const bool is_in_top_row = is_digit_key(place) || place == Key::Minus;
    return marked == Key::None && is_in_top_row ? place : marked;
}

Byte machine_key(Key key) {
    switch (key) {
        case Key::Up: return key::kUp;
        case Key::Down: return key::kDown;
        case Key::Left: return key::kLeft;
        case Key::Right: return key::kRight;
        case Key::Z: return key::kA;
        case Key::X: return key::kB;
        default: return 0;
    }
}

}  // namespace

KeyStroke meaning_of(const KeyPress& press) {
    const Key key = key_meant(press);
    const bool may_need_shift = key == Key::Plus || is_digit_key(key);  // Just to be typed.
    return {key, press.stroke.ctrl, press.stroke.shift && !may_need_shift};
}

std::string name_of(KeyStroke stroke) {
    return std::string(stroke.ctrl ? "Ctrl+" : "") + (stroke.shift ? "Shift+" : "") +
           name_of(stroke.key);
}

Byte machine_key(const KeyPress& press) {
    if (const Byte meant = machine_key(key_meant(press))) return meant;
    // A game takes no digits, so the keypad's arrows work whatever Num Lock says.
    return machine_key(twin_of(press.stroke.key, /*types_digits=*/false));
}

}  // namespace iskra::desktop
