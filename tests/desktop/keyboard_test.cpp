#include "desktop/keyboard.hpp"

#include <optional>
#include <tuple>

#include "emulator/devices.hpp"
#include "tests/desktop/user.hpp"
#include "tests/support/catch.hpp"
#include "workbench/views/machine.hpp"

using namespace iskra;
using namespace iskra::test;
using namespace iskra::desktop;
using namespace iskra::workbench;

namespace {

constexpr bool kLatin = true;
constexpr bool kNotLatin = false;
constexpr bool kShift = true;

std::optional<Action> with_ctrl(bool is_latin, Key place, char32_t symbol, bool shift = false) {
    return action_for(meaning_of({{place, true, shift}, symbol, is_latin}));
}

}  // namespace

TEST_CASE("under a Latin layout a shortcut is on the key so marked and on no other") {
    // Dvorak
    CHECK(with_ctrl(kLatin, Key::X, 'q') == Action::Quit);
    CHECK(!with_ctrl(kLatin, Key::Q, '\''));
    CHECK(!with_ctrl(kLatin, Key::Z, ';'));
    CHECK(!with_ctrl(kLatin, Key::E, '.'));
    CHECK(with_ctrl(kLatin, Key::Minus, '[') == Action::Slower);
    CHECK(with_ctrl(kLatin, Key::Plus, ']') == Action::Faster);
    CHECK(with_ctrl(kLatin, Key::LeftBracket, '/') == Action::ToggleComment);
    CHECK(with_ctrl(kLatin, Key::RightBracket, '=', kShift) == Action::ZoomIn);
    // German, whose key before Backspace is a dead one.
    CHECK(with_ctrl(kLatin, Key::Y, 'z') == Action::Undo);
    CHECK(with_ctrl(kLatin, Key::Y, 'z', kShift) == Action::Redo);
    CHECK(with_ctrl(kLatin, Key::RightBracket, '+') == Action::ZoomIn);
    CHECK(with_ctrl(kLatin, Key::Slash, '-') == Action::ZoomOut);
    CHECK(!with_ctrl(kLatin, Key::Plus, 0));
    // French
    CHECK(with_ctrl(kLatin, Key::Q, 'a') == Action::SelectAll);
    CHECK(with_ctrl(kLatin, Key::A, 'q') == Action::Quit);
}

TEST_CASE("digits that need Shift still choose the level") {
    CHECK(with_ctrl(kLatin, Key::Digit2, U'é') == Action::LevelO1);
    CHECK(with_ctrl(kLatin, Key::Digit2, U'é', kShift) == Action::LevelO1);
    CHECK(with_ctrl(kLatin, Key::Minus, ')') == Action::ZoomOut);
    CHECK(with_ctrl(kLatin, Key::Digit1, '+') == Action::ZoomIn);  // Czech
    CHECK(with_ctrl(kLatin, Key::Digit1, '+', kShift) == Action::LevelO0);
}

TEST_CASE("under any other layout a shortcut is in its US place") {
    CHECK(with_ctrl(kNotLatin, Key::O, U'щ') == Action::Open);
    CHECK(with_ctrl(kNotLatin, Key::LeftBracket, U'х') == Action::Slower);
    CHECK(with_ctrl(kNotLatin, Key::Slash, '.') == Action::ToggleComment);
    CHECK(with_ctrl(kNotLatin, Key::Q, '/') == Action::Quit);  // Hebrew
}

TEST_CASE("a key that was remapped to a character loses its old job") {
    CHECK(meaning_of({{Key::Backspace}, '\\', GENERATE(kLatin, kNotLatin)}).key == Key::None);
}

TEST_CASE("the keypad does what its keys say") {
    const auto meaning = [](Key key, bool has_num_lock) {
        return meaning_of({.stroke = {key}, .has_num_lock = has_num_lock}).key;
    };
    using enum Key;
    for (const auto& [key, unlocked, locked] : {std::tuple{KeypadEnter, Enter, Enter},
                                                {KeypadPlus, Plus, Plus},
                                                {KeypadMinus, Minus, Minus},
                                                {KeypadSlash, Slash, Slash},
                                                {KeypadPoint, Delete, None},
                                                {Keypad1, End, Digit1},
                                                {Keypad2, Down, Digit2},
                                                {Keypad3, PageDown, Digit3},
                                                {Keypad4, Left, Digit4},
                                                {Keypad5, None, Digit5},
                                                {Keypad6, Right, Digit6},
                                                {Keypad7, Home, Digit7},
                                                {Keypad8, Up, Digit8},
                                                {Keypad9, PageUp, Digit9},
                                                {Keypad0, None, Digit0}}) {
        CHECK(meaning(key, false) == unlocked);
        CHECK(meaning(key, true) == locked);
    }
}

TEST_CASE("a game takes Z and X by their marks and by their places and the keypad's arrows") {
    CHECK(machine_key({{Key::Y}, 'z', kLatin}) == key::kA);
    CHECK(machine_key({{Key::Z}, 'y', kLatin}) == key::kA);
    CHECK(machine_key({{Key::Z}, 'x', kLatin}) == key::kB);
    CHECK(machine_key({{Key::X}, U'ч', kNotLatin}) == key::kB);
    CHECK(machine_key({{Key::Y}, 'y', kLatin}) == 0);
    CHECK(machine_key({.stroke = {Key::Keypad8}, .has_num_lock = true}) == key::kUp);
}

TEST_CASE("a game's key is held until the last key that drives it is released") {
    User user("");
    user.run(Action::SwitchFocus);
    press_key(*user.desk, {{Key::Y}, 'z', kLatin});
    press_key(*user.desk, {{Key::Z}, 'y', kLatin});
    release_key(*user.desk, Key::Z);
    CHECK(screen_view(user.desk->session()).held_keys == key::kA);
    release_key(*user.desk, Key::Y);
    CHECK(screen_view(user.desk->session()).held_keys == 0);
}
