#include <cstdlib>

#include "tests/gui/desktop.hpp"
#include "tests/gui/places.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

TEST_CASE("with no display the command says so") {
    const ScratchFolder folder;
    folder.write("a.py", "print(1)\n");
    const Finished finished =
        shell(folder, GENERATE("DISPLAY= SDL_VIDEODRIVER=offscreen iskra-emu a.py",
                               "env -u DISPLAY -u WAYLAND_DISPLAY iskra-emu a.py"));
    CHECK(finished.err.starts_with("iskra-emu: error"));
    CHECK(finished.status == 2);
    CHECK_THAT(finished.err, contains("no display") && contains("--headless"));
}

TEST_CASE("the window speaks the system's Russian until the menu chooses English for good") {
    Desktop desktop;
    desktop.folder.write("урок.py", "print(1)\n");
    desktop.launch("-O0 урок.py", "LANG=ru_RU.UTF-8");
    desktop.await_title("урок.py: пауза на строке 1");
    desktop.click(506, 10);
    REQUIRE(eventually([&] {
        desktop.click(516, 38);  // Once the menu has been drawn.
        return desktop.title().starts_with("урок.py: paused at line 1");
    }));
    desktop.quit();
    desktop.launch("-O0 урок.py", "LANG=ru_RU.UTF-8");
    desktop.await_title("paused at line 1");
}

TEST_CASE("open then edit then break then step both ways then answer a read then save") {
    Desktop desktop;
    desktop.folder.write("sum.py", "a = 2\r\nb = read()\r\nprint(a + b)\r\n");
    desktop.launch("-O0");
    desktop.await_title("Open an example");
    desktop.press("Escape ctrl+o");
    desktop.type_line("sum.py");
    desktop.await_title("sum.py: paused at line 1, cycle 0");

    desktop.press("Down F9 Home");
    desktop.type_line("a = a + 1");
    desktop.press("F5");
    desktop.await_title("*sum.py: breakpoint at line 3, cycle 14");
    desktop.press("shift+F10");
    desktop.await_title("paused at line 2, cycle 4");
    desktop.press("F8 F8 shift+F8");
    desktop.await_title("paused at line 2, cycle 5");
    desktop.press("F10 F10");
    desktop.await_title("waiting for input");
    desktop.type_line("4");
    desktop.await_title("paused at line 4");

    desktop.press("shift+F9");
    desktop.type_line("a + b == 7");
    desktop.press("F5");
    desktop.await_title("halted");
    desktop.press("shift+F5");
    desktop.await_title("breakpoint at line 4");

    desktop.press("ctrl+q");
    desktop.await_title("Save your changes?");
    desktop.press("Escape ctrl+s");
    desktop.quit();
    CHECK(contents_of(desktop.folder.path("sum.py")) ==
          "a = 2\r\na = a + 1\r\nb = read()\r\nprint(a + b)\r\n");
    CHECK(desktop.run("ls -A") == "sum.py\n");
}

TEST_CASE("the mouse sets a breakpoint and runs and asks who lit a lamp") {
    Desktop desktop;
    desktop.folder.write("a.py", "plot(0, 0)\nplot(1, 0)\nplot(2, 5)\nprint(1)\n");
    desktop.launch("-O1 a.py");
    desktop.await_title("paused at line 1");
    desktop.click(17, y_of_line(4));
    desktop.click(40, 40);
    desktop.await_title("breakpoint at line 4");
    CHECK(eventually([&] { return is_row_lit(desktop, 5); }));

    // The second lamp of the top row. Its menu covers the lamps below, and then takes the click.
    desktop.click(926, 115, "3");
    REQUIRE(eventually([&] { return desktop.count_pixels(0x292D39, kLamps) > 2000; }));
    desktop.click(970, 150);
    desktop.await_title("paused at line 2");
    CHECK(eventually([&] { return !is_row_lit(desktop, 5); }));
    desktop.quit();
}

TEST_CASE("a Russian layout types Cyrillic and keeps the shortcuts") {
    Desktop desktop;
    desktop.folder.write("Мои задачи/урок 1.py", "#");
    desktop.run("setxkbmap ru");
    desktop.launch("'Мои задачи/урок 1.py'");
    desktop.await_title("урок 1.py");
    // These are X11's codes of the keys that a US keyboard marks O, L, F and S.
    desktop.press("ctrl+32");
    desktop.await_title("Open");
    desktop.press("Escape End 46 41 ctrl+39");
    desktop.quit();
    CHECK(contents_of(desktop.folder.path("Мои задачи/урок 1.py")) == "#да");
}

