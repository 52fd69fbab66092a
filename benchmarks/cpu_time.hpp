// Processor time, which other programs on the machine disturb less than they do the clock's.
#pragma once

#include <ctime>

#include <sys/resource.h>

namespace iskra::benchmark {

/// In seconds: of this process, and of the child processes that it has waited for.
inline double cpu_time() {
    rusage children{};
    getrusage(RUSAGE_CHILDREN, &children);
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC + seconds(children.ru_utime) +
           seconds(children.ru_stime);
}

template <typename Work>
double cpu_time_of(Work work) {
    const double start = cpu_time();
    work();
    return cpu_time() - start;
}

}  // namespace iskra::benchmark
