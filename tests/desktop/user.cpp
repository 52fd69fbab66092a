#include "tests/desktop/user.hpp"

#include <optional>
#include <thread>
#include <utility>

#include "desktop/menus/file_menu.hpp"
#include "desktop/status.hpp"
#include "workbench/views/output.hpp"

namespace iskra::test {

using namespace desktop;
using namespace std::chrono_literals;

User::User(const std::string& source, const Launch& launch) {
    start({folder.write("demo.py", source)}, launch);
}

void User::start(const std::vector<std::string>& paths, const Launch& launch) {
    desk.reset();
    std::optional<Project> project;
    if (!paths.empty()) project = std::move(*Project::open(paths));
    desk = std::make_unique<Desk>(std::move(project), launch, settings,
                                  Clipboard{[this] { return clipboard; },
                                            [this](const std::string& text) { clipboard = text; }},
                                  recovery_folder);
    wait();
}

void User::wait(Clock::duration time) {
    const Clock::time_point end = now_ + time;
    do {
        now_ = std::min(end, now_ + 50ms);
        desk->tick(now_);
        while (!desk->is_built() || desk->session().awaits_work() ||
               desk->next_tick(now_) <= now_) {
            std::this_thread::sleep_for(100us);
            desk->tick(now_);
        }
    } while (now_ < end);
}

void User::press(Key key) {
    press_key(*desk, {{key}});
    release_key(*desk, key);
    wait();
}

void User::run(Action action) {
    press_key(*desk, {info(action).shortcut});
    wait();
}

void User::type(const std::string& text) {
    for (const char byte : text) {
        if (byte == '\n') {
            press_key(*desk, {{Key::Enter}});
        } else {
            type_text(*desk, {&byte, 1});
        }
    }
    wait();
}

void User::open(const std::vector<std::string>& paths) {
    open_files(*desk, paths);
    wait();
}

std::string User::output() const {
    std::string text;
    for (const auto& [printed, read] : output_view(desk->session(), 80).rows) {
        if (!printed.empty() || read.empty()) text += printed + '\n';
    }
    return text;
}

std::string User::title() const {
    return window_title(*desk);
}

}  // namespace iskra::test
