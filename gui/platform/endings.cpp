#include "gui/platform/endings.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>

namespace iskra::gui {
namespace {

#ifdef _WIN32
constexpr std::array kEndingSignals{SIGTERM, SIGBREAK, SIGINT};
#else
constexpr std::array kEndingSignals{SIGTERM, SIGHUP, SIGINT};
#endif

std::atomic<int> caught_signal = 0;  // Any thread may be the one to handle it.
const std::function<void()>* due_at_exit = nullptr;

void note_signal(int number) {
    caught_signal = number;
}

void say_last_words() {
    if (due_at_exit == nullptr) return;
    (*std::exchange(due_at_exit, nullptr))();
    std::_Exit(EXIT_FAILURE);  // The rest of `exit` would destroy what a running build still uses.
}

}  // namespace

Endings::Endings(std::function<void()> last_words) : last_words_(std::move(last_words)) {
    due_at_exit = &last_words_;
    std::atexit(say_last_words);

    for (const int number : kEndingSignals) {
        const auto former = std::signal(number, note_signal);
        if (former == SIG_IGN) std::signal(number, SIG_IGN);  // As under nohup.
        former_handlers_.emplace_back(number, former);
    }
#ifdef SIGPIPE
    // Writing to a display that is gone must fail, and so lead to `exit`, instead of killing.
    former_handlers_.emplace_back(SIGPIPE, std::signal(SIGPIPE, SIG_IGN));
#endif
}

Endings::~Endings() {
    for (const auto& [number, handler] : former_handlers_) std::signal(number, handler);
    due_at_exit = nullptr;
}

bool Endings::has_signal() const {
    return caught_signal != 0;
}

void Endings::obey_signal() const {
    if (const int number = caught_signal) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

}  // namespace iskra::gui
