#include "tests/support/figures.hpp"

#include <stdexcept>

#include "grader/grader.hpp"
#include "host/files.hpp"
#include "tests/support/files.hpp"

namespace iskra::test {

std::optional<Figures> measure(const std::string& path, ognivo::Level level) {
    const std::string cases = with_extension(path, ".toml");
    Diagnostics diagnostics;
    const grader::Suite suite =
        grader::parse_cases({cases, contents_of(cases)}, diagnostics).value();
    const grader::Grade grade = *grade_program(disk(), suite, path, {.compiler = {.level = level}});
    if (grade.verdict == grader::Verdict::BuildError) return std::nullopt;
    if (grade.verdict != grader::Verdict::Pass) throw std::runtime_error(path + " fails its cases");
    return Figures{*grade.bytes, static_cast<int>(grade.cycles->total)};
}

}  // namespace iskra::test
