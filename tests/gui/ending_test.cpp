// The window ends without being asked to, and the next one has the text.
#include <csignal>
#include <filesystem>

#include "tests/gui/desktop.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

namespace {

std::string kept_below(Desktop& desktop, const std::string& state_folder) {
    return desktop.run("cat " + shell_word(state_folder) + "/iskra/recovery/*/text.json || true");
}

std::string kept_on(Desktop& desktop) {
    return kept_below(desktop, desktop.home.path(".local/state"));
}

void restore_and_save(Desktop& desktop) {
    desktop.await_title("Restore unsaved text?");
    desktop.press("Return ctrl+s");
    desktop.quit();
}

}  // namespace

TEST_CASE("text typed before SIGKILL or a crash is offered whichever file is opened next") {
    const int signal = GENERATE(SIGKILL, SIGABRT);
    Desktop desktop;
    desktop.folder.write("a.py", "print(1)\r\n");
    desktop.folder.write("b.py", "");
    desktop.launch("a.py");
    desktop.type_line("x = 5");
    REQUIRE(eventually([&] { return kept_on(desktop).find("x = 5\\r\\n") != std::string::npos; }));
    desktop.send(signal);
    CHECK(desktop.await_end() == 128 + signal);
    CHECK(contents_of(desktop.folder.path("a.py")) == "print(1)\r\n");

    desktop.launch("b.py");
    restore_and_save(desktop);
    CHECK(contents_of(desktop.folder.path("a.py")) == "x = 5\r\nprint(1)\r\n");
    CHECK(std::filesystem::is_empty(desktop.home.path(".local/state/iskra/recovery")));
}

TEST_CASE("a signal ends the window and keeps the text up to the last key") {
    Desktop desktop;
    desktop.folder.write("a.py", "#");
    desktop.launch("a.py");
    desktop.press("End");
    for (const int signal : {SIGTERM, SIGHUP, SIGINT}) {
        CAPTURE(signal);
        // Stopped, it cannot have seen the key before the signal.
        desktop.send(SIGSTOP);
        desktop.press("z");
        desktop.send(signal);
        desktop.send(SIGCONT);
        CHECK(desktop.await_end() == 128 + signal);
        desktop.launch("");
        desktop.await_title("Restore unsaved text?");
        if (signal == SIGINT) break;
        desktop.press("Return");
        desktop.await_title("*a.py");
    }
    restore_and_save(desktop);
    CHECK(contents_of(desktop.folder.path("a.py")) == "#zzz");
}

TEST_CASE("the close button asks where a signal does not and Discard leaves no copy") {
    Desktop desktop;
    desktop.folder.write("a.py", "");
    desktop.launch("a.py");
    desktop.press("z");
    REQUIRE(eventually([&] { return !kept_on(desktop).empty(); }));
    desktop.click_close_button();
    desktop.await_title("Save your changes?");
    desktop.press("Right Return");
    CHECK(desktop.await_end() == 0);
    CHECK(kept_on(desktop).empty());
}

TEST_CASE("losing the display ends the window and keeps the text and the settings") {
    Desktop desktop;
    desktop.folder.write("a.py", "");
    const std::string elsewhere = shell_word(desktop.home.path("elsewhere"));
    desktop.launch("a.py 2>log", "XDG_STATE_HOME=" + elsewhere + " XDG_CONFIG_HOME=" + elsewhere);
    desktop.press("ctrl+t z F1");
    desktop.await_title("Shortcuts");
    desktop.kill_display();
    CHECK(desktop.await_end() == 1);
    CHECK_THAT(kept_below(desktop, desktop.home.path("elsewhere")), contains(R"("text":"z")"));
    CHECK_THAT(contents_of(desktop.home.path("elsewhere/iskra/workbench.json")),
               contains(R"("dark": false)"));
}

TEST_CASE("a signal that costs unsaved text is reported and a relative state folder is not used") {
    Desktop desktop;
    desktop.folder.write("a.py", "");
    desktop.home.write(".local", "a file, in the way of the folder");
    desktop.launch("a.py 2>log", "XDG_STATE_HOME=state");
    desktop.press("z");
    desktop.send(SIGTERM);
    CHECK(desktop.await_end() == 2);
    CHECK_THAT(contents_of(desktop.folder.path("log")), contains("cannot make the folder"));
    CHECK(desktop.run("ls") == "a.py\nlog\n");
}
