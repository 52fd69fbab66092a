// Stepping by lines beside CPython's tracing.
#include <filesystem>
#include <sstream>

#include "emulator/debug/debugger.hpp"
#include "ognivo/compiler.hpp"
#include "tests/differential/harness/stepping_survey.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace iskra::differential {
namespace {

using test::contains;

SteppingSurvey step_through(const std::vector<Sample>& samples) {
    SteppingSurvey survey(literal_levels());
    const std::vector<Trace> traces = trace_in_cpython(samples);
    for (std::size_t i = 0; i < samples.size(); ++i) survey.add(samples[i], traces.at(i));
    INFO(survey.summary());
    for (const std::string& failure : survey.failures()) FAIL_CHECK(failure);
    return survey;
}

std::vector<Sample> random_samples(std::uint32_t count, const Shape& shape) {
    std::vector<Sample> samples;
    samples.reserve(count);
    for (std::uint32_t seed = 0; seed < count; ++seed)
        samples.push_back(random_sample(seed, shape));
    return samples;
}

std::vector<std::filesystem::path> sources_under(const std::string& folder) {
    std::vector<std::filesystem::path> paths;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(test::project_path(folder))) {
        if (entry.path().extension() == ".py") paths.push_back(entry.path());
    }
    return paths;
}

std::vector<Byte> numbers_in(const std::filesystem::path& file) {
    std::istringstream text(std::filesystem::exists(file) ? test::contents_of(file) : "");
    std::vector<Byte> numbers;
    for (int number = 0; text >> number;) numbers.push_back(to_byte(number));
    return numbers;
}

TEST_CASE("random programs step through the lines and values that CPython traces") {
    const SteppingSurvey survey = step_through(random_samples(200, {}));
    CHECK(survey.counts("O0").stops > 700);
    CHECK(survey.counts("O1").stops > 2000);
    CHECK(survey.counts("O1").callers_values > 100);
    CHECK(survey.counts(kInterpreter).samples == 200);
    CHECK(survey.counts(kInterpreter).callers_values > 100);
    CHECK(survey.seeks() > 1000);
}

TEST_CASE("random programs too large for the machine step on the interpreter as CPython traces") {
    CHECK(step_through(random_samples(40, {.size = 150})).counts(kInterpreter).stops > 1000);
}

TEST_CASE("the example programs step as CPython traces them") {
    std::vector<Sample> samples;
    for (const std::filesystem::path& path : sources_under("programs")) {
        if (path.parent_path().filename() == "linking") continue;  // CPython cannot call assembly.
        samples.push_back({path, test::contents_of(path), random_settings(1)});
        samples.back().settings.max_frames = 40;
    }
    const SteppingSurvey survey = step_through(samples);
    CHECK(survey.counts(kInterpreter).samples >= 35);
    CHECK(survey.counts("O0").samples >= 10);
}

TEST_CASE("a first course's programs step as CPython traces them") {
    std::vector<Sample> samples;
    for (const std::filesystem::path& path : sources_under("tests/ognivo/first_course")) {
        std::filesystem::path folder = path.parent_path();
        if (std::filesystem::exists(folder / "mended" / path.filename())) continue;
        if (folder.filename() == "mended") folder = folder.parent_path();
        const std::vector<Byte> input = numbers_in((folder / path.stem()).concat(".in"));
        samples.push_back({path, test::contents_of(path), {.input = input}});
    }
    CHECK(step_through(samples).counts(kInterpreter).samples == 60);
}

TEST_CASE("shapes that the generator does not write step as CPython traces them") {
    std::vector<Sample> samples;
    for (const char* source : {
             // clang-format off
             "def f(): return 3\nx = (\n f() +\n f())\nprint(\n x,\n read(),\n)",
             "a = read()\nif (a > 1 and\n a < 9):\n a = 0\nelif (\n a):\n a = 1",
             "if sum(range(4)): print(1); print(2)",
             "def f(n): pass\nf(1); f(2)\nfor i in range(3): f(i)\nprint(i)",
             "for i in range(3):\n pass\nfor i in range(3):\n continue\nprint(i)",
             "n = 0\nwhile True:\n n += 1\n if n == 1:\n  continue\n if 0 or n > 3:\n  break",
             "for i in range(read(), 256):\n if i > 253:\n  print(i)\nelse:\n print(0)",
             "for i in range(0, 256, 100):\n print(i)\nprint(0)",
             "def f(a, b, c, d):\n if a:\n  e = a + d\n  f(a - 1, c, d, b)\n return\nf(2, 7, 8, 9)",
             "def f(n):\n if n == 1:\n  m = 5\n print(n)\nf(1)\nf(2)",
             "def f(): return read()\ndef g():\n for k in range(2):\n  a = [f(), f()]\ng()",
             "def f(_):\n _ = read()\n print(1)\nf(3)",
             "_ = [-1]\nprint(1)",
             "a: u16 = 65280 ^ read()\na, a = 255 ^ a, read()\nprint(a)",
             "m: i8 = 1\nb = 119 + 255\nprint(b ^ m)",
             "N = 1000\nunused = [1, 2]\nspare = 7\nif 0:\n never = 2\nprint(N)",
             // clang-format on
         }) {
        samples.push_back({.source = source, .settings = {.input = {250, 4, 5, 6}}});
    }
    CHECK(step_through(samples).counts("O0").samples == std::ssize(samples));
}

TEST_CASE("a lost stop, a stop too many and a wrong value are noticed") {
    const std::vector<Sample> samples{
        {.source = "x = 2\nwhile x:\n    x -= 1\n    continue\nx = 9"}};
    const Trace trace = trace_in_cpython(samples).at(0);
    Program program = *ognivo::compile(samples[0].sources(), {.level = ognivo::Level::O0}).program;
    const auto difference = [&] {
        Debugger debugger(program);
        return step_beside(trace, Allowances(trace, program), debugger).difference;
    };
    const auto mark_line = [&](int line, bool starts) {
        for (Placement& placement : program.debug.placements) {
            if (placement.origin.line == line) placement.starts_statement = starts;
        }
    };
    REQUIRE(difference().empty());

    SECTION("a statement") {
        mark_line(3, false);
        CHECK_THAT(difference(), contains("CPython is on line 3"));
    }
    SECTION("a jump") {
        mark_line(4, false);
        CHECK_THAT(difference(), contains("CPython is on line 4"));
    }
    SECTION("the end") {
        program.debug.placements.end()[-2].starts_statement = true;  // The HLT.
        program.debug.placements.end()[-2].origin.line = 1;
        CHECK_THAT(difference(), contains("CPython has ended"));
    }
    SECTION("a value") {
        ++program.debug.variables[0].slots[0].low[0].bias;
        CHECK_THAT(difference(), contains("x shows 3, and CPython has 2"));
    }
    SECTION("no value") {
        program.debug.variables[0].slots[0].low.clear();
        CHECK_THAT(difference(), contains("x shows ?"));
    }
}

}  // namespace
}  // namespace iskra::differential
