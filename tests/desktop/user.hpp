// Someone at the desk, with no window in between.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "desktop/menus/menus.hpp"
#include "desktop/typing.hpp"
#include "tests/support/files.hpp"

namespace iskra::test {

class User {
public:
    /// Opens `demo.py` with this text, at -O0 unless the launch says otherwise.
    explicit User(const std::string& source, const desktop::Launch& launch = literal());

    static desktop::Launch literal() {
        return {.setup = {.options = {.level = ognivo::Level::O0}, .is_level_given = true}};
    }

    /// Ends the window as a crash does, with no time to do anything, and starts another.
    void start(const std::vector<std::string>& paths, const desktop::Launch& launch = literal());

    /// Each of these then waits until the desk has nothing more to do at this moment.
    void press(desktop::Key key);
    void run(desktop::Action action);
    void type(const std::string& text);  // A line end is Enter.
    void open(const std::vector<std::string>& paths);

    /// Lets time pass, as the desk sees it.
    void wait(desktop::Clock::duration time = {});

    [[nodiscard]] desktop::Clock::time_point now() const { return now_; }
    [[nodiscard]] std::string title() const;
    [[nodiscard]] desktop::TextBuffer& text() { return desk->project.shown()->text(); }
    [[nodiscard]] std::string output() const;  // The printed lines, each with a line end.

    ScratchFolder folder;
    ScratchFolder state;
    std::string recovery_folder = state.path("iskra/recovery");  // For the next `start`.
    desktop::Settings settings;                                  // Likewise.
    std::string clipboard;
    std::unique_ptr<desktop::Desk> desk;

private:
    desktop::Clock::time_point now_ = desktop::Clock::now();
};

}  // namespace iskra::test
