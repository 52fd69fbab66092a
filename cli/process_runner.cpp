#include "cli/process_runner.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <new>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/system_error.hpp"

namespace iskra::cli {
namespace {

using grader::Runner;

// Messages between parent and child: a length, then that many bytes.

bool send_message(int socket, const std::string& message) {
    const std::size_t size = message.size();
    const std::string whole =
        std::string(reinterpret_cast<const char*>(&size), sizeof size) + message;
    for (std::string_view rest = whole; !rest.empty();) {
        const ssize_t count = send(socket, rest.data(), rest.size(), MSG_NOSIGNAL);
        if (count < 0) return false;
        rest.remove_prefix(count);
    }
    return true;
}

bool receive_bytes(int socket, char* bytes, std::size_t size) {
    for (std::size_t done = 0; done < size;) {
        const ssize_t count = read(socket, bytes + done, size - done);
        if (count <= 0) return false;
        done += count;
    }
    return true;
}

// Nothing if the other side has ended.
std::optional<std::string> receive_message(int socket) {
    std::size_t size = 0;
    if (!receive_bytes(socket, reinterpret_cast<char*>(&size), sizeof size)) return std::nullopt;
    std::string message(size, '\0');
    if (!receive_bytes(socket, message.data(), size)) return std::nullopt;
    return message;
}

// The child

// Its exit status. Sanitizers use the low numbers.
enum ChildStatus : int { kDismissed = 0, kOverMemory = 101, kOverTime, kOutOfMemory };

// A child checks itself a hundred times a second, in a signal handler. RLIMIT_AS would count
// addresses and not memory, and RLIMIT_CPU is for a whole life and not a job.
constexpr long kWatchMilliseconds = 10;

struct Watch {
    pid_t parent = 0;
    long most_kibibytes = 0;
    long milliseconds_used = 0;  // Of processor time, at the last check.
    std::atomic<long> milliseconds_left = 0;
    std::atomic<bool> is_timed = false;
} watch;

struct Usage {
    long kibibytes;
    long milliseconds;
};

Usage own_usage() {
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    return {used.ru_maxrss, (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 +
                                (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000};
}

void check_watch(int /*signal*/) {
    const Usage usage = own_usage();
    if (getppid() != watch.parent) _exit(kDismissed);
    if (usage.kibibytes > watch.most_kibibytes) _exit(kOverMemory);

    // Being blocked counts, or it could last for ever. Waiting for a core brings no checks, so a
    // busy computer fails nobody.
    const long used =
        usage.milliseconds - std::exchange(watch.milliseconds_used, usage.milliseconds);
    watch.milliseconds_left -= used > 0 ? used : kWatchMilliseconds;
    if (watch.is_timed && watch.milliseconds_left < 0) _exit(kOverTime);
}

void start_watch(pid_t parent, JobLimits limits) {
    watch.parent = parent;
    watch.most_kibibytes = own_usage().kibibytes + limits.mebibytes * 1024;

    struct sigaction action {};
    action.sa_handler = check_watch;
    action.sa_flags = SA_RESTART;
    sigemptyset(&action.sa_mask);
    sigaction(SIGALRM, &action, nullptr);
    sigprocmask(SIG_SETMASK, &action.sa_mask, nullptr);  // SIGALRM may have come blocked.
    const timeval period{.tv_sec = 0, .tv_usec = kWatchMilliseconds * 1000};
    const itimerval timer{.it_interval = period, .it_value = period};
    setitimer(ITIMER_REAL, &timer, nullptr);
}

// Leaves by `_exit` or by a signal, so that nothing of the parent's is unwound or flushed twice.
[[noreturn]] void serve(int socket, const Runner::Work& work, JobLimits limits) noexcept {
    const rlimit no_core_file{};
    setrlimit(RLIMIT_CORE, &no_core_file);
    try {
        while (const std::optional<std::string> request = receive_message(socket)) {
            watch.milliseconds_left = limits.milliseconds;
            watch.is_timed = true;
            const std::string answer = work(*request, [] { watch.is_timed = false; });
            watch.is_timed = false;
            if (!send_message(socket, answer)) break;
        }
        _exit(kDismissed);
    } catch (const std::bad_alloc&) {
        _exit(kOutOfMemory);
    }
}

// The parent

Message name_of_signal(int signal) {
    switch (signal) {
        case SIGABRT: return say_in("signal", "Aborted");
        case SIGSEGV: return say_in("signal", "Segmentation fault");
        case SIGBUS: return say_in("signal", "Bus error");
        case SIGFPE: return say_in("signal", "Floating point exception");
        case SIGILL: return say_in("signal", "Illegal instruction");
        case SIGTERM: return say_in("signal", "Terminated");
        case SIGXCPU: return say_in("signal", "CPU time limit exceeded");
        default: return {};
    }
}

Failure explain_signal(int signal) {
    if (signal == SIGKILL) {
        return {say("its process was killed, perhaps because the computer ran out of memory")};
    }
    const Message name = name_of_signal(signal);
    if (name.empty()) return {say("its process was ended by signal {number}", signal)};
    return {say("its process was ended by signal {number} ({name})", signal, name)};
}

Failure explain_end(int status, JobLimits limits) {
    if (WIFSIGNALED(status)) return explain_signal(WTERMSIG(status));
    switch (WEXITSTATUS(status)) {
        case kOverMemory:
            return {say("its process took more than the limit of {size} MiB of memory",
                        limits.mebibytes)};
        case kOverTime:
            return {say("building it took more than the limit of {seconds} s",
                        fmt::format("{}", static_cast<double>(limits.milliseconds) / 1000))};
        case kOutOfMemory: return {say("its process ran out of memory")};
        default: return {say("its process ended with status {status}", WEXITSTATUS(status))};
    }
}

Failure cannot_start() {
    return {say("no process could be started for it ({reason})", describe_errno(errno))};
}

// Children that each have a job. One for which there is none is dismissed.
class Crew {
public:
    Crew(const Runner::Work& work, const Runner::NextJob& next, std::size_t width, JobLimits limits)
        : work_(work), next_(next), width_(width), limits_(limits) {}

    void run() {
        for (hire(); !children_.empty(); hire()) {
            std::vector<pollfd> sockets;
            sockets.reserve(children_.size());
            for (const Child& child : children_) sockets.push_back({child.socket, POLLIN, 0});
            poll(sockets.data(), sockets.size(), -1);
            for (std::size_t i = sockets.size(); i-- > 0;) {
                if (sockets[i].revents != 0) hear_from(i);
            }
        }
    }

private:
    struct Child {
        pid_t id = 0;
        int socket = 0;
        Runner::Job job{};
        bool is_first_job = true;
    };

    // Starts a child for each job that there is room for.
    void hire() {
        while (children_.size() < width_) {
            if (waiting_.empty()) {
                std::optional<Runner::Job> job = next_();
                if (!job) return;
                waiting_.push_back(std::move(*job));
            }
            const std::optional<Failure> failure = start_child(waiting_.back());
            if (failure && !children_.empty()) return;  // The system allows no more at once.
            if (failure) waiting_.back().receive(*failure);
            waiting_.pop_back();
        }
    }

    std::optional<Failure> start_child(const Runner::Job& job) {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) return cannot_start();
        const auto [ours, theirs] = ends;
        const pid_t parent = getpid();
        const pid_t id = fork();
        if (id == 0) {
            close(ours);
            for (const Child& other : children_) close(other.socket);
            start_watch(parent, limits_);
            serve(theirs, work_, limits_);
        }
        if (id < 0) {
            const Failure failure = cannot_start();
            for (const int end : ends) close(end);
            return failure;
        }
        close(theirs);
        children_.push_back({id, ours, job});
        send_message(ours, job.request);  // If the child has died, `hear_from` finds that out.
        return std::nullopt;
    }

    void hear_from(std::size_t index) {
        Child& child = children_[index];
        const std::optional<std::string> answer = receive_message(child.socket);
        if (answer) {
            child.job.receive(*answer);
            if (std::optional<Runner::Job> job = next_()) {
                child = {child.id, child.socket, std::move(*job), false};
                send_message(child.socket, child.job.request);
                return;
            }
        }
        close(child.socket);
        int status = 0;
        waitpid(child.id, &status, 0);
        if (!answer && child.is_first_job) child.job.receive(explain_end(status, limits_));
        if (!answer && !child.is_first_job) waiting_.push_back(std::move(child.job));
        children_.erase(children_.begin() + static_cast<std::ptrdiff_t>(index));
    }

    const Runner::Work& work_;
    const Runner::NextJob& next_;
    std::size_t width_;
    JobLimits limits_;
    std::vector<Child> children_;
    std::vector<Runner::Job> waiting_;  // For a new child.
};

}  // namespace

void ProcessRunner::run(const Work& work, const NextJob& next) {
    std::signal(SIGCHLD, SIG_DFL);  // If it came ignored, the children's statuses would be lost.
    const long cores = std::max(sysconf(_SC_NPROCESSORS_ONLN), 1L);
    Crew(work, next, width_ != 0 ? width_ : cores, limits_).run();
}

}  // namespace iskra::cli
