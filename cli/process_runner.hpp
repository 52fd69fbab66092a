// Does the grader's jobs in child processes, so that a failed assertion, a stack overflow or a lack
// of memory ends only one job.
#pragma once

#include "grader/runner.hpp"

namespace iskra::cli {

/// Both are far above what the compiler allows itself, so only a fault reaches them.
struct JobLimits {
    long mebibytes = 1024;       // Beyond what the parent had.
    long milliseconds = 30'000;  // Of working or being blocked, until the job stops the clock.
};

/// A child does one job after another, since starting one takes as long as compiling a program. A
/// job fails only if it ends a child that has done nothing else, so it never pays for its
/// neighbours.
///
/// For a process with one thread, which calls `run` once and prints no result before. No child
/// outlives it, however it ends.
class ProcessRunner final : public grader::Runner {
public:
    /// `width` is the most children at once; 0 means one for each core.
    explicit ProcessRunner(unsigned width, JobLimits limits = {})
        : width_(width), limits_(limits) {}

    void run(const Work& work, const NextJob& next) override;

private:
    unsigned width_;
    JobLimits limits_;
};

}  // namespace iskra::cli
