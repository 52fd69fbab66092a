#include "ognivo/compiler.hpp"
#include "tests/differential/harness/claims.hpp"
#include "tests/differential/harness/cpython.hpp"
#include "tests/differential/harness/survey.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace iskra::differential {
namespace {

using test::contains;

void check_no_failures(const Survey& survey) {
    INFO(survey.summary());
    for (const std::string& failure : survey.failures()) FAIL_CHECK(failure);
}

Survey survey_of(std::vector<Level> levels, const Shape& shape, std::uint32_t count) {
    Survey survey(std::move(levels));
    for (std::uint32_t seed = 0; seed < count; ++seed) survey.add(random_sample(seed, shape));
    survey.ask_cpython();
    check_no_failures(survey);
    CHECK(survey.judged() == static_cast<int>(count));
    return survey;
}

TEST_CASE("random programs do the same at every level and in CPython") {
    const Survey survey = survey_of(default_levels(), {}, 300);
    CHECK(survey.whole_runs("O0") > 30);
    CHECK(survey.whole_runs("O1") > 180);
    CHECK(survey.whole_runs("O2") > 280);
    for (const Status status :
         {Status::Halted, Status::Trap, Status::InputExhausted, Status::FrameLimit}) {
        CHECK(survey.stops(status) > 0);
    }
}

TEST_CASE("random programs do the same under --unchecked until a check would fail") {
    std::vector<Level> levels{*level_named("O1"), *level_named("O2"), *level_named("Os")};
    for (Level& level : levels) level.options.unchecked = true;
    Survey survey(levels);
    for (std::uint32_t seed = 2000; seed < 2200; ++seed) survey.add(random_sample(seed));
    check_no_failures(survey);
    CHECK(survey.whole_runs("O2") > 170);
}

TEST_CASE("random core programs do the same at every level and in CPython") {
    std::vector<Level> levels = default_levels();
    for (Level& level : levels) level.options.core_only = true;
    CHECK(survey_of(levels, {.core_only = true}, 120).whole_runs("O1") > 100);
}

TEST_CASE("the debugger is told no wrong value of a variable at any level") {
    std::vector<Level> levels = default_levels();
    std::erase_if(levels, [](const Level& level) { return level.name[0] != 'O'; });
    for (Level& level : levels) level.checks_variables = true;
    Survey survey(levels);
    for (std::uint32_t seed = 1000; seed < 1060; ++seed) survey.add(random_sample(seed));
    for (const std::string& path : test::files_in("programs", ".py")) {
        survey.add({path, test::contents_of(path), random_settings(1)});
    }
    check_no_failures(survey);
    CHECK(survey.values_checked() > 50'000);
}

TEST_CASE("a wrong value of a variable is noticed") {
    const ognivo::Compilation built = ognivo::compile(
        {SourceFile("count.py", "n = read()\nwhile n != 0:\n    print(n)\n    n -= 1")}, {});
    Program program = *built.program;
    CHECK(check_claims(program, *stack_ir(built), {.input = {3}}).difference.empty());
    for (Location& location : program.debug.variables[0].slots[0].low) ++location.bias;
    CHECK_THAT(check_claims(program, *stack_ir(built), {.input = {3}}).difference,
               contains("never hold"));
}

TEST_CASE("random programs too large for the machine are interpreted as CPython runs them") {
    survey_of({}, {.size = 150}, 100);
}

TEST_CASE("the generator uses every construct") {
    std::string all;
    for (std::uint32_t seed = 0; seed < 300; ++seed) all += describe(random_sample(seed));
    for (const char* construct :
         {" // ",    " % ",    " << ",        " >> ",    "~",      " and ",   " or ",
          "not ",    " else ", "elif ",       "True",    "+= ",    "break",   "continue",
          "range(",  "256",    ", -1, -",     "def ",    "return", "global ", " -> ",
          "] * ",    "[-1]",   "len(",        "f\"",     "sep=",   "end=",    "ord(",
          "unplot(", "pixel(", "clear()",     "screen[", "keys()", "random(", "frame(",
          "min(",    "max(",   "assert ",     "pass",    "0x",     "127",     "128",
          "255",     "): ...", "CALL __plot", " = 0; "}) {
        CAPTURE(construct);
        CHECK(all.find(construct) != std::string::npos);
    }
}

TEST_CASE("the example programs do the same at every level and in CPython") {
    Survey survey(default_levels());
    const std::vector<std::string> paths = test::files_in("programs", ".py");
    REQUIRE(paths.size() >= 12);
    for (const std::string& path : paths) {
        for (std::uint32_t seed = 0; seed < 4; ++seed) {
            survey.add({path, test::contents_of(path), random_settings(seed)});
        }
    }
    survey.ask_cpython();
    check_no_failures(survey);
    CHECK(survey.whole_runs("O1") >= 40);
}

TEST_CASE("the games match CPython frame for frame") {
    Survey survey(default_levels());
    const std::vector<std::string> paths = test::files_in("programs/games", ".py");
    REQUIRE(paths.size() >= 4);
    for (const std::string& path : paths) {
        for (std::uint32_t seed = 0; seed < 3; ++seed) {
            RunSettings settings{.seed = seed, .max_frames = 40};
            for (std::uint32_t state = seed; settings.keys.size() < settings.max_frames;) {
                settings.keys.insert(settings.keys.end(), 3, to_byte(1 << next_random(state) % 5));
            }
            survey.add({path, test::contents_of(path), settings});
        }
    }
    survey.ask_cpython();
    check_no_failures(survey);
    CHECK(survey.judged() == static_cast<int>(3 * paths.size()));
    CHECK(survey.stops(Status::FrameLimit) >= 6);
}

TEST_CASE("the judge wraps every operation and reports how a program stops") {
    const std::vector<Sample> samples{
        {.source =
             "a = [250]\na[0] += 10\nx = 3\nx -= 5\nprint(a[-1], x, (200 + 100) // 2, 1 < 2)"},
        {.source = "plot(9, 0)\nframe(7)\nprint(1 // read())", .settings = {.input = {0}}},
    };
    const std::vector<Behaviour> judged = run_in_cpython(samples);
    CHECK(judged[0].output == "4 254 22 1\n");
    CHECK(judged[0].status == Status::Halted);
    CHECK(judged[1].trap == "division by zero on line 3");
    CHECK(judged[1].events ==
          std::vector<PortEvent>{{PortEvent::Kind::Write, port::kFrame, 7, {0x40}}});
}

TEST_CASE("every kind of difference is noticed") {
    const auto run = [](const std::string& source) {
        return compare_levels({.source = source, .settings = {.input = {0}}}, {}).interpreted;
    };
    const auto between = [&](const std::string& a, const std::string& b) {
        return difference(run(a), run(b));
    };
    CHECK_THAT(between("print(1); read()", "read(); print(1)"), contains("OUT gets 1"));
    CHECK_THAT(between("print(1); print(2)", "print(1)"), contains("event 2"));
    CHECK_THAT(between("plot(0, 0); frame(1)", "frame(1); plot(0, 0)"), contains("FRAME"));
    CHECK_THAT(between("plot(0, 0)", "plot(1, 0)"), contains("screen"));
    CHECK_THAT(between("assert read()", "\nassert read()"), contains("line 2"));
    CHECK_THAT(between("assert read()", "1 // read()"), contains("division by zero"));
    CHECK_THAT(between("print(2)", "def f(): f()\nprint(1); f()"), contains("OUT gets 1"));
    CHECK(between("print(1); print(2)", "def f(): f()\nprint(1); f()").empty());
    CHECK_THAT(compare_levels({.source = "print(x)"}, {}).difference, contains("unknown name"));
}

}  // namespace
}  // namespace iskra::differential
