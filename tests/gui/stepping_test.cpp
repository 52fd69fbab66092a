// Following a program as it was written.
#include "tests/gui/desktop.hpp"
#include "tests/gui/places.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

namespace {

// At the banner's right end, below the stages.
void click_banner_button(Desktop& desktop) {
    REQUIRE(eventually([&] { return desktop.count_pixels(kAccent, {800, 430, 70, 26}) > 1000; }));
    desktop.click(840, 443);
}

}  // namespace

TEST_CASE("one click steps an optimised image as it was written") {
    Desktop desktop;
    desktop.folder.write("sierpinski.py", contents_of(project_path("programs/sierpinski.py")));
    desktop.run("ognivo sierpinski.py -o out.bin && rm sierpinski.py");
    desktop.launch("out.bin");
    desktop.await_title(", cycle ");
    click_banner_button(desktop);
    desktop.await_title("out.bin: paused at line 1, step 0");
    CHECK(eventually([&] { return is_line_lit(desktop, 1); }));

    for (const int line : {2, 3, 4, 5, 6, 7, 4}) {
        desktop.press("F10");
        desktop.await_title("paused at line " + std::to_string(line));
        CHECK(eventually([&] { return is_line_lit(desktop, line) && !is_line_lit(desktop, 1); }));
    }
    desktop.press("F5");
    desktop.await_title("halted");
    CHECK(eventually([&] { return is_row_lit(desktop, 7); }));

    click_banner_button(desktop);  // Back to the image.
    desktop.await_title(", cycle ");
    desktop.quit();
}

TEST_CASE("a click on a call of a recursion brings up that call's own variable") {
    Desktop desktop;
    desktop.folder.write("a.py",
                         "def total(n):\n"
                         "    if n == 0:\n"
                         "        return 0\n"
                         "    return total(n - 1) + n\n"
                         "a = 1; b = 2; c = 3\n"
                         "print(total(3), a, b, c)\n");
    desktop.launch("a.py");
    desktop.await_title("cycle 0");
    if (GENERATE(false, true)) {
        desktop.press("ctrl+5");
        desktop.await_title("step 0");
    }
    desktop.press("ctrl+Home Down Down F9 F5");
    desktop.await_title("breakpoint at line 3");
    desktop.press("F8");  // So that no variable is marked as changed.
    desktop.await_title("paused at line 3");

    // The rows are n, a, b and c, so in the call with n == 2, row 0 has the digit of row 2.
    const auto digit_in = [&](std::size_t row) {
        return desktop.pixels_in({380, 497 + 20 * row, 18, 18});
    };
    const auto shows = [&](std::size_t n) {
        return digit_in(0) == digit_in(n) && digit_in(0) != digit_in(n % 3 + 1);
    };
    for (const int n : {2, 3, 1}) {
        desktop.click(480, 506 + 20 * n);
        CHECK(eventually([&] { return shows(n); }));
    }
    desktop.press("shift+F11 shift+F11");
    desktop.await_title("paused at line 4");
    // Two calls are left above the top level, and the result stands over the variables.
    CHECK(eventually([&] { return desktop.count_colours({420, 558, 180, 36}) == 1; }));
    CHECK(desktop.count_colours({420, 538, 180, 16}) > 1);
    CHECK(desktop.count_pixels(kPanel, {230, 500, 160, 12}) == 0);
    desktop.quit();
}

TEST_CASE("snake is stepped as written with the keys and backwards") {
    Desktop desktop;
    desktop.launch("--seed 1 " + shell_word(project_path("programs/games/snake.py")));
    click_banner_button(desktop);
    desktop.await_title("paused at line 2, step 0");
    desktop.press("ctrl+Home Down Down Down ctrl+F10");
    desktop.await_title("paused at line 4");
    desktop.press("F10");
    CHECK(eventually([&] { return is_line_lit(desktop, 5); }));

    // Line 15 is reached in every frame, and y is 3 only after a turn downwards.
    desktop.click(300, y_of_line(15));
    REQUIRE(eventually([&] { return desktop.count_pixels(kAccent, {100, 376, 300, 10}) > 0; }));
    desktop.press("shift+F9");
    desktop.type_line("y == 3");
    desktop.press("F5");
    desktop.await_title("running");
    desktop.press("Down");
    desktop.await_title("breakpoint at line 15");
    CHECK(eventually([&] { return is_row_lit(desktop, 2); }));

    desktop.press("shift+F10");
    desktop.await_title("paused at line 14");
    desktop.press("shift+F5");
    desktop.await_title("paused at line 2, step 0");
    CHECK(eventually([&] { return !is_row_lit(desktop, 2); }));
    desktop.quit();
}
