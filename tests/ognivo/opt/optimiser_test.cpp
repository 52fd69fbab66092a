// The optimiser as a whole: that every choice is safe, and what its search promises.
#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "ognivo/ir/fold.hpp"
#include "ognivo/link/link.hpp"
#include "ognivo/link/listing.hpp"
#include "ognivo/link/variables.hpp"
#include "ognivo/lir/emit.hpp"
#include "ognivo/opt/ssa/build.hpp"
#include "ognivo/opt/ssa/verify.hpp"
#include "ognivo/search/attempt.hpp"
#include "ognivo/target/verify.hpp"
#include "tests/differential/harness/claims.hpp"
#include "tests/differential/harness/compare.hpp"
#include "tests/differential/harness/dice.hpp"
#include "tests/ognivo/opt/lab.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace ognivo::test {
namespace {

namespace differential = iskra::differential;
using iskra::test::contains;

void verify(std::string_view pass, const opt::Module& module) {
    if (const std::string violation = find_violation(module); !violation.empty()) {
        FAIL("after " << pass << ", " << violation);
    }
}

// The search only ever shows the attempt that wins. This runs attempts with answers drawn by
// chance. Returns how many fitted.
int check_random_attempts(const differential::Sample& sample, std::uint32_t seed, int attempts) {
    INFO(describe(sample));
    const Options options{.unchecked = seed % 2 == 0};
    CAPTURE(options.unchecked);
    const Compilation lowered = compile(sample.sources(), options, Stage::Ir);
    const ir::Program& whole = *stack_ir(lowered);
    const narrow::Narrowed narrowed = narrow::narrow(whole, narrow::BackEnd::Optimiser);
    const ir::Program program = ir::fold(narrowed.program).program;
    differential::Behaviour expected = compare_levels(sample, {}).interpreted;
    if (options.unchecked) expected = expected.unchecked();
    search::Prepared prepared;
    prepared.module = prepare(opt::build_module(program), prepared.log, verify);
    prepared.module.stores_halves = narrowed.has_high_bytes();

    differential::Dice dice(seed);
    opt::Choices choices(dice.percent(50) ? opt::Goal::Speed : opt::Goal::Size);
    int fitted = 0;
    for (int round = 0; round < attempts; ++round) {
        CAPTURE(round);
        const auto transformed = transform(prepared, choices, dice.percent(50), verify);
        const double weight = search::kWeightsOfSize[dice.between(0, 2)];
        const search::Attempt attempt = generate_code(
            transformed, weight,
            {.width = dice.between(1, 4), .variation = round, .is_forgetful = dice.percent(30)},
            true);
        for (const opt::Choices::Asked& asked : attempt.choices().asked()) {
            if (dice.percent(50)) {
                choices = choices.overruling(asked.question, dice.between(0, asked.options - 1));
            }
        }

        iskra::Sources sources = lowered.sources;
        iskra::Diagnostics diagnostics;
        const target::Assembly assembly = emit(attempt.code, attempt.module(), program);
        link::Linked linked = link::link(assembly, program, {}, sources, diagnostics);
        if (sample.assembly.empty()) {
            REQUIRE(linked.footprint.size == attempt.code.bytes);
            REQUIRE(linked.footprint.stack == attempt.code.stack);
        }
        if (!linked.program || !attempt.code.keeps_promises) continue;
        ++fitted;
        linked.program->debug.variables = link::locate_variables(assembly, narrowed, whole);
        REQUIRE_THAT(find_violation(assembly), Catch::Matchers::Equals(""));
        const std::string found =
            difference(expected, differential::run_on_machine(*linked.program, sample.settings));
        const std::string claims =
            can_check_claims(sample, expected)
                ? differential::check_claims(*linked.program, whole, sample.settings).difference
                : "";
        if (!claims.empty() || !found.empty()) {
            for (const StageLine& line : link::to_listing(*linked.program, linked.room))
                UNSCOPED_INFO(line.text);
        }
        CAPTURE(found, claims);
        REQUIRE((found.empty() && claims.empty()));
    }
    return fitted;
}

TEST_CASE("any answers give valid SSA and right code for the examples") {
    int fitted = 0;
    for (const char* folder :
         {"programs", "programs/more", "programs/games", "programs/large", "programs/natural"}) {
        for (const std::string& path : iskra::test::files_in(folder, ".py")) {
            fitted += check_random_attempts(
                {path, iskra::test::contents_of(path), differential::random_settings(3)}, 1, 4);
        }
    }
    CHECK(fitted > 140);
}

TEST_CASE("any answers give valid SSA and right code for random programs") {
    const char* asked_for = std::getenv("ISKRA_RANDOM_PROGRAMS");
    const int count = asked_for == nullptr ? 100 : std::stoi(asked_for);
    int fitted = 0;
    for (int seed = 0; seed < count; ++seed) {
        const differential::Shape shape{.size = 30 + seed % 50, .is_crowded = seed % 3 == 0};
        fitted += check_random_attempts(differential::random_sample(seed, shape), seed, 3);
    }
    CHECK(fitted > 2 * count);
}

TEST_CASE("a guarded index that is out of range reads no port") {
    struct Case {
        std::string source;
        std::vector<iskra::Byte> input;
        std::string output;
    };
    const std::string loop = "n = read()\nfor j in range(3):\n y = 14\n";
    const Case hazard = GENERATE_COPY(
        Case{loop + " if y < n: print(screen[y])\nprint(read())", {3, 1, 2}, "1\n"},
        Case{loop + " if y < n: screen[y] += j\nprint(read())", {3, 1, 2}, "1\n"},
        // The input runs out before the index is used.
        Case{
            "y = read()\nwhile True:\n print(read())\n print(read() + screen[y])", {14, 7}, "7\n"});
    const Compilation built = compile({iskra::SourceFile("test.py", hazard.source)},
                                      {.level = GENERATE(Level::O2, Level::Os), .unchecked = true});
    CAPTURE(hazard.source);
    CHECK(iskra::run_image(built.program->image, {.input = hazard.input}).output == hazard.output);
}

TEST_CASE("an index past the end of a list is not used early, wherever the list lies") {
    for (int index = 200; index < 256; ++index) {
        const std::string source = fmt::format(
            "a = [1, 2]\nn = read()\na[n & 1] = n\nfor j in range(3):\n y = {}\n if y < n: "
            "print(a[y])\nprint(read())",
            index);
        const Compilation built =
            compile({iskra::SourceFile("test.py", source)}, {.unchecked = true});
        CAPTURE(index);
        CHECK(iskra::run_image(built.program->image, {.input = {3, 1, 2}}).output == "1\n");
    }
}

TEST_CASE("the same source always gives the same image") {
    const std::string source =
        iskra::test::contents_of(iskra::test::project_path("programs/line.py"));
    CHECK(build(source).program->image == build(source).program->image);
}

TEST_CASE("O2 trades speed for size when the program would not fit") {
    const auto with_list_of = [](int length) {
        return "a = [0] * " + std::to_string(length) +
               "\nwhile read():\n    plot(read(), read())\n    plot(read(), read())\n    "
               "plot(read(), read())";
    };
    const int roomy = build(with_list_of(1)).size - 1;
    const int length = iskra::kRamSize - roomy + 3;
    CHECK(build(with_list_of(length)).size - length < roomy);
}

TEST_CASE("a program that just misses gets a harder search") {
    const std::string game =
        iskra::test::contents_of(iskra::test::project_path("programs/games/life.py"));
    const Compilation roomy = build(game, Level::Os);
    const int one_too_many = iskra::kRamSize + 1 - roomy.size - roomy.stack;
    const std::string crowded = game + fmt::format("ballast = [0] * {}", one_too_many);
    CHECK(build(crowded, GENERATE(Level::O2, Level::Os)).program.has_value());
}

TEST_CASE("repeated code that is far too long as it stands is made to fit") {
    std::string source;
    for (int i = 0; i < 28; ++i)
        source += "a = keys()\nscreen[0] = a ^ 85\nscreen[1] = a + 77\nscreen[2] = a & 60\n";
    CHECK(compile({iskra::SourceFile("test.py", source)}, {.level = Level::O1}).size >
          2 * iskra::kRamSize);
    CHECK(build(source).size < iskra::kRamSize / 2);
}

TEST_CASE("O2 leaves room for the assembly files") {
    const Compilation linked = compile(
        {iskra::SourceFile(
             "main.py", "def f(): ...\nf()\nprint('hello world')\nprint(read() * read() * read())"),
         iskra::SourceFile("f.asm", "f: RET\n.space 185\n.org 0xF0\n.byte 1")},
        {});
    CHECK(linked.program.has_value());
}

TEST_CASE("a picture that an assembly file preloads is not taken for a blank screen") {
    const Compilation linked = compile({iskra::SourceFile("main.py", "plot(0, 0)"),
                                        iskra::SourceFile("picture.asm", ".org 0xF0\n.byte 1")},
                                       {});
    CHECK(iskra::run_image(linked.program->image).screen[0] == 0x81);
}

TEST_CASE("a program far too big is refused at every size") {
    std::string source = "x = read()\n";
    for (int line = 0, count = GENERATE(60, 200, 900); line < count; ++line) {
        source += "if read() > x: x = x * read()\n";
    }
    const Compilation result = compile({iskra::SourceFile("big.py", source)}, {});
    CHECK_THAT(render(result.diagnostics, result.sources), contains("does not fit"));
}

TEST_CASE("loops nested sixty deep still compile") {
    std::string source;
    for (int depth = 0; depth < 60; ++depth) source += std::string(depth, ' ') + "while True:\n";
    CHECK(run(source + std::string(60, ' ') + "print(read())", {4, 2}).output == "4\n2\n");
}

TEST_CASE("the debugger finds a counter that became an address") {
    const Compilation built = build("a = [5, 6, 7, 8, 9]\nfor i in range(5):\n    print(a[i])");
    const iskra::DebugInfo& debug = built.program->debug;
    const auto i = std::ranges::find(debug.variables, "i", &iskra::Variable::name);
    CHECK(std::ranges::any_of(i->slots[0].low, [](const iskra::Location& location) {
        return location.kind == iskra::Location::Kind::Register && location.bias != 0;
    }));
}

TEST_CASE("every instruction has a line and inlined code knows its call") {
    const Compilation built = build("def f(x):\n    print(x + 1)\nf(read())\nplot(read(), read())");
    for (const iskra::Placement& placement : built.program->debug.placements) {
        if (placement.kind == iskra::Placement::Kind::Data) continue;
        CHECK(placement.origin.line > 0);
        CHECK(placement.inlined_calls.size() == (placement.origin.line == 2 ? 1 : 0));
    }
}

TEST_CASE("code hoisted to where two arms join has the line of neither") {
    const Compilation built = build(
        "g = read()\nif read(): print(1)\nelse: print(2)\nfor i in range(8):\n    print(g ^ 77)");
    for (const StageLine& line : view(built, Stage::Asm)) {
        if (line.text.find("XOR") != std::string::npos) CHECK(line.origin.line >= 4);
    }
    CHECK_THAT(text_of(built, Stage::Asm), contains("XOR"));
}

TEST_CASE("code before a tail call's loop is not taken for a later line") {
    const std::string source =
        "g = 0\ndef f(n):\n    global g\n    g += n\n    if n == 0: return 1\n    assert n & g\n"
        "    if n & 1: return g + f(n - 1)\n    return f(n - 1) + g\nfor i in range(9): "
        "print(f(i), g)";
    const Compilation built = build(source, Level::Os);
    CHECK(differential::check_claims(*built.program, *stack_ir(built), {}).difference.empty());
}

TEST_CASE("a trap in an inlined function names the call that failed") {
    const Compilation built =
        build("def f(x):\n    assert x\nf(read())\nf(read())", GENERATE(Level::O2, Level::Os));
    const auto failing_call = [&](const std::vector<iskra::Byte>& input) {
        const iskra::RunResult result = iskra::run_image(built.program->image, {.input = input});
        return built.program->debug.placement_at(result.machine.cpu.pc)
            ->inlined_calls.at(0)
            .site.line;
    };
    CHECK(failing_call({0}) == 3);
    CHECK(failing_call({1, 0}) == 4);
}

TEST_CASE("the graph and the SSA form are those of the optimised program") {
    const Compilation built = build("x = read()\nwhile x < 5:\n    x = x + 2 * 1\nprint(x)");
    CHECK_THAT(text_of(built, Stage::Ssa), contains("= phi("));
    CHECK_THAT(text_of(built, Stage::Cfg), contains("digraph") && contains(" + 2"));
}

}  // namespace
}  // namespace ognivo::test
