// The editor's help, with the mouse.
#include "tests/gui/desktop.hpp"
#include "tests/gui/places.hpp"
#include "tests/support/catch.hpp"

using namespace iskra::test;

TEST_CASE("a click takes an offer, Ctrl+click finds its definition, and the bar renames it") {
    Desktop desktop;
    const std::string path = desktop.folder.write("a.py", "apple = 1\napron = 2\nx = ");
    desktop.launch("a.py");
    desktop.await_title("1 error");
    desktop.press("ctrl+End a p");
    const auto y_of = [](int line) { return static_cast<std::size_t>(y_of_line(line)); };
    REQUIRE(eventually([&] { return desktop.count_colours({130, y_of(5), 40, 10}) > 2; }));
    desktop.click(150, y_of_line(5) + 4);
    desktop.await_title("cycle 0");

    desktop.run("xdotool keydown ctrl");
    desktop.click(150, y_of_line(3));
    REQUIRE(eventually([&] { return desktop.count_pixels(kAccent, {96, y_of(2), 8, 4}) > 0; }));
    desktop.run("xdotool keyup ctrl");
    desktop.press("ctrl+shift+Right ctrl+shift+h Tab b ctrl+Return Escape shift+F1");
    desktop.await_title("Reference");
    desktop.press("Escape ctrl+s");
    CHECK(eventually([&] { return contents_of(path) == "apple = 1\nb = 2\nx = b"; }));
    desktop.quit();
}
