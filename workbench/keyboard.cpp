#include "workbench/keyboard.hpp"

#include "emulator/devices.hpp"

namespace iskra::workbench {
namespace {

int distance(Key from, Key to) {
    return static_cast<int>(to) - static_cast<int>(from);
}

std::string name_of(Key key) {
    if (key >= Key::A && key <= Key::Z) return {static_cast<char>('A' + distance(Key::A, key))};
    if (key >= Key::Digit1 && key <= Key::Digit0) {
        return std::to_string((1 + distance(Key::Digit1, key)) % 10);
    }
    if (key >= Key::F1 && key <= Key::F12) {
        return 'F' + std::to_string(1 + distance(Key::F1, key));
    }
    switch (key) {
        case Key::Minus: return "Minus";
        case Key::Plus: return "Plus";
        case Key::LeftBracket: return "[";
        case Key::RightBracket: return "]";
        case Key::Slash: return "/";
        case Key::Tab: return "Tab";
        case Key::PageUp: return "PgUp";
        case Key::PageDown: return "PgDn";
        default: return "";
    }
}

}  // namespace

KeyStroke meaning_of(const KeyPress& press) {
    KeyStroke stroke = press.stroke;
    if (press.symbol >= 'a' && press.symbol <= 'z') {
        stroke.key = static_cast<Key>(static_cast<char32_t>(Key::A) + press.symbol - 'a');
    }
    if (stroke.key == Key::KeypadEnter) stroke.key = Key::Enter;
    if (stroke.key == Key::KeypadMinus || press.symbol == '-') stroke.key = Key::Minus;
    if (stroke.key == Key::KeypadPlus || press.symbol == '+') stroke.key = Key::Plus;
    if (stroke.key == Key::Plus) stroke.shift = false;  // Many layouts need Shift to type it.
    return stroke;
}

std::string name_of(KeyStroke stroke) {
    return std::string(stroke.ctrl ? "Ctrl+" : "") + (stroke.shift ? "Shift+" : "") +
           name_of(stroke.key);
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

}  // namespace iskra::workbench
