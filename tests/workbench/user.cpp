#include "tests/workbench/user.hpp"

#include <optional>
#include <thread>
#include <utility>

#include "workbench/status.hpp"

namespace iskra::test {

using namespace workbench;
using namespace std::chrono_literals;

User::User(const std::string& source, const Launch& launch) {
    start({folder.write("demo.py", source)}, launch);
}

void User::start(const std::vector<std::string>& paths, const Launch& launch) {
    bench.reset();
    std::optional<Project> project;
    if (!paths.empty()) project = std::move(*Project::open(paths));
    bench = std::make_unique<Workbench>(
        std::move(project), launch, Settings{},
        Clipboard{[this] { return clipboard; },
                  [this](const std::string& text) { clipboard = text; }},
        recovery_folder);
    wait();
}

void User::wait(Clock::duration time) {
    const Clock::time_point end = now_ + time;
    do {
        now_ = std::min(end, now_ + 50ms);
        bench->tick(now_);
        while (!bench->is_built() || bench->builder().is_comparing() ||
               bench->next_tick(now_) <= now_) {
            std::this_thread::sleep_for(100us);
            bench->tick(now_);
        }
    } while (now_ < end);
}

void User::press(Key key) {
    bench->press({{key}});
    bench->release(key);
    wait();
}

void User::run(Command command) {
    bench->press({info(command).shortcut});
    wait();
}

void User::type(const std::string& text) {
    for (const char byte : text) {
        if (byte == '\n') {
            bench->press({{Key::Enter}});
        } else {
            bench->type({&byte, 1});
        }
    }
    wait();
}

void User::open(const std::vector<std::string>& paths) {
    bench->open(paths);
    wait();
}

std::string User::title() const {
    return window_title(*bench);
}

}  // namespace iskra::test
