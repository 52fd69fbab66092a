#include "ognivo/compiler.hpp"
#include "tests/support/figures.hpp"

#include <algorithm>
#include <stdexcept>

#include "emulator/run.hpp"
#include "grader/grader.hpp"
#include "host/files.hpp"
#include "tests/support/files.hpp"

namespace iskra::test {
namespace {

// Measured by running, since tuned assembly may push in a loop. Every case is known to stop.
int deepest_stack(const Image& image, const grader::Suite& suite) {
    int deepest = 0;
    for (const grader::Case& run : suite.cases) {
        Machine machine(image);
        Devices devices(run.settings);
        while (step(machine, devices) == Status::Running) {
            deepest = std::max(deepest, kRamSize - machine.cpu.sp);
        }
    }
    return deepest;
}

}  // namespace

std::optional<Figures> measure(const std::string& path, ognivo::Level level) {
    const std::string cases = with_extension(path, ".toml");
    Diagnostics diagnostics;
    const grader::Suite suite =
        grader::parse_cases({cases, contents_of(cases)}, diagnostics).value();
    const grader::Grade grade = *grade_program(disk(), suite, path, {.compiler = {.level = level}});
    if (grade.verdict == grader::Verdict::BuildError) return std::nullopt;
    if (grade.verdict != grader::Verdict::Pass) throw std::runtime_error(path + " fails its cases");
    const ognivo::Compilation built = ognivo::compile({{path, contents_of(path)}}, {.level = level});
    return Figures{*grade.bytes, static_cast<int>(grade.cycles->total),
                   deepest_stack(built.program.value().image, suite)};
}

}  // namespace iskra::test
