// How good the compiler's code is: bytes and cycles at each level beside the tuned assembly, for
// the programs that have some, and how long compiling takes. Prints tables in Markdown.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "benchmarks/cpu_time.hpp"
#include "benchmarks/geometric_mean.hpp"
#include "host/files.hpp"
#include "ognivo/compiler.hpp"
#include "tests/support/figures.hpp"
#include "tests/support/files.hpp"

namespace {

using iskra::benchmark::GeometricMean;
using iskra::test::Figures;
using iskra::test::files_in;
using ognivo::Level;

constexpr std::array kLevels{Level::O0, Level::O1, Level::O2, Level::Os};
constexpr std::string_view kLevelNames = "`-O0` | `-O1` | `-O2` | `-Os`";

std::string name_of(const std::string& path) {
    return std::filesystem::relative(path, iskra::test::project_path("programs"))
        .replace_extension()
        .string();
}

std::string cell(const std::optional<Figures>& figures) {
    return figures ? fmt::format("{} / {}", figures->bytes, figures->cycles) : "too big";
}

void print_against_tuned() {
    fmt::print("Bytes / cycles over all of a program's cases.\n\n");
    fmt::print("| program | tuned | {} | `-O2` cycles | `-Os` bytes |\n", kLevelNames);
    fmt::print("|---|--:|--:|--:|--:|--:|--:|--:|\n");
    std::array<GeometricMean, kLevels.size()> bytes;
    std::array<GeometricMean, kLevels.size()> cycles;
    for (const std::string& path : files_in("programs", ".py")) {
        const Figures tuned = iskra::test::measure(iskra::with_extension(path, ".asm")).value();
        std::string row = fmt::format("| {} | {} |", name_of(path), cell(tuned));
        std::string ratios;
        for (std::size_t i = 0; i < kLevels.size(); ++i) {
            const std::optional<Figures> figures = iskra::test::measure(path, kLevels[i]);
            row += fmt::format(" {} |", cell(figures));
            if (!figures) continue;
            const double byte_ratio = static_cast<double>(figures->bytes) / tuned.bytes;
            const double cycle_ratio = static_cast<double>(figures->cycles) / tuned.cycles;
            bytes[i].add(byte_ratio);
            cycles[i].add(cycle_ratio);
            if (kLevels[i] == Level::O2) ratios += fmt::format(" {:.2f} |", cycle_ratio);
            if (kLevels[i] == Level::Os) ratios += fmt::format(" {:.2f} |", byte_ratio);
        }
        fmt::print("{}{}\n", row, ratios);
    }
    fmt::print("| geometric mean, against tuned | |");
    for (std::size_t i = 0; i < kLevels.size(); ++i) {
        fmt::print(" {:.2f} / {:.2f} (of {}) |", bytes[i].value(), cycles[i].value(),
                   bytes[i].count());
    }
    fmt::print(" **{:.2f}** | **{:.2f}** |\n", cycles[2].value(), bytes[3].value());
}

void print_large() {
    fmt::print("\nRAM: the bytes, plus the deepest stack in any case.\n\n");
    fmt::print("| program | tuned | `-O2` | `-Os` | `-Os` RAM |\n|---|--:|--:|--:|--:|\n");
    const auto ram_cell = [](const Figures& figures) {
        return fmt::format("{} + {}", figures.bytes, figures.stack);
    };
    GeometricMean mean;
    for (const std::string& path : files_in("programs/large", ".py")) {
        const Figures tuned = iskra::test::measure(iskra::with_extension(path, ".asm")).value();
        const Figures smallest = iskra::test::measure(path, Level::Os).value();
        const double ratio = static_cast<double>(smallest.ram()) / tuned.ram();
        mean.add(ratio);
        fmt::print("| {} | {} | {} | {} | {:.2f} |\n", name_of(path), ram_cell(tuned),
                   ram_cell(iskra::test::measure(path, Level::O2).value()), ram_cell(smallest),
                   ratio);
    }
    fmt::print("| geometric mean | | | | **{:.2f}** |\n", mean.value());
}

void print_others(const std::vector<std::string>& paths) {
    fmt::print("\n| program | {} |\n|---|--:|--:|--:|--:|\n", kLevelNames);
    for (const std::string& path : paths) {
        fmt::print("| {} |", name_of(path));
        for (const Level level : kLevels) {
            fmt::print(" {} |", cell(iskra::test::measure(path, level)));
        }
        fmt::print("\n");
    }
}

// The best of three.
double milliseconds_to_compile(const std::string& source, Level level) {
    double best = HUGE_VAL;
    for (int run = 0; run < 3; ++run) {
        best = std::min(best, iskra::benchmark::cpu_time_of([&] {
                            return ognivo::compile({iskra::SourceFile("timed.py", source)},
                                                   {.level = level})
                                .size;
                        }));
    }
    return 1000 * best;
}

// One game, written out over and over.
std::string source_ten_times_too_big() {
    const iskra::SourceFile game(
        "", iskra::test::contents_of(iskra::test::project_path("programs/games/pong.py")));
    std::string source;
    for (int copy = 0; copy < 17; ++copy) {
        for (int line = 1; line <= game.line_count(); ++line) {
            source += fmt::format("{}\n", game.line(line));
        }
    }
    return source;
}

// The largest game, and a list that makes it miss by a few bytes.
std::string source_just_too_big() {
    return iskra::test::contents_of(iskra::test::project_path("programs/natural/breakout.py")) +
           "ballast = [0] * 18\n";
}

void print_compile_times(const std::vector<std::string>& paths) {
    fmt::print(
        "\nMilliseconds of processor time to compile.\n\n| program | {} |\n|---|--:|--:|--:|--:|\n",
        kLevelNames);
    const auto print_row = [](const std::string& name, const std::string& source) {
        fmt::print("| {} |", name);
        for (const Level level : kLevels) {
            fmt::print(" {:.1f} |", milliseconds_to_compile(source, level));
        }
        fmt::print("\n");
    };
    for (const std::string& path : paths) print_row(name_of(path), iskra::test::contents_of(path));
    print_row("searching harder, in vain", source_just_too_big());
    const std::string huge = source_ten_times_too_big();
    print_row(fmt::format("refusing {} bytes",
                          ognivo::compile({iskra::SourceFile("huge.py", huge)}, {}).size),
              huge);
}

}  // namespace

int main() try {
    print_against_tuned();
    print_large();
    std::vector<std::string> paths = files_in("programs/games", ".py");
    for (const std::string& path : files_in("programs/more", ".py")) paths.push_back(path);
    for (const std::string& path : files_in("programs/natural", ".py")) paths.push_back(path);
    print_others(paths);
    for (const std::string& path : files_in("programs/large", ".py")) paths.push_back(path);
    for (const std::string& path : files_in("programs", ".py")) paths.push_back(path);
    print_compile_times(paths);
} catch (const std::exception& error) {
    std::fprintf(stderr, "quality: %s\n", error.what());
    return 1;
}
