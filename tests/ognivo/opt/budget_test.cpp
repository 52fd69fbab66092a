// No source may cost the compiler much. benchmarks/cost.cpp has the times.
#include "ognivo/opt/budget.hpp"

#include "ognivo/narrow/narrow.hpp"
#include "ognivo/opt/ssa/build.hpp"
#include "ognivo/search/attempt.hpp"
#include "ognivo/search/optimiser.hpp"
#include "tests/ognivo/opt/lab.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/costly_sources.hpp"
#include "tests/support/files.hpp"

namespace ognivo::test {
namespace {

TEST_CASE("a costly source is compiled or refused with the reason") {
    for (const iskra::test::CostlySource& source : iskra::test::costly_sources()) {
        CAPTURE(source.shape);
        const Compilation result = compile({iskra::SourceFile("costly.py", source.text)}, {});
        CHECK(result.program.has_value() == source.error.empty());
        CHECK_THAT(render(result.diagnostics, result.sources), iskra::test::contains(source.error));
    }
}

TEST_CASE("an attempt at a game takes a small part of the budget") {
    for (const std::string& path : iskra::test::files_in("programs/games", ".py")) {
        CAPTURE(path);
        const Compilation lowered =
            compile({iskra::SourceFile("game.py", iskra::test::contents_of(path))}, {}, Stage::Ir);
        const ir::Program program =
            narrow::narrow(*stack_ir(lowered), narrow::BackEnd::Optimiser).program;
        opt::Budget budget{search::kMostSteps};
        search::Prepared prepared;
        prepared.module = prepare(opt::build_module(program, opt::Meter(budget)), prepared.log, {});
        const search::Attempt attempt = generate_code(
            transform(prepared, opt::Choices(opt::Goal::Speed), false), 1, {.width = 6}, true);
        CHECK(attempt.code.bytes > 0);
        CHECK(budget.steps_left < search::kMostSteps);
        CHECK(budget.steps_left > search::kMostSteps / 10 * 9);
    }
}

TEST_CASE("a search that runs out of steps keeps its best attempt") {
    std::string source = "x = read()\n";
    for (int i = 0; i < 2000; ++i) source += "v" + std::to_string(i) + " = x\n";
    for (int i = 0; i < 25; ++i) source += "while read(): x += 1\n";
    std::vector<iskra::Byte> input(28, 0);
    input[0] = 40;
    input[1] = input[2] = 1;
    CHECK(run(source + "print(x, v7)", input).output == "42 40\n");
}

}  // namespace
}  // namespace ognivo::test
