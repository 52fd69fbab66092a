#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/workbench/user.hpp"
#include "workbench/disassembly.hpp"
#include "workbench/output_rows.hpp"

using namespace iskra;
using namespace iskra::test;
using namespace iskra::workbench;
using namespace std::chrono_literals;
using enum Command;

namespace {

constexpr const char* kCounting = "i = 0\nwhile i < 5:\n    print(i)\n    i = i + 1\n";

void move_to_line(User& user, int line) {
    user.bench->go_to({0, line});
}

const Measurement& level_named(const User& user, const std::string& name) {
    const std::vector<Measurement>& levels = user.bench->builder().levels();
    const auto found =
        std::ranges::find_if(levels, [&](const Measurement& m) { return m.choice.name == name; });
    REQUIRE(found != levels.end());
    return *found;
}

}  // namespace

TEST_CASE("a program opens paused at its first line and steps both ways") {
    User user(kCounting);
    CHECK(user.title() == "demo.py: paused at line 1, cycle 0 - Iskra-8");
    for (int step = 0; step < 3; ++step) user.run(StepOver);
    CHECK(user.bench->cursor_line().line == 4);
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
    REQUIRE(user.bench->dialogs().current() != nullptr);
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
    user.bench->type("print(42)");
    user.run(RunOrPause);
    CHECK(user.output() == "42\n");
}

TEST_CASE("a program with an error does not run as the one before") {
    User user("print(1)\n");
    user.type("x = = 2\n");
    CHECK(user.title() == "*demo.py: 1 error - Iskra-8");
    user.run(RunOrPause);
    CHECK(user.output().empty());
    CHECK(user.bench->current_line().line == 0);
    user.run(NextProblem);
    CHECK(user.bench->cursor_line().line == 1);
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
    launch.input = {4};
    User user("print(read())\nprint(read() + read())\n", launch);
    user.run(RunOrPause);
    CHECK_THAT(user.title(), contains("waiting for input"));
    user.type("256\n");
    CHECK_THAT(user.bench->notice(), contains("0 to 255"));
    user.type("5\n6\n");
    CHECK(user.output() == "4\n11\n");
    CHECK(level_named(user, "-O0").cycles == user.bench->debugger().cycle());

    user.run(Reset);
    user.run(RunOrPause);
    CHECK_THAT(user.title(), contains("waiting for input"));
    user.type("1, 2\n");
    CHECK(user.output() == "4\n3\n");
    CHECK(!user.bench->project().shown()->is_unsaved());
}

TEST_CASE("a fault is a problem at its line") {
    User user("x = 0\nprint(1)\nassert x\n");
    user.run(RunOrPause);
    CHECK_THAT(user.title(), contains("trap at line 3"));
    CHECK_THAT(user.bench->problems().front().message, contains("assertion failed"));
}

TEST_CASE("the slider paces a run and can pause an endless one") {
    User user("while 0 < 1:\n    x = 1\n");
    user.bench->settings().speed = 3;  // 10 cycles a second.
    user.run(RunOrPause);
    user.wait(2s);
    CHECK(user.bench->debugger().cycle() == 21);
    user.bench->settings().speed = kFastestSpeed;
    user.bench->tick(Clock::now() + 1h);
    CHECK(user.bench->debugger().cycle() > 1000);
    user.bench->execute(RunOrPause);
    CHECK(!user.bench->debugger().is_running());
}

TEST_CASE("a game gets the keys and a tap between frames counts for the next") {
    User user("while True:\n    print(keys())\n    frame(60)\n");
    user.bench->settings().speed = 9;
    user.run(RunOrPause);
    user.wait(500ms);
    user.press(Key::Z);
    user.type("z");
    user.wait(2s);
    CHECK(user.output() == "0\n16\n0\n");
    CHECK(!user.bench->project().shown()->is_unsaved());
    user.press(Key::Escape);
    CHECK(user.bench->focus() == Focus::Editor);
}

