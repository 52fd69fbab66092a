// Small screens, the two zooms, and hidden panels.
#include "tests/gui/desktop.hpp"
#include "tests/gui/places.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

namespace {

constexpr std::uint32_t kDesk = 0x111318;
constexpr std::uint32_t kBorder = 0x363B4A;  // Also of scroll bars.

std::string size_of_window(Desktop& desktop) {
    return desktop.run("xdotool getwindowfocus getwindowgeometry | sed -n 's/.*Geometry: //p'");
}

}  // namespace

TEST_CASE("at 1024x600 the levels are within reach and nothing scrolls beside a banner") {
    const auto [language, step, cycle] = GENERATE(std::tuple{"en", ", step 0", ", cycle 0"},
                                                  std::tuple{"ru", ", шаг 0", ", такт 0"});
    Desktop desktop("1024x600");
    desktop.folder.write("a.py", "print(1)\n");
    desktop.launch(std::string("-O2 a.py --lang=") + language);
    for (const int level : {888, 925, 962, 999}) {
        desktop.click(830, 40);  // As written, which has a banner.
        desktop.await_title(step);
        CHECK(eventually([&] { return desktop.count_pixels(kAccent, {600, 340, 90, 30}) > 1000; }));
        CHECK(desktop.count_pixels(kBorder, {686, 415, 11, 128}) == 0);  // Beside the levels.
        desktop.click(level, 40);
        desktop.await_title(cycle);
    }
    // Beside the registers and memory, and the edge of the window itself.
    CHECK(eventually([&] { return desktop.count_pixels(kPanel, {1012, 300, 5, 240}) == 5 * 240; }));
    CHECK(desktop.count_pixels(kPanel, {1012, 95, 5, 150}) == 5 * 150);
    CHECK(desktop.count_pixels(kDesk, {1019, 30, 5, 570}) == 5 * 570);
    desktop.quit();
}

TEST_CASE("normal size does not shrink a window that the screen kept from growing") {
    Desktop desktop("1024x600");
    desktop.folder.write("a.py", "");
    desktop.home.write(".config/iskra/workbench.json", R"({"format": 1, "zoom": 150})");
    desktop.launch("a.py");
    desktop.press("ctrl+0");
    // The stages' card starts higher at 100%.
    REQUIRE(eventually([&] { return desktop.count_pixels(kPanel, {300, 64, 40, 10}) == 400; }));
    CHECK(size_of_window(desktop) == "1024x600\n");
    desktop.quit();
}

TEST_CASE("the wheel with Ctrl zooms the source text and not the window") {
    Desktop desktop;
    desktop.folder.write("a.py", "x = 1\n");
    desktop.launch("a.py");
    const auto height_of_line = [&] { return desktop.count_pixels(kAccent, {6, 88, 1, 100}); };
    REQUIRE(eventually([&] { return height_of_line() == 20; }));
    desktop.run("xdotool mousemove 200 300 keydown ctrl click --repeat 3 4 keyup ctrl");
    CHECK(eventually([&] { return height_of_line() == 30; }));
    CHECK(size_of_window(desktop) == "1280x720\n");
    desktop.quit();
}

TEST_CASE("the source takes the room of hidden stages until the menu bar brings them back") {
    Desktop desktop;
    desktop.folder.write("a.py", "");
    desktop.home.write(".config/iskra/workbench.json", R"({"format": 1, "hidden": ["stages"]})");
    desktop.launch("a.py");
    const Rectangle divider{468, 200, 4, 200};
    REQUIRE(eventually([&] { return desktop.count_pixels(kPanel, divider) == 800; }));
    desktop.click(1250, 12);
    CHECK(eventually([&] { return desktop.count_pixels(kDesk, divider) == 800; }));
    desktop.quit();
}
