#include "common/debug_file.hpp"
#include "ognivo/compiler.hpp"
#include "tests/desktop/user.hpp"
#include "tests/support/catch.hpp"

using namespace iskra;
using namespace iskra::test;
using namespace iskra::desktop;
using namespace iskra::workbench;
using namespace std::chrono_literals;
using enum Action;

TEST_CASE("saving changes only what was edited") {
    User user("\xEF\xBB\xBFprint(7)  # \xF1\xE5\xEC\xFC\r\nprint(8)");
    user.clipboard = "x = 1\ny = 2\n";
    user.run(Paste);
    user.run(Save);
    CHECK(contents_of(user.folder.path("demo.py")) ==
          "\xEF\xBB\xBFx = 1\r\ny = 2\r\nprint(7)  # \xF1\xE5\xEC\xFC\r\nprint(8)");
    CHECK(user.title().front() != '*');
}

TEST_CASE("a Cyrillic path with spaces opens") {
    User user("");
    user.folder.write("Мои задачи/урок 1.py", "print(7)\n");
    user.run(Open);
    user.type("Мои задачи\nурок 1.py\n");
    CHECK_THAT(user.title(), contains("урок 1.py: paused at line 1"));
}

TEST_CASE("every way to leave unsaved text asks first") {
    const Action command = GENERATE(Quit, NewOgnivo, NewAssembly, Open, OpenExample);
    User user("print(1)\n");
    user.folder.write("other.py", "");
    user.type("x = 1\n");
    const auto try_to_leave = [&] {
        user.run(command);
        if (command == Open) user.type("other.py");
        if (command == Open || command == OpenExample) user.press(Key::Enter);
        REQUIRE(user.title() == "*demo.py: Save your changes? - Iskra-8");
    };
    try_to_leave();
    user.press(Key::Escape);
    CHECK(!user.desk->has_quit);
    CHECK(user.text().contents() == "x = 1\nprint(1)\n");

    const bool discards = GENERATE(false, true);
    try_to_leave();
    if (discards) user.press(Key::Right);
    user.press(Key::Enter);
    CHECK(contents_of(user.folder.path("demo.py")) ==
          (discards ? "print(1)\n" : "x = 1\nprint(1)\n"));
    CHECK((user.desk->has_quit || !user.title().starts_with("demo.py")));
}

TEST_CASE("quitting does not go on when saving fails") {
    User user("");
    user.run(NewOgnivo);
    user.type("x = 1");
    user.folder.write("taken.py/inside", "");
    user.run(Quit);
    user.press(Key::Enter);
    user.type(user.folder.path("taken") + "\n");
    user.press(Key::Left);
    user.press(Key::Enter);
    CHECK_THAT(user.title(), contains("Not saved"));
    CHECK(!user.desk->has_quit);
}

TEST_CASE("saving asks before it overwrites what another editor has just saved") {
    User user("a = 1\n");
    user.type("b = 2\n");
    user.folder.write("demo.py", "c = 3\n");
    user.run(Save);
    CHECK_THAT(user.title(), contains("The file has changed"));
    CHECK(contents_of(user.folder.path("demo.py")) == "c = 3\n");
    user.press(Key::Enter);
    user.run(Save);
    CHECK(contents_of(user.folder.path("demo.py")) == "b = 2\na = 1\n");
}

TEST_CASE("an example is saved where the user says and replaces a file only when told to") {
    User user("mine = 1\n");
    user.run(OpenExample);
    user.press(Key::Enter);
    CHECK_THAT(user.title(), contains("sierpinski.py: paused at line 1"));
    user.run(Save);
    user.type(user.folder.path("demo.py") + "\n");
    CHECK_THAT(user.title(), contains("Replace the file?"));
    user.press(Key::Enter);
    CHECK(contents_of(user.folder.path("demo.py")) == "mine = 1\n");
    user.run(Save);
    user.type(user.folder.path("copy") + "\n");
    CHECK(contents_of(user.folder.path("copy.py")) ==
          contents_of(project_path("programs/sierpinski.py")));
}

TEST_CASE("a file that cannot be opened leaves the program as it was") {
    User user("print(1)\n");
    user.folder.write("notes.txt", "hello");
    user.open({user.folder.path(GENERATE("notes.txt", "gone.py", ""))});
    CHECK(user.title() == "demo.py: Not opened - Iskra-8");
}

TEST_CASE("an image is debugged by its stored source and reloads when it is rebuilt") {
    User user("print(1)\nprint(2)\n");
    const auto build = [&] {
        return *ognivo::compile(user.desk->project.sources(), User::literal().setup.options)
                    .program;
    };
    const Program first = build();
    user.type("print(3)\n");
    const Program second = build();
    user.run(Save);

    user.folder.write("out.dbg", to_debug_file(first));
    user.open({user.folder.write("out.bin", to_file_contents(first.image))});
    user.type("x");
    user.run(StepOver);
    CHECK(user.text().contents() == "print(1)\nprint(2)\n");
    CHECK_THAT(user.title(), contains("out.bin: paused at line 2"));

    user.folder.write("out.bin", to_file_contents(second.image));  // Its debug file is now stale.
    user.wait(1s);
    CHECK(user.title() == "out.bin: paused at 0x00, cycle 0 - Iskra-8");
    for (const ActionInfo& entry : all_actions()) {
        if (entry.menu == Menu::Edit || entry.menu == Menu::View) perform(*user.desk, entry.action);
    }
    user.run(RunOrPause);
    CHECK(user.output() == "3\n1\n2\n");

    user.folder.write("out.bin", "junk");
    user.wait(1s);
    CHECK_THAT(english(user.desk->notice), contains("is not an Iskra-8 image"));
    CHECK(user.output() == "3\n1\n2\n");
}

TEST_CASE("a change to an included file rebuilds the program") {
    User user("");
    user.folder.write("value.asm", "VALUE = 1\n");
    user.open(
        {user.folder.write("a.asm", ".include \"value.asm\"\nLDI R0, VALUE\nST R0, [OUT]\nHLT\n")});
    user.folder.write("value.asm", "VALUE = 2\n");
    user.wait(1s);
    user.run(RunOrPause);
    CHECK(user.output() == "2\n");
}

TEST_CASE("the screen and the run are exported beside the program") {
    User user("plot(1, 2)\n");
    user.run(RunOrPause);
    for (const Action command : {ExportPng, ExportGif}) {
        user.run(command);
        user.press(Key::Enter);
    }
    CHECK(contents_of(user.folder.path("demo.png")).starts_with("\x89PNG"));
    CHECK(contents_of(user.folder.path("demo.gif")).starts_with("GIF89a"));
}

TEST_CASE("a picture that would be blank is exported only after a question") {
    const auto [command, file] =
        GENERATE(std::pair{ExportPng, "demo.png"}, std::pair{ExportGif, "demo.gif"});
    User user("plot(1, 2)\n");
    user.run(RunOrPause);
    user.run(LevelO2);  // The program starts again.
    user.run(command);
    CHECK_THAT(user.title(), contains("would be blank"));
    SECTION("whose first answer runs the program") {
        user.press(Key::Enter);
        CHECK_THAT(user.title(), contains("halted"));
        user.run(command);
    }
    SECTION("whose second answer goes on") {
        user.press(Key::Right);
        user.press(Key::Enter);
    }
    CHECK_THAT(user.title(), contains("Export the"));
    user.press(Key::Enter);
    CHECK(file_exists(user.folder.path(file)));
}
