// How long the debugger takes to seek within 100 million cycles, and how much memory it needs.
#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <random>
#include <stdexcept>

#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include "assembler/assembler.hpp"
#include "benchmarks/cpu_time.hpp"
#include "emulator/debug/debugger.hpp"

namespace iskra::benchmark {
namespace {

constexpr std::uint64_t kCycles = 100'000'000;
constexpr int kSeeks = 1000;

struct Workload {
    const char* name;
    const char* assembly;
};

constexpr std::array kWorkloads{
    Workload{"counting", "l: LD R0, [n]\nINC R0\nST R0, [n]\nJMP l\nn: .byte 0"},
    // A character every six cycles: all but the whole of the 16 MiB that output may take.
    Workload{"printing", "l: LD R0, [RANDOM]\nST R0, [CHAR]\nNOP\nNOP\nNOP\nJMP l"},
    Workload{"polling keys", "l: LD R0, [KEYS]\nJMP l"},
    Workload{"drawing frames",
             "l: LD R0, [RANDOM]\nLD R1, [KEYS]\nCALL __plot\nST R0, [SCREEN]\n"
             "ST R0, [FRAME]\nJMP l"},
};

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

void measure(const Workload& workload) {
    Sources sources{SourceFile("workload.asm", workload.assembly)};
    Diagnostics diagnostics;
    Debugger debugger(assembler::assemble_program(sources, diagnostics).value());
    std::mt19937 random(1);

    const double recording = cpu_time_of([&] {
        debugger.run();
        for (std::uint64_t keys_until = 0; debugger.is_running() && debugger.cycle() < kCycles;) {
            if (debugger.cycle() >= keys_until) {  // Far more often than any player would.
                debugger.set_keys(to_byte(random() % 64));
                keys_until += 10'000;
            }
            debugger.advance(std::min(keys_until, kCycles) - debugger.cycle());
        }
    });
    if (debugger.cycle() != kCycles) throw std::runtime_error("the program stopped early");

    double total = 0;
    double worst = 0;
    for (int seek = 0; seek < kSeeks; ++seek) {
        const double seconds = cpu_time_of([&] { debugger.seek(random() % kCycles); });
        total += seconds;
        worst = std::max(worst, seconds);
    }
    fmt::print("{:<16}{:>12.0f}{:>14.2f}{:>15.2f}{:>12.1f}\n", workload.name,
               kCycles / 1e6 / recording, total / kSeeks * 1e3, worst * 1e3, peak_megabytes());
}

}  // namespace
}  // namespace iskra::benchmark

int main() try {
    std::puts("program           M cycles/s  mean seek ms  worst seek ms     peak MB");
    // Each in a process of its own, so that the peak of memory is its own too.
    for (const iskra::benchmark::Workload& workload : iskra::benchmark::kWorkloads) {
        std::fflush(stdout);
        if (fork() == 0) {
            iskra::benchmark::measure(workload);
            return 0;
        }
        int status = 0;
        if (wait(&status) < 0 || status != 0) return 1;
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
