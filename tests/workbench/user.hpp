// Someone at the workbench, with no window in between.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tests/support/files.hpp"
#include "workbench/workbench.hpp"

namespace iskra::test {

class User {
public:
    /// Opens `demo.py` with this text, at -O0 unless the launch says otherwise.
    explicit User(const std::string& source, const workbench::Launch& launch = literal());

    static workbench::Launch literal() { return {.options = {.level = ognivo::Level::O0}}; }

    /// Ends the window as a crash does, with no time to do anything, and starts another.
    void start(const std::vector<std::string>& paths, const workbench::Launch& launch = literal());

    /// Each of these then waits until the workbench has nothing more to do at this moment.
    void press(workbench::Key key);
    void run(workbench::Command command);
    void type(const std::string& text);  // A line end is Enter.
    void open(const std::vector<std::string>& paths);

    /// Lets time pass, as the workbench sees it.
    void wait(workbench::Clock::duration time = {});

    [[nodiscard]] workbench::Clock::time_point now() const { return now_; }
    [[nodiscard]] std::string title() const;
    [[nodiscard]] workbench::TextBuffer& text() { return bench->project().shown()->text(); }
    [[nodiscard]] std::string output() const { return std::string(bench->debugger().output()); }

    ScratchFolder folder;
    ScratchFolder state;
    std::string recovery_folder = state.path("iskra/recovery");  // For the next `start`.
    std::string clipboard;
    std::unique_ptr<workbench::Workbench> bench;

private:
    workbench::Clock::time_point now_ = workbench::Clock::now();
};

}  // namespace iskra::test
