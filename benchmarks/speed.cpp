// The emulator's speed beside that of sim65, the 6502 simulator of cc65, on like loops.
#include <algorithm>
#include <exception>
#include <stdexcept>

#include <fmt/core.h>

#include "assembler/assembler.hpp"
#include "benchmarks/cpu_time.hpp"
#include "emulator/run.hpp"
#include "tests/support/process.hpp"

namespace iskra::benchmark {
namespace {

constexpr int kRounds = 7;  // The two take turns, and the best time of each counts.

Image assemble_file(const std::string& path) {
    Sources sources{SourceFile(path, test::contents_of(path))};
    Diagnostics diagnostics;
    const std::optional<Program> program = assembler::assemble_program(sources, diagnostics);
    if (!program) throw std::runtime_error(render(diagnostics, sources));
    return program->image;
}

void compare(const std::string& name) {
    const std::string path = test::project_path("benchmarks/loops/" + name);
    const Image image = assemble_file(path + ".asm");
    const test::ScratchFolder folder;
    folder.write("loop.s", test::contents_of(path + ".6502"));
    const test::Finished built = test::shell(folder, "cl65 -t sim6502 loop.s -o loop");
    if (built.status != 0) throw std::runtime_error("is cc65 installed? " + built.err);

    double ours = 1e9;
    double theirs = 1e9;
    RunResult result;
    for (int round = 0; round < kRounds; ++round) {
        int their_result = 0;
        ours = std::min(ours, cpu_time_of([&] { result = run_image(image, {.max_cycles = 0}); }));
        theirs = std::min(
            theirs, cpu_time_of([&] { their_result = test::shell(folder, "sim65 loop").status; }));
        if (their_result != result.machine.cpu.reg[0]) {
            throw std::runtime_error("the two loops compute different results");
        }
    }
    const double millions = static_cast<double>(result.cycles) / 1e6;
    fmt::print("{:<10}{:>14}{:>10.0f}{:>10.0f}{:>9.1f}x\n", name, result.cycles, millions / ours,
               millions / theirs, theirs / ours);
}

/// What a grader does: a short run for every pair of inputs, on one thread.
void run_all_multiplications() {
    const Image image = assemble_file(test::project_path("programs/multiply.asm"));
    RunSettings settings;
    const double seconds = cpu_time_of([&] {
        for (int pair = 0; pair < 65536; ++pair) {
            settings.input = {to_byte(pair >> 8), to_byte(pair), 0};
            if (run_image(image, settings).status != Status::Halted) {
                throw std::runtime_error("multiply.asm does not halt");
            }
        }
    });
    fmt::print("\nmultiply.asm on all 65536 pairs of factors: {:.1f} ms\n", seconds * 1e3);
}

}  // namespace
}  // namespace iskra::benchmark

int main() try {
    std::puts(
        "Millions of instructions a second of processor time\n"
        "loop        instructions   Iskra-8     sim65     ratio");
    iskra::benchmark::compare("counting");
    iskra::benchmark::compare("branchy");
    iskra::benchmark::run_all_multiplications();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
