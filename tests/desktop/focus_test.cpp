// Keys that are meant for the program never reach its source.
#include "tests/desktop/user.hpp"
#include "tests/support/catch.hpp"

using namespace iskra::test;
using namespace iskra::desktop;
using namespace std::chrono_literals;
using enum Action;

namespace {

// As the window system repeats a held key: the press, and then its text.
void repeat_z(User& user) {
    press_key(*user.desk, {.stroke = {Key::Z}, .is_repeat = true});
    type_text(*user.desk, "z");
}

}  // namespace

TEST_CASE("a number typed after the last read stays out of the source") {
    // The program halts, faults, or ends its step.
    const auto [source, motion] = GENERATE(std::pair{"print(read())\n", RunOrPause},
                                           std::pair{"assert read() == 0\n", RunOrPause},
                                           std::pair{"x = read()\nprint(x)\n", StepOver});
    User user(source);
    user.run(motion);
    user.type("5\n6\n");
    user.press(Key::Backspace);
    user.clipboard = "7";
    user.run(Paste);
    user.type("8");
    CHECK(user.text().contents() == source);
    CHECK(english(user.desk->notice) == "the program is not reading now");

    user.press(Key::Escape);
    user.type("#");
    CHECK(user.desk->project.shown()->is_unsaved());
}

TEST_CASE("a command of the editor takes the keys back from a program that has ended") {
    User user("print(read())\n");
    user.run(RunOrPause);
    user.type("5\n");
    user.run(SelectAll);
    user.type("pass");
    CHECK(user.text().contents() == "pass");
}

TEST_CASE("a game has the keys again after a question and keeps them when it is over") {
    User user("n = read()\nwhile keys() != n:\n    frame(1)\nprint(n)\n");
    user.run(RunOrPause);
    user.type("16\n");
    user.press(Key::Z);
    user.wait(1s);
    CHECK(user.output() == "16\n");
    user.type("zx\n");
    CHECK(!user.desk->project.shown()->is_unsaved());
}

TEST_CASE("a key that is held when the focus moves does not repeat into the new place") {
    User user("while not keys():\n    frame(1)\nprint(read())\n");
    user.run(RunOrPause);
    press_key(*user.desk, {{Key::Z}});
    user.wait(1s);
    REQUIRE(user.desk->focus() == Focus::Input);
    repeat_z(user);
    CHECK(user.desk->input_field.contents().empty());

    user.desk->set_focus(Focus::Editor);  // A click in the source.
    repeat_z(user);
    CHECK(!user.desk->project.shown()->is_unsaved());
    user.press(Key::Z);
    repeat_z(user);
    CHECK(user.desk->project.shown()->is_unsaved());
}
