// A virtual screen of the test's own (Xvfb), with the real window on it and xdotool at the keys.
// Nothing here waits for a fixed time: only for something that can be seen to have happened.
#pragma once

#include <csignal>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "tests/support/files.hpp"

namespace iskra::test {

/// A shell command in the background, which ends with the scope or with the test program.
class BackgroundCommand {
public:
    explicit BackgroundCommand(const std::string& command);
    BackgroundCommand(const BackgroundCommand&) = delete;
    BackgroundCommand& operator=(const BackgroundCommand&) = delete;
    ~BackgroundCommand();

    void send(int signal);

    /// Its exit status, once it has ended.
    [[nodiscard]] std::optional<int> status();

private:
    pid_t id_;
    std::optional<int> status_;
};

/// Whether `condition` came true before a limit that even a busy machine should not reach.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

struct Rectangle {
    std::size_t x;
    std::size_t y;
    std::size_t width;
    std::size_t height;
};

class Desktop {
public:
    explicit Desktop(const std::string& size = "1280x720", int dots_an_inch = 96);

    /// Starts `iskra-emu` in `folder`, and gives its window the keyboard. `variables` are added
    /// to an environment in which `home` is the home folder.
    void launch(const std::string& arguments, const std::string& variables = "");

    /// The same, without waiting for a window.
    void start(const std::string& arguments, const std::string& variables = "");

    /// Runs a shell command with this display, and returns what it printed.
    std::string run(const std::string& command);

    void press(const std::string& keys) { run("xdotool key " + keys); }
    void type_line(const std::string& text);
    void click(int x, int y, const std::string& how = "1");

    /// These fail the test if it does not happen.
    void await_title(const std::string& part);

    void quit();
    void click_close_button();

    /// Waits for the program to end, and returns its exit status.
    [[nodiscard]] int await_end();

    void send(int signal) { program_->send(signal); }
    void kill_display() { server_.send(SIGTERM); }

    [[nodiscard]] std::string title();

    /// How many pixels of this colour (0xRRGGBB) lie in a part of the screen.
    [[nodiscard]] int count_pixels(std::uint32_t colour, Rectangle part);
    [[nodiscard]] std::size_t count_colours(Rectangle part);
    [[nodiscard]] std::vector<std::uint32_t> pixels_in(Rectangle part);

    ScratchFolder folder;
    ScratchFolder home;  // Holds the settings, the kept text, and the files of the screen itself.

private:
    BackgroundCommand server_;
    int density_;  // For SDL 2 over SDL 3, which ignores the size that the screen reports.
    std::string display_;
    std::optional<BackgroundCommand> program_;
    std::string window_;
};

}  // namespace iskra::test
