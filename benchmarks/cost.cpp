// The time and memory that `ognivo` takes for sources that were made to be costly.
#include <algorithm>
#include <cstdio>
#include <exception>
#include <stdexcept>

#include <fmt/core.h>

#include "benchmarks/cpu_time.hpp"
#include "tests/support/costly_sources.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace {

using namespace iskra::test;

struct Cost {
    double seconds = 0;
    int megabytes = 0;
};

// The worst over the levels.
Cost cost_of(const std::string& source) {
    const ScratchFolder folder;
    folder.write("a.py", source);
    Cost worst;
    for (const char* level : {"-O0", "-O1", "-O2", "-Os"}) {
        const double seconds = iskra::benchmark::cpu_time_of([&] {
            const Finished run =
                shell(folder, fmt::format("env time -q -f %M -o kilobytes ognivo {} a.py", level));
            if (run.status > 1) throw std::runtime_error(run.err);
        });
        worst = {
            std::max(worst.seconds, seconds),
            std::max(worst.megabytes, std::stoi(contents_of(folder.path("kilobytes"))) / 1000)};
    }
    return worst;
}

}  // namespace

int main() try {
    const Cost life = cost_of(contents_of(project_path("programs/games/life.py")));
    fmt::print("| source | seconds | times life.py | MB |\n|---|--:|--:|--:|\n");
    const auto print_row = [&](const std::string& name, Cost cost) {
        fmt::print("| {} | {:.2f} | {:.1f} | {} |\n", name, cost.seconds,
                   cost.seconds / life.seconds, cost.megabytes);
    };
    print_row("life.py", life);
    for (const CostlySource& source : costly_sources())
        print_row(source.shape, cost_of(source.text));
} catch (const std::exception& error) {
    std::fprintf(stderr, "cost: %s\n", error.what());
    return 1;
}
