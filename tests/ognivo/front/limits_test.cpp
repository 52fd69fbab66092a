#include "common/limits.hpp"

#include <random>

#include <fmt/core.h>

#include "tests/ognivo/front/helpers.hpp"
#include "tests/support/files.hpp"

namespace ognivo::test {
namespace {

using iskra::limits::kNesting;

// Far more levels than a stack has room for, if anything recursed on them.
constexpr int kLong = 36'000;

std::string repeated(const std::string& text, int times) {
    std::string whole;
    for (int i = 0; i < times; ++i) whole += text;
    return whole;
}

std::string nested_blocks(int depth) {
    std::string source;
    for (int i = 0; i < depth; ++i) source += repeated(" ", i) + "for i in range(1):\n";
    return source + repeated(" ", depth);
}

TEST_CASE("brackets and blocks nest up to the limit and no further") {
    // Every level of precedence at every depth, in the deepest block.
    const auto brackets = [](int depth) {
        return "print(" +
               repeated("1 if 0 or 1 and not 1 < 1 | 1 ^ 1 & 1 << 1 + 1 * -(", depth - 1) + "0" +
               repeated(") else 2", depth - 1) + ")";
    };
    const std::string deepest = nested_blocks(kNesting) + brackets(kNesting);
    CHECK(output(deepest, {0}) == "1\n");
    CHECK(view(lowered(deepest), Stage::Ast).size() > 1000);
    check_each({
        {brackets(kNesting + 1), "1: error: brackets are nested deeper than the limit of 100"},
        {repeated("[", kLong), "limit of 100"},
        {nested_blocks(kNesting + 1) + "pass",
         "102: error: blocks are nested deeper than the limit of 100"},
    });
}

TEST_CASE("a chain may be as long as the file") {
    const auto value_of = [](const std::string& link) {
        return output("x = read()\nprint(" + repeated(link, kLong) + "x)", {1});
    };
    CHECK(value_of("x+") == fmt::format("{}\n", (kLong + 1) % 256));
    CHECK(value_of("-") == "1\n");
    CHECK(value_of("not ") == "True\n");
    CHECK(value_of("x==") == "True\n");
    CHECK(value_of("0 or ") == "1\n");
    CHECK(value_of("0 if 0 else ") == "1\n");
    CHECK(output(repeated("x=", kLong) + "3\nprint(x)") == "3\n");
    CHECK(output("if 0: pass\n" + repeated("elif 0: pass\n", kLong) + "else: print(4)") == "4\n");
    check_each({
        {"x = 2" + repeated("**2", kLong), "nested too deeply"},
        {"x = read" + repeated("()", kLong), "only a function"},
        {"x = screen" + repeated("[0]", kLong), "nested too deeply"},
        {"x = " + repeated("lambda: ", kLong), "'lambda'"},
    });
}

TEST_CASE("checks follow a chain of calls of any length") {
    std::string source;
    for (int i = 0; i < kLong / 2; ++i) source += fmt::format("def f{}(): f{}()\n", i, i + 1);
    source += fmt::format("def f{}(): print(x, N)\nf0()\nx = read()\nN = 1", kLong / 2);
    CHECK(complaints(source) ==
          "18001: error: 'x' is read before it is assigned\n"
          "18002: error: this call needs 'N', which is not defined yet\n");
}

TEST_CASE("repetition does not multiply the code") {
    const Compilation filled = lowered("a = [read()] * 255");
    CHECK(stack_ir(filled)->functions[0].code.size() < 20);
    CHECK(output("a = [1, read(), read()] * 85\nprint(a[0], a[1], a[-2], a[-1])", {2, 3}) ==
          "1 2 2 3\n");

    const Compilation printed =
        lowered("print(" + repeated("'a', ", 1000) + "sep='" + repeated("-", 1000) + "')");
    CHECK(stack_ir(printed)->texts == std::vector<std::string>{repeated("-", 1000), "a", "a\n"});
    CHECK(output("print(1, 'a', read(), sep=' and then ')", {2}) == "1 and then a and then 2\n");
}

TEST_CASE("locals start at 0 however many there are") {
    std::string source = "def f(a):\n";
    for (int i = 0; i < 1000; ++i) source += fmt::format("  if a: x{} = 1\n", i);
    CHECK(output(source + "  return x0 + x999\nprint(f(1), f(0))") == "2 0\n");
}

TEST_CASE("a source may be 1 MiB long and no longer") {
    std::string source = "print(1)#";
    source.resize(iskra::limits::kSourceBytes, 'x');
    CHECK(output(source) == "1\n");
    CHECK_THAT(complaints(source + "x"), contains("1 MiB"));
}

TEST_CASE("a source may have 200000 tokens and no more") {
    const std::string source = repeated("x = 1\n", iskra::limits::kTokens / 4);
    CHECK(complaints(source).empty());
    CHECK_THAT(complaints(source + "pass"),
               contains("50001: error: the file has more than the limit of 200000"));
}

TEST_CASE("damaged programs get a diagnostic or are lowered") {
    std::vector<std::string> sources;
    for (const char* folder : {"programs", "programs/games", "programs/natural",
                               "tests/ognivo/front/mistakes", "tests/ognivo/python"}) {
        for (const std::string& path : iskra::test::files_in(folder, ".py")) {
            sources.push_back(iskra::test::contents_of(path));
        }
    }
    std::mt19937 random(1);
    for (int round = 0; round < 3000; ++round) {
        std::string source = sources[random() % sources.size()];
        const std::string& donor = sources[random() % sources.size()];
        const std::size_t from = random() % donor.size();
        const std::string graft = donor.substr(from, random() % 12);
        const std::size_t at = random() % source.size();
        source.replace(at, random() % 6, graft);

        CAPTURE(source);
        const Compilation result = lowered(source);
        REQUIRE(result.diagnostics.has_errors() == (stack_ir(result) == nullptr));
    }
}

}  // namespace
}  // namespace ognivo::test
