#include "tests/gui/desktop.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <set>
#include <thread>

#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/limits.hpp"
#include "host/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace iskra::test {
namespace {

using namespace std::chrono_literals;

// Empty while there is no such file.
std::string contents_so_far(const std::string& path) {
    const Result<std::string> contents = disk().read(path, limits::kDebugFileBytes);
    return contents ? *contents : "";
}

std::string first_line(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

}  // namespace

BackgroundCommand::BackgroundCommand(const std::string& command) : id_(fork()) {
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        // The tests may have been started with these ignored, as under nohup.
        for (const int number : {SIGHUP, SIGINT}) std::signal(number, SIG_DFL);
        execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
        _exit(127);
    }
    REQUIRE(id_ > 0);
}

// Asked first, so that Xvfb removes its socket.
BackgroundCommand::~BackgroundCommand() {
    for (int tries = 0; !status(); ++tries) {
        kill(id_, tries < 100 ? SIGTERM : SIGKILL);
        std::this_thread::sleep_for(20ms);
    }
}

void BackgroundCommand::send(int signal) {
    REQUIRE(!status());
    REQUIRE(kill(id_, signal) == 0);
}

std::optional<int> BackgroundCommand::status() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return status_;
}

bool eventually(const std::function<bool()>& condition) {
    const auto limit = std::chrono::steady_clock::now() + 60s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(30ms);
    }
    return true;
}

// Xvfb picks a free display and prints its number. Without -r, a delayed release would repeat a
// key.
Desktop::Desktop(const std::string& size, int dots_an_inch)
    : server_(fmt::format("cd {} && exec Xvfb -displayfd 1 -screen 0 {}x24 -dpi {} -fbdir . -r "
                          "-noreset -nolisten tcp -extension GLX >display 2>log",
                          shell_word(home.path()), size, dots_an_inch)),
      density_(dots_an_inch / 96) {
    const auto number = [&] { return contents_so_far(home.path("display")); };
    REQUIRE(eventually([&] { return number().ends_with('\n') || server_.status(); }));
    INFO(contents_so_far(home.path("log")));
    REQUIRE(!server_.status());
    display_ = ':' + first_line(number());
}

// Drawing in software, with no desktop services, keeps others' libraries from the leak checker.
void Desktop::start(const std::string& arguments, const std::string& variables) {
    program_.emplace(fmt::format(
        "cd {0} && ulimit -c 0 && exec env -i DISPLAY={1} HOME={2} LANG=C.UTF-8 "
        "SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 "
        "SDL_VIDEO_X11_SCALING_FACTOR={5} "
        "DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled: "
        "{6} {3} {4}",
        shell_word(folder.path()), display_, shell_word(home.path()),
        shell_word(first_line(run("command -v iskra-emu"))), arguments, density_, variables));
}

void Desktop::launch(const std::string& arguments, const std::string& variables) {
    start(arguments, variables);
    REQUIRE(eventually([&] {
        // By its class, since xdotool cannot search for a Russian title. The first frame sets that.
        window_ = first_line(run("xdotool search --onlyvisible --class iskra-emu || true"));
        const std::string name = run("xdotool getwindowname " + shell_word(window_) + " || true");
        return (!window_.empty() && name.find(": ") != std::string::npos) || program_->status();
    }));
    REQUIRE(!program_->status());
    run("xdotool mousemove 0 0 windowfocus --sync " + window_);
}

std::string Desktop::run(const std::string& command) {
    const Finished finished =
        shell(folder, fmt::format("export DISPLAY={} LC_ALL=C.UTF-8; {}", display_, command));
    INFO(command << ": " << finished.err);
    REQUIRE(finished.status == 0);
    return finished.out;
}

void Desktop::type_line(const std::string& text) {
    run("xdotool type -- " + shell_word(text));
    press("Return");
}

void Desktop::click(int x, int y, const std::string& how) {
    run(fmt::format("xdotool mousemove {} {} click {}", x, y, how));
}

std::string Desktop::title() {
    return first_line(run("xdotool getwindowname " + window_));
}

void Desktop::await_title(const std::string& part) {
    if (!eventually([&] { return title().find(part) != std::string::npos; })) {
        FAIL("the title is '" << title() << "', without '" << part << "'");
    }
}

void Desktop::quit() {
    press("ctrl+24");  // Ctrl+Q, by the key's code so that it works under a Russian layout.
    REQUIRE(await_end() == 0);
}

// There is no window manager, so this sends the message that one would.
void Desktop::click_close_button() {
    const std::string script = home.write("close.py", R"py(
import ctypes, struct, sys
x11, window = ctypes.CDLL('libX11.so.6'), int(sys.argv[1])
x11.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))
kind, action = (x11.XInternAtom(display, a, 0) for a in (b'WM_PROTOCOLS', b'WM_DELETE_WINDOW'))
client_message = struct.pack('iLiPLLil', 33, 0, 0, 0, window, kind, 32, action).ljust(192, b'\0')
x11.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), client_message)
x11.XCloseDisplay(display)
)py");
    run("python3 " + shell_word(script) + ' ' + window_);
}

int Desktop::await_end() {
    REQUIRE(eventually([&] { return program_->status().has_value(); }));
    return *program_->status();
}

int Desktop::count_pixels(std::uint32_t colour, Rectangle part) {
    return static_cast<int>(std::ranges::count(pixels_in(part), colour));
}

std::size_t Desktop::count_colours(Rectangle part) {
    const std::vector<std::uint32_t> pixels = pixels_in(part);
    return std::set(pixels.begin(), pixels.end()).size();
}

// Xvfb keeps the screen in an XWD file: a header of big-endian words, then blue, green, red, pad.
std::vector<std::uint32_t> Desktop::pixels_in(Rectangle part) {
    const std::string file = contents_so_far(home.path("Xvfb_screen0"));
    const auto byte = [&](std::size_t at) -> std::uint32_t {
        return static_cast<unsigned char>(file.at(at));
    };
    const auto word = [&](std::size_t index) -> std::size_t {
        return byte(4 * index + 1) << 16 | byte(4 * index + 2) << 8 | byte(4 * index + 3);
    };
    const std::size_t row_bytes = word(12);
    const std::size_t pixels = file.size() - row_bytes * word(5);
    std::vector<std::uint32_t> colours;
    for (std::size_t y = part.y; y < part.y + part.height; ++y) {
        for (std::size_t x = part.x; x < part.x + part.width; ++x) {
            const std::size_t at = pixels + y * row_bytes + 4 * x;
            colours.push_back(byte(at) | byte(at + 1) << 8 | byte(at + 2) << 16);
        }
    }
    return colours;
}

}  // namespace iskra::test
