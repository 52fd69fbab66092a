#include <algorithm>

#include "desktop/menus/run_menu.hpp"
#include "tests/desktop/user.hpp"
#include "tests/support/catch.hpp"
#include "workbench/views/levels.hpp"
#include "workbench/views/machine.hpp"
#include "workbench/views/values.hpp"

using namespace iskra;
using namespace iskra::test;
using namespace iskra::desktop;
using namespace iskra::workbench;
using namespace std::chrono_literals;
using enum Action;

namespace {

constexpr const char* kCounting = "i = 0\nwhile i < 5:\n    print(i)\n    i = i + 1\n";

void move_to_line(User& user, int line) {
    user.desk->go_to({0, line});
}

LevelRow level_named(const User& user, const std::string& name) {
    const std::vector<LevelRow> levels = levels_view(user.desk->session());
    const auto found = std::ranges::find(levels, name, &LevelRow::name);
    REQUIRE(found != levels.end());
    return *found;
}

}  // namespace

TEST_CASE("a program opens paused at its first line and steps both ways") {
    User user(kCounting);
    CHECK(user.title() == "demo.py: paused at line 1, cycle 0 - Iskra-8");
    for (int step = 0; step < 3; ++step) user.run(StepOver);
    CHECK(user.desk->cursor_line().line == 4);
    CHECK(user.output() == "0\n");
    user.run(StepLineBack);
    CHECK_THAT(user.title(), contains("paused at line 3"));
    CHECK(user.output().empty());
}

TEST_CASE("a breakpoint stays on its statement when a line is typed above it") {
    User user(kCounting);
    move_to_line(user, 3);
    user.run(ToggleBreakpoint);
    move_to_line(user, GENERATE(1, 3));  // Also in front of the statement itself.
    user.type("print(9)\n");
    user.run(RunOrPause);
    CHECK_THAT(user.title(), contains("breakpoint at line 4"));
    CHECK(user.output() == "9\n");
}

TEST_CASE("a breakpoint stays on its statement when the file is reloaded") {
    User user(kCounting);
    move_to_line(user, 3);
    user.run(ToggleBreakpoint);
    user.folder.write("demo.py", std::string("# one\r\n# two\r\n") + kCounting);
    user.wait(1s);
    user.run(RunOrPause);
    CHECK_THAT(user.title(), contains("breakpoint at line 5"));
}

TEST_CASE("a condition is checked when it is typed and holds in both directions") {
    User user(kCounting);
    move_to_line(user, 3);
    user.run(EditCondition);
    user.type("j == 3\n");
    REQUIRE(user.desk->dialogs.current() != nullptr);
    user.type("i == 3\n");
    user.run(RunOrPause);
    CHECK(user.output() == "0\n1\n2\n");
    user.run(RunOrPause);
    CHECK_THAT(user.title(), contains("halted"));
    user.run(RunBack);
    CHECK(user.output() == "0\n1\n2\n");
}

TEST_CASE("a run asked for in the middle of typing is of the new text") {
    User user("");
    type_text(*user.desk, "print(42)");
    user.run(RunOrPause);
    CHECK(user.output() == "42\n");
}

TEST_CASE("a program with an error does not run as the one before") {
    User user("print(1)\n");
    user.type("x = = 2\n");
    CHECK(user.title() == "*demo.py: 1 error - Iskra-8");
    user.run(RunOrPause);
    CHECK(user.output().empty());
    CHECK(user.desk->run().line.line == 0);
    user.run(NextProblem);
    CHECK(user.desk->cursor_line().line == 1);
}

TEST_CASE("editing a comment keeps the place in the run") {
    User user(kCounting);
    user.run(StepOver);
    user.press(Key::End);
    user.type("  # why");
    CHECK_THAT(user.title(), contains("paused at line 2"));
}

TEST_CASE("reset forgets typed input and restarts given input") {
    Launch launch = User::literal();
    launch.setup.input = {4};
    User user("print(read())\nprint(read() + read())\n", launch);
    user.run(RunOrPause);
    CHECK_THAT(user.title(), contains("waiting for input"));
    user.type("256\n");
    CHECK_THAT(english(user.desk->notice), contains("0 to 255"));
    user.type("5\n6\n");
    CHECK(user.output() == "4\n11\n");
    CHECK(level_named(user, "-O0").cycles == user.desk->run().cycle);

    user.run(Reset);
    user.run(RunOrPause);
    CHECK_THAT(user.title(), contains("waiting for input"));
    user.type("1, 2\n");
    CHECK(user.output() == "4\n3\n");
    CHECK(!user.desk->project.shown()->is_unsaved());
}

TEST_CASE("a fault is a problem at its line") {
    User user("x = 0\nprint(1)\nassert x\n");
    user.run(RunOrPause);
    CHECK_THAT(user.title(), contains("trap at line 3"));
    CHECK_THAT(problems_view(user.desk->session()).front().message, contains("assertion failed"));
}

TEST_CASE("the slider paces a run and can pause an endless one") {
    User user("while 0 < 1:\n    x = 1\n");
    user.desk->send(command::SetSpeed{3});  // 10 cycles a second.
    user.run(RunOrPause);
    user.wait(2s);
    CHECK(user.desk->run().cycle == 21);
    user.desk->send(command::SetSpeed{kFastestSpeed});
    user.desk->tick(Clock::now() + 1h);
    CHECK(user.desk->run().cycle > 1000);
    perform(*user.desk, RunOrPause);
    CHECK(!user.desk->run().is_running);
}