TEST_CASE("a value is changed and then traced to its writer") {
    User user("x = 1\ny = 2\nplot(x, y)\nprint(x)\n");
    user.run(StepOver);
    user.bench->edit(VariableItem{user.bench->debugger().variables().front().variable});
    user.type("0x05\n");
    user.run(RunOrPause);
    CHECK(user.output() == "5\n");
    user.bench->who_wrote(Pixel{5, 2});
    user.wait();
    CHECK_THAT(user.title(), contains("paused at line 3"));
}

TEST_CASE("the levels are compared side by side") {
    User user(contents_of(project_path("programs/sierpinski.py")));
    CHECK(level_named(user, "-O0").bytes == 119);
    CHECK(level_named(user, "-O0").cycles_text() == "3,210");
    CHECK(level_named(user, "-O1").bytes == 79);
    CHECK(level_named(user, "-O1").cycles == 1744);

    using ognivo::CoursePasses;
    for (const auto pass :
         {&CoursePasses::fold, &CoursePasses::peephole, &CoursePasses::registers}) {
        user.bench->set_options(with_pass_flipped(user.bench->options(), pass));
    }
    user.wait();
    CHECK(level_named(user, "together").bytes == 79);
    CHECK(user.bench->build().compilation.size == 79);
}

TEST_CASE("stepping follows a call into a linked assembly file") {
    User user("def twice(a): ...\nprint(twice(4))\n");
    user.folder.write("helpers.asm", "twice: ADD R0, R0\n       RET\n");
    user.run(LinkAssembly);
    user.type("helpers.asm\n");
    user.run(StepInto);
    CHECK_THAT(user.title(), contains("paused at line 1 of helpers.asm"));
    CHECK(user.bench->project().shown()->title() == "helpers.asm");
    user.run(RunOrPause);
    CHECK(user.output() == "8\n");
}

TEST_CASE("the disassembly has a row at PC even inside an instruction") {
    User user("");
    user.open({user.folder.write("a.asm", "start: LDI R0, 1\nJMP 1\ncount: .byte 7\n")});
    const auto texts = [&] {
        std::string all;
        for (const DisassemblyRow& row : disassembly_of(user.bench->debugger()))
            all += row.text + '|';
        return all;
    };
    CHECK_THAT(texts(), contains("start:|LDI R0, 1|JMP "));
    CHECK_THAT(texts(), contains("count:|.byte 7|"));
    user.run(StepInstruction);
    user.run(StepInstruction);
    CHECK_THAT(texts(), contains("start:|.byte 16|NOP|JMP "));
}

TEST_CASE("output is wrapped and of a long one the end is shown") {
    CHECK(output_rows("семь\n\nabc\xFF", 3) ==
          std::vector<std::string>{"сем", "ь", "", "abc", "\uFFFD"});
    const std::vector<std::string> rows = output_rows(std::string(1'000'000, '\n') + "end", 9);
    CHECK(rows.size() <= kShownOutputBytes);
    CHECK(rows.back() == "end");
}

TEST_CASE("a source line is found in the stages that it went through") {
    User user("x = 1\nprint(2 * 4)\n", {.options = {.level = ognivo::Level::O1}});
    const auto words_of = [&](ognivo::Stage stage) {
        std::string words;
        for (const ognivo::StageLine& line : user.bench->build().text_of(stage)) {
            if (line.origin.line == 2)
                words += (line.removed ? "-" : "") + as_word(line.text, stage) + '|';
        }
        return words;
    };
    CHECK(words_of(ognivo::Stage::Tokens) == "print|(|2|*|4|)|NEWLINE|END|");
    CHECK_THAT(words_of(ognivo::Stage::IrOpt), contains("-MUL|PUSH 8|"));
    CHECK_THAT(words_of(ognivo::Stage::Listing), contains("LDI R0, 8|"));
}
