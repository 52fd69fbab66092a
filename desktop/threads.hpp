// Does a session's work on other threads, so that the window never waits for the compiler.
#pragma once

#include <future>
#include <utility>
#include <vector>

#include "workbench/host.hpp"

namespace iskra::desktop {

/// Its destructor waits for whatever is still running.
class Threads {
public:
    void start(workbench::Work work) {
        std::erase_if(running_, [](const std::future<void>& done) {
            return done.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        running_.push_back(std::async(std::launch::async, std::move(work)));
    }

private:
    std::vector<std::future<void>> running_;
};

}  // namespace iskra::desktop
