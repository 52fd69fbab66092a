// The way in which submissions are built and run, which is the host's to choose: the grader starts
// no thread or process itself.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/result.hpp"

namespace iskra::grader {

class Runner {
public:
    using StopClock = std::function<void()>;

    /// Answers a request. It may run in another process, which is a copy of this one or has got as
    /// far in the same way. So it reads nothing that changes during `run`, and the answer is its
    /// only effect. Its time may be limited until it stops the clock, which it does once there is
    /// nothing left to compile: runs are limited in cycles.
    using Work = std::function<std::string(const std::string& request, const StopClock&)>;

    struct Job {
        std::string request{};
        /// Is given the answer, or why there is none.
        std::function<void(const Result<std::string>&)> receive{};
    };

    /// Nothing if there is no job for now.
    using NextJob = std::function<std::optional<Job>()>;

    virtual ~Runner() = default;

    /// Asks for a job whenever there is room, until there is none and all have been answered.
    /// Answers come in any order. `next` and `receive` are called on the caller's thread.
    virtual void run(const Work& work, const NextJob& next) = 0;
};

/// Does each job at once, with no limits. One that crashes takes the caller with it.
class DirectRunner final : public Runner {
public:
    void run(const Work& work, const NextJob& next) override {
        while (const std::optional<Job> job = next()) job->receive(work(job->request, [] {}));
    }
};

}  // namespace iskra::grader