// Keys are pressed by X11's codes, which name places: 24 is a US keyboard's Q, and 53 its X.
// Escape is written 09, since a lone 9 would be the digit.
TEST_CASE("shortcuts follow a Dvorak layout and remapped keys and the keypad") {
    Desktop desktop;
    desktop.folder.write("a.py", "#1\n#2");
    desktop.run("setxkbmap us -variant dvorak -option caps:swapescape");
    desktop.launch("a.py");
    desktop.press("ctrl+24 ctrl+39");  // Ctrl+' does nothing, and then comes Ctrl+O.
    desktop.await_title("Open");
    desktop.press("09 66");  // Escape is a Caps Lock now, and Caps Lock an Escape.
    desktop.await_title("paused");
    // On the keypad: Down, End, Enter, Num Lock, and then a 2.
    desktop.press("09 88 87 104 77 88 ctrl+47 ctrl+53");
    CHECK(desktop.await_end() == 0);
    CHECK(contents_of(desktop.folder.path("a.py")) == "#1\n#2\n2");
}

TEST_CASE("fonts shrink to the renderer's largest texture or else the command says why not") {
    const auto with_largest_texture = [](int side) {
        return "ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=./driver.so LARGEST_TEXTURE=" +
               std::to_string(side);
    };
    Desktop desktop;
    desktop.run("ln -s " + shell_word(ISKRA_SMALL_TEXTURES) + " driver.so");
    desktop.folder.write("a.py", "");
    desktop.home.write(".config/iskra/workbench.json", R"({"format": 1, "zoom": 150})");
    desktop.launch("a.py 2>refused", with_largest_texture(1024));
    // Without a texture, letters would be solid blocks, and not blend into the background.
    const Rectangle file_menu{20, 6, 44, 22};
    CHECK(eventually([&] { return desktop.count_colours(file_menu) > 20; }));
    desktop.quit();
    CHECK_THAT(contents_of(desktop.folder.path("refused")), contains("too large"));

    desktop.start("a.py 2>errors", with_largest_texture(64));
    CHECK(desktop.await_end() == 2);
    CHECK_THAT(contents_of(desktop.folder.path("errors")), contains("no room for the fonts"));
}

TEST_CASE("an endless loop at full speed leaves the window responsive") {
    Desktop desktop;
    desktop.folder.write("a.asm", "loop: INC R0\nST R0, [OUT]\nspin: JMP spin\n");
    desktop.launch("a.asm");
    desktop.press("F5");
    desktop.await_title("running");
    desktop.press("F5");
    desktop.await_title("paused at line 3");
    desktop.quit();
}

TEST_CASE("snake turns when a key is pressed") {
    Desktop desktop;
    desktop.launch("--seed 1 " + shell_word(project_path("programs/games/snake.py")));
    desktop.press("F5");
    desktop.await_title("running");
    REQUIRE(eventually([&] { return is_row_lit(desktop, 0); }));
    desktop.press("Down");
    // The food can account for only one of these rows.
    CHECK(eventually([&] { return is_row_lit(desktop, 3); }));
    CHECK(eventually([&] { return is_row_lit(desktop, 6); }));

    desktop.press("F5 ctrl+g");
    desktop.await_title("Export the run");
    desktop.type_line(desktop.folder.path("run"));
    desktop.quit();
    CHECK(contents_of(desktop.folder.path("run.gif")).starts_with("GIF89a"));
}

TEST_CASE("every part of the window doubles on a dense screen or at a remembered 200 per cent") {
    const std::string arguments = "-O1 " + shell_word(project_path("programs/sierpinski.py"));
    Desktop small;
    const bool is_dense = GENERATE(false, true);
    Desktop large("2560x1440", is_dense ? 192 : 96);
    for (Desktop* desktop : {&small, &large}) desktop->launch(arguments);
    if (!is_dense) {
        // If the window grew under the pointer, SDL would read the keyboard afresh, and could drop
        // the Ctrl of a shortcut that is still in its queue.
        large.run("xdotool mousemove 1280 720");
        large.press("ctrl+equal ctrl+equal ctrl+equal ctrl+equal ctrl+equal");
        large.quit();
        large.launch(arguments);
    }
    for (Desktop* desktop : {&small, &large}) {
        desktop->press("F5");
        desktop->await_title("halted");
    }

    // In each tile of the window, bare panel takes the same share at both sizes.
    const auto tiles_agree = [&] {
        for (std::size_t y = 0; y < 720; y += 180) {
            for (std::size_t x = 0; x < 1280; x += 160) {
                const int expected = small.count_pixels(kPanel, {x, y, 160, 180});
                const int found = large.count_pixels(kPanel, {2 * x, 2 * y, 320, 360}) / 4;
                if (expected == 0 || std::abs(found - expected) > 160 * 180 / 8) return false;
            }
        }
        return true;
    };
    CHECK(eventually(tiles_agree));
    small.quit();
    large.quit();
}
