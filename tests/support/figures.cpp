#include "tests/support/figures.hpp"

#include <algorithm>
#include <stdexcept>

#include "emulator/run.hpp"
#include "grader/grader.hpp"
#include "host/files.hpp"
#include "tests/support/files.hpp"

namespace iskra::test {
namespace {

grader::Suite suite_for(const std::string& path) {
    const std::string cases = with_extension(path, ".toml");
    Diagnostics diagnostics;
    return grader::parse_cases({cases, contents_of(cases)}, diagnostics).value();
}

}  // namespace

// The stack is measured by running, since tuned assembly may push in a loop.
Figures figures_of(const ognivo::Compilation& built, const std::string& path) {
    Figures figures{.bytes = built.size};
    for (const grader::Case& run : suite_for(path).cases) {
        Machine machine(built.program.value().image);
        Devices devices(run.settings);
        while (step(machine, devices) == Status::Running && machine.cycles < kDefaultMaxCycles) {
            figures.stack = std::max(figures.stack, kRamSize - machine.cpu.sp);
        }
        figures.cycles += static_cast<int>(machine.cycles);
    }
    return figures;
}

std::optional<Figures> measure(const std::string& path, ognivo::Level level) {
    const grader::Grade grade =
        *grade_program(disk(), suite_for(path), path, {.compiler = {.level = level}});
    if (grade.verdict == grader::Verdict::BuildError) return std::nullopt;
    if (grade.verdict != grader::Verdict::Pass) throw std::runtime_error(path + " fails its cases");
    return figures_of(ognivo::compile({{path, contents_of(path)}}, {.level = level}), path);
}

}  // namespace iskra::test
