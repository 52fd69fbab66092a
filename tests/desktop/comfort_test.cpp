// Recent programs, the two zooms, and hidden panels.
#include <filesystem>

#include "desktop/menus/file_menu.hpp"
#include "tests/desktop/user.hpp"
#include "tests/support/catch.hpp"

using namespace iskra::test;
using namespace iskra::desktop;
using enum Action;

TEST_CASE("a program becomes recent when it is opened or linked or saved") {
    User user("print(1)\n");
    const std::vector<ProgramPaths>& recent = user.desk->settings.recent;
    const ProgramPaths linked{user.folder.path("demo.py"), user.folder.write("b.asm", "f: RET\n")};
    user.run(LinkAssembly);
    user.type("b.asm\n");
    user.run(NewOgnivo);
    CHECK(recent == std::vector<ProgramPaths>{linked});

    const ProgramPaths saved{user.folder.path("new.py")};
    user.run(Save);
    user.type(saved.front() + '\n');
    CHECK(recent == std::vector{saved, linked});

    open_recent(*user.desk, linked);
    CHECK(user.desk->project.sources().size() == 2);
    CHECK(recent == std::vector{linked, saved});

    std::filesystem::remove(saved.front());
    open_recent(*user.desk, saved);
    CHECK_THAT(user.title(), contains("demo.py: Not opened"));
    CHECK(recent == std::vector<ProgramPaths>{linked});
}

TEST_CASE("only the latest programs are remembered and only by paths that can be saved") {
    Settings settings;
    for (int i = 1; i <= 12; ++i) remember(settings, {'/' + std::to_string(i) + ".py"});
    remember(settings, {"/\xF3\xF0\xEE\xEA.py"});
    CHECK(settings.recent.size() == kMostRecentPrograms);
    CHECK(settings.recent.front() == ProgramPaths{"/12.py"});
    CHECK(settings.recent.back() == ProgramPaths{"/3.py"});
}

TEST_CASE("the source text is zoomed apart from the window") {
    User user("");
    const Settings& settings = user.desk->settings;
    user.run(TextZoomIn);
    user.run(TextZoomIn);
    CHECK(settings.zoom == 100);
    user.run(ZoomReset);
    CHECK(settings.text_zoom == 125);
    perform(*user.desk, TextZoomReset);
    CHECK(settings.text_zoom == 100);
}

TEST_CASE("the window follows the zoom but gives back no room that it never got") {
    CHECK(length_after_zoom(1280, 1280, 100, 150) == 1920);
    CHECK(length_after_zoom(2400, 1280, 150, 100) == 1600);
    CHECK(length_after_zoom(1280, 1280, 100, 50) == 640);
    // The screen had kept these from growing.
    CHECK(length_after_zoom(1024, 1280, 150, 100) == 1024);
    CHECK(length_after_zoom(1920, 1280, 300, 100) == 1280);
}

TEST_CASE("a hidden panel comes back when it is asked for or needed") {
    User user("print(read())\n");
    const std::set<Panel>& hidden = user.desk->settings.hidden;
    for (const Action action : {ToggleStages, ToggleOutput, ToggleMemory, ToggleLevels}) {
        perform(*user.desk, action);
        CHECK(!is_checked(*user.desk, user.desk->run(), action));
    }
    perform(*user.desk, ToggleMemory);
    CHECK(hidden == std::set{Panel::Stages, Panel::Output, Panel::Levels});
    user.run(RunOrPause);  // It asks for a number.
    user.run(NextStage);
    CHECK(hidden == std::set{Panel::Levels});
    perform(*user.desk, GENERATE(ShowAllPanels, ResetLayout));
    CHECK(hidden.empty());
}
