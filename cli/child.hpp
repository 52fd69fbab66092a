// A process that answers the grader's requests. On POSIX it is a fork. Windows has none, so there
// it is the same command started again, which gets as far as its own `ProcessRunner::run`.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "cli/process_runner.hpp"

namespace iskra::cli {

class Child {
public:
    /// Never returns in a process that was started as a child.
    static void serve_if_child(const grader::Runner::Work& work, JobLimits limits);

    /// The most that can run at once, if `wanted` are; 0 means one for each core.
    [[nodiscard]] static std::size_t most_at_once(unsigned wanted);

    /// Fails with a reason to follow a colon.
    [[nodiscard]] static Result<Child> start(const grader::Runner::Work& work, JobLimits limits,
                                             std::span<const Child* const> siblings);

    /// Waits until one has answered or ended, and gives its index.
    [[nodiscard]] static std::size_t wait_for_any(std::span<const Child* const> children);

    /// If the child has ended, `receive` finds that out.
    void send(const std::string& request) const;
    [[nodiscard]] std::optional<std::string> receive() const;

    /// Lets it end, and says why it has.
    [[nodiscard]] Failure dismiss(JobLimits limits) const;

private:
    struct Handles;

    explicit Child(std::shared_ptr<const Handles> handles) : handles_(std::move(handles)) {}

    std::shared_ptr<const Handles> handles_;
};

/// A child's exit status. Sanitizers use the low numbers.
enum ChildStatus : int { kDismissed = 0, kOverMemory = 101, kOverTime, kOutOfMemory };

[[nodiscard]] Failure explain_status(long long status, JobLimits limits);

/// Messages between parent and child: a length, then that many bytes. `Transfer` moves some of the
/// bytes and gives how many, which is 0 or less once the other side has ended.
using Transfer = std::function<long long(char* bytes, std::size_t size)>;
bool send_message(const Transfer& write, const std::string& message);
[[nodiscard]] std::optional<std::string> receive_message(const Transfer& read);

/// What a child does, and the limits that it keeps to.
class Servant {
public:
    /// The system's figures for this process.
    struct Usage {
        long kibibytes = 0;     // The most memory so far.
        long milliseconds = 0;  // Of the processor's time.
    };

    static constexpr long kWatchMilliseconds = 10;

    Servant(JobLimits limits, Usage at_start)
        : limits_(limits), most_kibibytes_(at_start.kibibytes + limits.mebibytes * 1024) {}

    /// Answers requests until there are no more.
    [[nodiscard]] ChildStatus serve(const grader::Runner::Work& work, const Transfer& read,
                                    const std::function<bool(const std::string&)>& answer) noexcept;

    /// To be called every `kWatchMilliseconds`, from a signal handler or another thread. Gives the
    /// status to leave with, once a limit is passed.
    [[nodiscard]] std::optional<ChildStatus> watch(Usage usage);

private:
    JobLimits limits_;
    long most_kibibytes_;
    long milliseconds_used_ = 0;  // At the last `watch`.
    std::atomic<long> milliseconds_left_ = 0;
    std::atomic<bool> is_timed_ = false;
};

}  // namespace iskra::cli
