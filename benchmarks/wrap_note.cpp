// What the note on wraps adds to a headless run of 100 million cycles. Each program loops for ever,
// and uses up the replay's steps in another way.
#include <algorithm>
#include <exception>
#include <stdexcept>
#include <vector>

#include <fmt/core.h>

#include "benchmarks/cpu_time.hpp"
#include "ognivo/wraps/replay.hpp"
#include "tests/support/process.hpp"

namespace iskra::benchmark {
namespace {

constexpr int kRounds = 11;  // The two take turns, and the best time of each counts.
constexpr double kMostRatio = 1.2;

struct Load {
    std::string name;
    std::string source;
    bool gets_note = false;
};

std::vector<Load> loads() {
    // So many rounds take about four fifths of the steps, and then the hint needs a second replay.
    const std::uint64_t rounds = ognivo::wraps::kStepsOfLongRun / 3000;
    return {
        {"nothing wraps", "x = read()\nwhile True:\n    x = (x + 3) & 63\n    screen[x & 7] = x\n"},
        {"a masked hash", "h = read()\nwhile True:\n    h = h * 33 + 7\n    screen[h & 7] = h\n"},
        {"squares", "x = read()\nwhile True:\n    x = x * x + 1\n    screen[0] = x\n"},
        {"a list and calls",
         "a = [1, 2, 3, 4]\ndef mix(p, q):\n    return p + p + q\ni = read()\nwhile True:\n"
         "    a[i & 3] = mix(a[i & 3], a[(i + 1) & 3])\n    screen[0] = a[0]\n    i += 1\n"},
        {"a late note",
         fmt::format(
             "x = read()\ni: u16\nfor i in range({}):\n    for j in range(200):\n"
             "        x = x + j\nprint(x)\nwhile True:\n    x += 1\n    screen[x & 7] = x\n",
             rounds),
         true},
    };
}

bool compare(const Load& load, const std::string& file) {
    const test::ScratchFolder folder;
    folder.write("p.py", load.source);
    const test::Finished built = test::shell(folder, "ognivo p.py");
    if (built.status != 0) throw std::runtime_error(built.err);

    const auto time_of = [&](bool has_note) {
        test::Finished run;
        const double seconds = cpu_time_of([&] {
            run = test::shell(folder, fmt::format("iskra-emu --headless --input 5 {} {}", file,
                                                  has_note ? "" : "--no-wrap-note"));
        });
        const auto says = [&](const char* text) { return run.err.find(text) != std::string::npos; };
        if (!says("after 100000000 cycles") || says("note:") != (has_note && load.gets_note)) {
            throw std::runtime_error(load.name + " ran in another way than it should:\n" + run.err);
        }
        return seconds;
    };
    double without = 1e9;
    double with = 1e9;
    for (int round = 0; round < kRounds; ++round) {
        without = std::min(without, time_of(false));
        with = std::min(with, time_of(true));
    }
    fmt::print("{:<18}{:<7}{:>9.1f}{:>9.1f}{:>9.2f}\n", load.name, file, without * 1e3, with * 1e3,
               with / without);
    return with / without <= kMostRatio;
}

}  // namespace
}  // namespace iskra::benchmark

int main() try {
    std::puts(
        "Milliseconds of processor time for 100 million cycles\n"
        "program           from     without     with    ratio");
    bool is_met = true;
    for (const iskra::benchmark::Load& load : iskra::benchmark::loads()) {
        for (const char* file : {"p.py", "p.bin"}) is_met &= iskra::benchmark::compare(load, file);
    }
    fmt::print("\n{} ratio is above {}\n", is_met ? "No" : "Some", iskra::benchmark::kMostRatio);
    return is_met ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