TEST_CASE("a game gets the keys and a tap between frames counts for the next") {
    User user("while True:\n    print(keys())\n    frame(60)\n");
    user.desk->send(command::SetSpeed{9});
    user.run(RunOrPause);
    user.wait(500ms);
    user.press(Key::Z);
    user.type("z");
    user.wait(2s);
    CHECK(user.output() == "0\n16\n0\n");
    CHECK(!user.desk->project.shown()->is_unsaved());
    user.press(Key::Escape);
    CHECK(user.desk->focus() == Focus::Editor);
}

TEST_CASE("a value is changed and then traced to its writer") {
    User user("x = 1\ny = 2\nplot(x, y)\nprint(x)\n");
    user.run(StepOver);
    change_value(*user.desk, variables_view(user.desk->session()).rows.front().subject);
    user.type("0x05\n");
    user.run(RunOrPause);
    CHECK(user.output() == "5\n");
    user.desk->send(command::FindWriter{pixel_at(5, 2)});
    user.wait();
    CHECK_THAT(user.title(), contains("paused at line 3"));
}

TEST_CASE("the levels are compared side by side") {
    User user(contents_of(project_path("programs/sierpinski.py")));
    CHECK(level_named(user, "-O0").bytes == 119);
    CHECK(level_named(user, "-O0").cycles_text == "3,210");
    CHECK(level_named(user, "-O1").bytes == 79);
    CHECK(level_named(user, "-O1").cycles == 1744);

    for (const char* name : {"fold", "peephole", "registers"}) {
        user.desk->send(command::SetOptions{level_named(user, name).on_click});
        user.wait();
    }
    CHECK(levels_note(user.desk->session()) == "Together: 79 bytes; cycles: 1,744.");
    CHECK(memory_view(user.desk->session()).size == 79);
}

TEST_CASE("stepping follows a call into a linked assembly file") {
    User user("def twice(a): ...\nprint(twice(4))\n");
    user.folder.write("helpers.asm", "twice: ADD R0, R0\n       RET\n");
    user.run(LinkAssembly);
    user.type("helpers.asm\n");
    user.run(StepInto);
    CHECK_THAT(user.title(), contains("paused at line 1 of helpers.asm"));
    CHECK(user.desk->project.shown()->title() == "helpers.asm");
    user.run(RunOrPause);
    CHECK(user.output() == "8\n");
}

TEST_CASE("the language is chosen in the menu and outranks the environment but not the option") {
    User user(kCounting);
    perform(*user.desk, SpeakRussian);
    CHECK(user.title() == "demo.py: пауза на строке 1, такт 0 — Искра-8");
    CHECK(is_checked(*user.desk, user.desk->run(), SpeakRussian));

    const std::string path = user.state.path("workbench.json");
    REQUIRE(!save_settings(user.desk->settings, path));
    user.settings = load_settings(path);
    const std::vector paths{user.folder.path("demo.py")};
    user.start(paths, {.language = Language::English});
    CHECK(user.desk->language() == Language::Russian);
    user.start(paths, {.language = Language::English, .is_language_given = true});
    CHECK(user.desk->language() == Language::English);
    CHECK(user.desk->settings.language == Language::Russian);

    user.settings = {};
    user.start(paths, {.language = Language::Russian});
    CHECK(user.desk->language() == Language::Russian);
    CHECK(!user.desk->settings.language);
}

TEST_CASE("a breakpoint in an included file follows that file") {
    User user("");
    user.folder.write("a.inc", "NOP\n");
    user.folder.write("b.inc", "NOP\nNOP\n");
    user.open({user.folder.write("main.asm", ".include \"b.inc\"\nHLT\n")});
    user.desk->go_to({1, 2});
    user.run(ToggleBreakpoint);
    user.desk->go_to({0, 1});
    user.type(".include \"a.inc\"\n");
    user.folder.write("b.inc", "; moved\nNOP\nNOP\n");
    user.wait(1s);
    user.run(RunOrPause);
    CHECK_THAT(user.title(), contains("breakpoint at line 3 of b.inc"));
}

TEST_CASE("a game has the keys although it stops at once") {
    User user("while True:\n    k = keys()\n    plot(k, 1)\n    frame(1)\n");
    move_to_line(user, 3);
    user.run(ToggleBreakpoint);
    user.run(RunOrPause);
    CHECK_THAT(user.title(), contains("breakpoint at line 3"));
    user.type("z");
    CHECK(!user.desk->project.shown()->is_unsaved());
}

TEST_CASE("stepping as written brings up the IR and counts steps until a level is chosen") {
    User user(kCounting);
    const auto is_on = [&](Action action) {
        return is_checked(*user.desk, user.desk->run(), action);
    };
    user.run(PreviousStage);
    user.run(StepAsWritten);
    CHECK(user.title() == "demo.py: paused at line 1, step 0 - Iskra-8");
    CHECK(user.desk->stage_tab == StageTab::Ir);
    CHECK((is_on(StepAsWritten) && !is_on(LevelO0)));
    user.run(GENERATE(StepAsWritten, LevelO0));
    CHECK(user.title() == "demo.py: paused at line 1, cycle 0 - Iskra-8");
    CHECK(user.desk->stage_tab == StageTab::Disassembly);
    CHECK((!is_on(StepAsWritten) && is_on(LevelO0)));
}

TEST_CASE("the margin's measure is a setting") {
    User user(kCounting);
    user.run(SwitchMargin);
    user.settings = user.desk->settings;
    user.start({user.folder.path("demo.py")});
    CHECK(user.desk->run().margin == Measure::Bytes);
    user.run(SwitchMargin);
    CHECK(user.desk->settings.margin == Measure::Cycles);
}

TEST_CASE("F5 among the examples runs the chosen one as their dialog says") {
    User user("");
    user.run(OpenExample);
    user.run(RunOrPause);
    CHECK_THAT(user.title(), contains("sierpinski.py: halted"));
}
