#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <vector>

#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/child.hpp"
#include "host/system_error.hpp"

namespace iskra::cli {

struct Child::Handles {
    pid_t id;
    int socket;
};

namespace {

Transfer reader_of(int socket) {
    return [socket](char* bytes, std::size_t size) { return read(socket, bytes, size); };
}

bool send_over(int socket, const std::string& message) {
    return send_message(
        [socket](char* bytes, std::size_t size) { return send(socket, bytes, size, MSG_NOSIGNAL); },
        message);
}

// A child checks itself in a signal handler. RLIMIT_AS would count addresses and not memory, and
// RLIMIT_CPU is for a whole life and not a job.
pid_t watched_parent = 0;
Servant* watched_servant = nullptr;

Servant::Usage own_usage() {
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    return {used.ru_maxrss, (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 +
                                (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000};
}

void check_watch(int /*signal*/) {
    if (getppid() != watched_parent) _exit(kDismissed);
    if (const std::optional<ChildStatus> status = watched_servant->watch(own_usage()))
        _exit(*status);
}

void start_watch() {
    struct sigaction action {};
    action.sa_handler = check_watch;
    action.sa_flags = SA_RESTART;
    sigemptyset(&action.sa_mask);
    sigaction(SIGALRM, &action, nullptr);
    sigprocmask(SIG_SETMASK, &action.sa_mask, nullptr);  // SIGALRM may have come blocked.
    const timeval period{.tv_sec = 0, .tv_usec = Servant::kWatchMilliseconds * 1000};
    const itimerval timer{.it_interval = period, .it_value = period};
    setitimer(ITIMER_REAL, &timer, nullptr);
}

// Leaves by `_exit` or by a signal, so that nothing of the parent's is unwound or flushed twice.
[[noreturn]] void live_as_child(pid_t parent, int socket, const grader::Runner::Work& work,
                                JobLimits limits) {
    const rlimit no_core_file{};
    setrlimit(RLIMIT_CORE, &no_core_file);
    Servant servant(limits, own_usage());
    watched_parent = parent;
    watched_servant = &servant;
    start_watch();
    _exit(servant.serve(work, reader_of(socket), std::bind_front(send_over, socket)));
}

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

}  // namespace

void Child::serve_if_child(const grader::Runner::Work& /*work*/, JobLimits /*limits*/) {}

std::size_t Child::most_at_once(unsigned wanted) {
    return wanted != 0 ? wanted : std::max(sysconf(_SC_NPROCESSORS_ONLN), 1L);
}

Result<Child> Child::start(const grader::Runner::Work& work, JobLimits limits,
                           std::span<const Child* const> siblings) {
    std::signal(SIGCHLD, SIG_DFL);  // If it came ignored, the children's statuses would be lost.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
        return Failure{describe_errno(errno)};
    const auto [ours, theirs] = ends;
    const pid_t parent = getpid();
    const pid_t id = fork();
    if (id == 0) {
        close(ours);
        for (const Child* sibling : siblings) close(sibling->handles_->socket);
        live_as_child(parent, theirs, work, limits);
    }
    if (id < 0) {
        const Failure failure{describe_errno(errno)};
        for (const int end : ends) close(end);
        return failure;
    }
    close(theirs);
    return Child(std::make_shared<Handles>(Handles{id, ours}));
}

std::size_t Child::wait_for_any(std::span<const Child* const> children) {
    std::vector<pollfd> sockets;
    sockets.reserve(children.size());
    for (const Child* child : children) sockets.push_back({child->handles_->socket, POLLIN, 0});
    while (poll(sockets.data(), sockets.size(), -1) <= 0) continue;
    return std::ranges::find_if(sockets, &pollfd::revents) - sockets.begin();
}

void Child::send(const std::string& request) const {
    send_over(handles_->socket, request);
}

std::optional<std::string> Child::receive() const {
    return receive_message(reader_of(handles_->socket));
}

Failure Child::dismiss(JobLimits limits) const {
    close(handles_->socket);
    int status = 0;
    waitpid(handles_->id, &status, 0);
    return WIFSIGNALED(status) ? explain_signal(WTERMSIG(status))
                               : explain_status(WEXITSTATUS(status), limits);
}

}  // namespace iskra::cli
