#include <filesystem>

#include "ognivo/compiler.hpp"
#include "tests/differential/harness/claims.hpp"
#include "tests/differential/harness/cpython.hpp"
#include "tests/differential/harness/survey.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace iskra::differential {
namespace {

using test::contains;

// Under the sanitizers the optimiser is ten times as slow, so they get a third of the programs.
#if defined(__SANITIZE_ADDRESS__)
constexpr int kThinning = 3;
#else
constexpr int kThinning = 1;
#endif

void check_no_failures(const Survey& survey) {
    INFO(survey.summary());
    for (const std::string& failure : survey.failures()) FAIL_CHECK(failure);
}

Survey survey_of(std::vector<Level> levels, const Shape& shape, std::uint32_t count) {
    Survey survey(std::move(levels));
    for (std::uint32_t seed = 0; seed < count; ++seed) survey.add(random_sample(seed, shape));
    survey.ask_cpython();
    check_no_failures(survey);
    CHECK(survey.tally().judged == static_cast<int>(count));
    return survey;
}

TEST_CASE("random programs do the same at every level and in CPython") {
    const Survey survey = survey_of(default_levels(), {}, 300 / kThinning);
    CHECK(survey.tally().whole_runs.at("O0") > 30 / kThinning);
    CHECK(survey.tally().whole_runs.at("O1") > 180 / kThinning);
    CHECK(survey.tally().whole_runs.at("O2") > 280 / kThinning);
    for (const Status status :
         {Status::Halted, Status::Trap, Status::InputExhausted, Status::FrameLimit}) {
        CHECK(survey.tally().stops.at(status) > 0);
    }
}

TEST_CASE("random programs of declared numbers do what plain CPython does, or overflow") {
    const Tally tally =
        survey_of(default_levels(), {.dialect = Dialect::Declared}, 100 / kThinning).tally();
    CHECK(tally.declared == 100 / kThinning);
    CHECK(tally.declared_overflows > 10 / kThinning);
    CHECK(tally.declared_overflows < 40 / kThinning);
    CHECK(tally.on_machine > 50 / kThinning);
}

TEST_CASE("random programs use every construct, and get the note when they should") {
    const Tally tally = survey_of({}, {.size = 60}, 600).tally();
    CHECK(tally.departed > 100);
    CHECK(tally.judged - tally.wrapped > 100);
    CHECK(tally.undecided < 6);
    for (const char* construct : {
             // clang-format off
             "+", "-", "*", "//", "%", "**", "<<", ">>", "&", "|", "^", "~", "unary -", "mask", "not",
             "and", "or", "in", "not in", ":=", "if/else value", "chained comparison", "update",
             "unpacking", "i8", "i16", "u16", "bare declaration", "if", "while", "for", "break",
             "continue", "loop else", "variable step", "assert", "assert message", "def", "return",
             "global", "default", "keyword argument", "main guard", "import", "from import", "list",
             "item", "table of lists", "table of tuples", "table of texts", "compared tuples",
             "list argument", "list result", "tuple result", "second name", "list made in a loop",
             "list made in a function", "comprehension", "generator", "f-string", "format",
             "repeated text", "printed truth", "printed list", "print(*a)", "screen", "abs()",
             "all()", "any()", "bool()", "chr()", "clear()", "divmod()", "enumerate()", "frame()",
             "input()", "int()", "keys()", "len()", "list()", "map()", "max()", "min()", "ord()",
             "pixel()", "plot()", "randint()", "random()", "randrange()", "range()", "read()",
             "reversed()", "split()", "str()", "strip()", "sum()", "unplot()", "zip()",
             // clang-format on
         }) {
        CAPTURE(construct);
        CHECK(tally.constructs.contains(construct));
    }
}

TEST_CASE("random programs do the same under --unchecked until a check would fail") {
    std::vector<Level> levels{*level_named("O1"), *level_named("O2"), *level_named("Os")};
    for (Level& level : levels) level.options.unchecked = true;
    Survey survey(levels);
    for (std::uint32_t seed = 2000; seed < 2000 + 200 / kThinning; ++seed)
        survey.add(random_sample(seed));
    survey.add(random_sample(212120));  // On other input, a store would overwrite its HLT.
    check_no_failures(survey);
    CHECK(survey.tally().whole_runs.at("O2") > 170 / kThinning);
}

TEST_CASE("crowded programs do the same when optimised, checked or not, and in CPython") {
    std::vector<Level> levels;
    for (const std::string name : {"O2", "Os"}) {
        Level level = *level_named(name);
        level.checks_variables = true;
        levels.push_back(level);
        level.name += " unchecked";
        level.options.unchecked = true;
        levels.push_back(level);
    }
    CHECK(survey_of(levels, {.is_crowded = true}, 12 / kThinning).tally().whole_runs.at("Os") >=
          9 / kThinning);
}

TEST_CASE("random core programs do the same at every level and in CPython") {
    std::vector<Level> levels = default_levels();
    for (Level& level : levels) level.options.core_only = true;
    CHECK(
        survey_of(levels, {.dialect = Dialect::Core}, 120 / kThinning).tally().whole_runs.at("O1") >
        100 / kThinning);
}

TEST_CASE("the debugger is told no wrong value of a variable at any level") {
    std::vector<Level> levels = default_levels();
    std::erase_if(levels, [](const Level& level) { return level.name[0] != 'O'; });
    for (Level& level : levels) level.checks_variables = true;
    Survey survey(levels);
    for (std::uint32_t seed = 1000; seed < 1060; ++seed) survey.add(random_sample(seed));
    survey.add(random_sample(301674));  // A function is inlined twice, and has a default to load.
    survey.add(random_sample(107361));  // A loop is entered from two lines.
    for (const std::string& path : test::files_in("programs", ".py")) {
        survey.add({path, test::contents_of(path), random_settings(1)});
    }
    check_no_failures(survey);
    CHECK(survey.values_checked() > 50'000);
}

TEST_CASE("an unread _ gives its declared items to the table that it is assigned") {
    Survey survey(default_levels());
    for (const char* source :
         {"_: list[u16] = [1, 65535]", "_: tuple[u16, ...] = (read(), 65535)",
          "_: tuple[i8, u16] = (-1, 65535)", "_: list[list[u16]] = [[300], [65535]]",
          "_: list[u16]\n_ = [300]\nfor _ in range(2): print(read())"}) {
        survey.add({"unread.py", source, random_settings(1)});
    }
    survey.add(random_sample(45460));
    survey.ask_cpython();
    check_no_failures(survey);
    CHECK(survey.tally().judged == 6);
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

TEST_CASE("constructs that seldom meet do what plain CPython does") {
    Survey survey(default_levels());
    for (const char* source : {
             "print(1000 if 1 < 2 else -1, 6 if True else 300)",
             "c = 'x'\nprint(f'{c = :} {c = } {c = :2}')",
             "n: u16\nfor n in reversed(range(0, 60000, 7000)): print(n > 32767)",
             "n: u16\nfor i, n in enumerate(range(60000, 0, -25000)): print(n >> 8)",
             "for i, n in enumerate(range(60000, read())): print(i)",
             "d: i8\nfor i, d in enumerate([-1, 1]): print(d < i)",
             "d: i8\nn: u16\nfor d, n in zip(reversed((-1, 1)), [300, 2]): print(d < n, n > 255)",
         }) {
        survey.add(
            {.source = source, .settings = random_settings(0), .dialect = Dialect::Declared});
    }
    survey.ask_cpython();
    check_no_failures(survey);
    CHECK(survey.tally().on_machine == survey.tally().samples);
    CHECK(survey.tally().declared_overflows == 0);
}

TEST_CASE("the example programs do the same at every level and in CPython") {
    Survey survey(default_levels());
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(test::project_path("programs"))) {
        const std::string path = entry.path().string();
        const std::string folder = entry.path().parent_path().filename().string();
        // CPython cannot call assembly, and the games have a test of their own.
        if (!path.ends_with(".py") || folder == "linking" || folder == "games") continue;
        for (std::uint32_t seed = 0; seed < 3 / kThinning; ++seed) {
            survey.add({path, test::contents_of(path), random_settings(seed)});
        }
    }
    survey.ask_cpython();
    check_no_failures(survey);
    CHECK(survey.tally().whole_runs.at("O1") >= 40 / kThinning);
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
    CHECK(survey.tally().judged == static_cast<int>(3 * paths.size()));
    CHECK(survey.tally().stops.at(Status::FrameLimit) >= 6);
}

}  // namespace
}  // namespace iskra::differential
