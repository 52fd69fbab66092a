// The native half of the page's benchmark, web/tests/benchmark.ts: what a session takes here for
// the work that the page's is timed on.
//
//     session compile FILE...    the milliseconds to make each one's image, the best of three
//     session run FILE           the cycles in a second of running it
#include "workbench/session.hpp"

#include <algorithm>
#include <chrono>
#include <span>
#include <string>

#include <fmt/core.h>

#include "host/files.hpp"
#include "workbench/views/image.hpp"
#include "workbench/views/run.hpp"

namespace {

using namespace iskra::workbench;
using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

double milliseconds_to_compile(const Session& session) {
    const Clock::time_point start = Clock::now();
    static_cast<void>(image_view(session));
    return 1000 * seconds_since(start);
}

double cycles_a_second(Session& session) {
    session.execute(command::Go{Motion::RunOrPause});
    const Clock::time_point start = Clock::now();
    while (seconds_since(start) < 2) session.tick(Clock::now() - start);
    return static_cast<double>(run_view(session).cycle) / seconds_since(start);
}

}  // namespace

int main(int count, char** words) {
    if (count < 3) {
        fmt::print(stderr, "usage: session compile|run FILE...\n");
        return 2;
    }
    for (const char* path : std::span(words, count).subspan(2)) {
        const iskra::Result<iskra::SourceFile> source = iskra::disk().read_source(path);
        if (!source) {
            fmt::print(stderr, "cannot read {}\n", path);
            return 2;
        }
        Session session({.files = &iskra::disk()});
        session.execute(command::CompareLevels{false});
        session.execute(command::Open{{*source}});
        const auto compile = [&] { return milliseconds_to_compile(session); };
        fmt::print("{}\n", std::string(words[1]) == "run"
                               ? cycles_a_second(session)
                               : std::min({compile(), compile(), compile()}));
    }
}
