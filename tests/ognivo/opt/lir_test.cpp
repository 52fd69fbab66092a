// Register allocation and the passes on the low-level IR, judged by the code that comes out.
#include <algorithm>

#include "ognivo/lir/fallthrough.hpp"
#include "tests/ognivo/opt/lab.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {
namespace {

using iskra::test::contains;

// Reads `count` numbers and prints them in the given order.
std::string reading(int count, const std::string& order) {
    std::string source;
    for (int i = 0; i < count; ++i) {
        source += std::string(1, static_cast<char>('a' + i)) + " = read()\n";
    }
    for (const char name : order) source += std::string("print(") + name + ")\n";
    return source;
}

TEST_CASE("a branch uses the flags that are there") {
    CHECK(code_of("n = read()\nwhile True:\n    print(n)\n    n -= 1\n    if n == 0: break",
                  Level::Os) == "LD R0, [IN] | L1: | ST R0, [OUT] | DEC R0 | JNZ L1 | HLT");
    CHECK(occurrences(code_of("a = read(); b = read()\nif a < b: print(1)\nelif a == b: print(a)"),
                      "CMP") == 1);
}

TEST_CASE("a comparison with a constant is turned round for want of a JNC") {
    CHECK(code_of("x = read()\nif x < 9: print(x)\nprint(x)") ==
          "LD R0, [IN] | LDI R1, 8 | CMP R1, R0 | JC L1 | ST R0, [OUT] | L1: | ST R0, [OUT] | HLT");
}

TEST_CASE("a constant keeps a register through a loop if one is spare") {
    const std::string code = code_of("x = read()\nwhile x < 200:\n    x += 7\n    print(x)");
    CHECK(code.rfind("LDI") < code.find("L1:"));
}

TEST_CASE("four values need no memory") {
    CHECK(build(reading(4, "abcdabcd")).size == 4 * 2 + 8 * 2 + 1);
}

TEST_CASE("spill_to_stack uses the stack where lives nest and memory where they do not") {
    CHECK(build(reading(6, "fedcba"), Level::Os).size == 6 * 2 + 6 * 2 + 2 * 2 + 1);
    CHECK(run(reading(7, "abcdefgabcdefg"), {1, 2, 3, 4, 5, 6, 7}).output ==
          "1\n2\n3\n4\n5\n6\n7\n1\n2\n3\n4\n5\n6\n7\n");
}

TEST_CASE("share_slots gives values that are never live together one byte") {
    const std::string once = reading(7, "abcdefgabcdefg");
    CHECK(occurrences(code_of(once), ".byte") > 0);
    CHECK(occurrences(code_of(once + once), ".byte") == occurrences(code_of(once), ".byte"));
}

TEST_CASE("a caller saves only the registers that its callee changes") {
    const std::string code = code_of(
        "def f(x):\n    print(x)\n    print(x)\n    print(x)\na = read()\nb = "
        "read()\nf(read())\nf(read())\nf(read())\nprint(a + b)",
        Level::Os);
    CHECK(occurrences(code, "CALL") == 3);
    CHECK(occurrences(code, "PUSH") + occurrences(code, "spill") == 0);
}

TEST_CASE("values that trade places arrive in the right registers") {
    CHECK(run("a = 1; b = 2; c = 3; d = 4\nwhile read():\n    a, b, c, d = d, a, b, c\nprint(a, b, "
              "c, d)",
              {1, 1, 1, 0})
              .output == "2 3 4 1\n");
}

TEST_CASE("a recursive call keeps more values than there are registers") {
    const std::string source =
        "def f(n, a, b, c, d, e):\n    if n: f(n - 1, e, a, b, c, d + 1)\n    print(a, b, c, d, "
        "e)\nf(read(), 1, 2, 3, 4, 5)";
    CHECK(run(source, {2}, GENERATE(Level::O2, Level::Os)).output ==
          "5 5 1 2 4\n5 1 2 3 5\n1 2 3 4 5\n");
}

TEST_CASE("reuse_contents makes constants from what the registers hold") {
    CHECK(code_of("print(0); print(1); print(2)") ==
          "ST R0, [OUT] | INC R0 | ST R0, [OUT] | INC R0 | ST R0, [OUT] | HLT");
}

TEST_CASE("reuse_contents knows the value that a counter ends with") {
    const std::string code = code_of("for i in range(3, 40): print(i)\nprint(39)", Level::Os);
    CHECK_THAT(code, contains("DEC"));
    CHECK_THAT(code, !contains("39"));
}

TEST_CASE("copy_tails repeats a loop's end in place of a jump to it only for speed") {
    const std::string source =
        "for i in range(read()):\n    if keys() & 1: print(i)\n    else: frame(i)";
    const auto copies = [&](Level level) {
        return std::ranges::count(passes_fired(build(source, level)), "copy_tails") > 0;
    };
    CHECK(copies(Level::O2));
    CHECK_FALSE(copies(Level::Os));
}

TEST_CASE("merge_tails shares the ends of different lines only for size") {
    const std::string source = "if read(): print(7)\nelse: print(9)\nread()";
    CHECK(occurrences(code_of(source, Level::Os), "[OUT]") == 1);
    CHECK(occurrences(code_of(source, Level::O2), "[OUT]") == 2);
    CHECK(occurrences(code_of("assert read()\nassert read()", Level::Os), "TRAP") == 2);
}

TEST_CASE("shorten_arms undoes a step where that saves jumping over it") {
    CHECK(code_of("a = read()\nb = read()\nif a < b: a += 1\nprint(a)", Level::Os) ==
          "LD R0, [IN] | LD R1, [IN] | CMP R0, R1 | JC L1 | DEC R0 | L1: | INC R0 | ST R0, [OUT] | "
          "HLT");
}

TEST_CASE("shorten_arms loads before the branch what only one way needs") {
    CHECK(occurrences(code_of("if read(): print(7)\nelse: print(9)\nread()", Level::Os), "JMP") ==
          0);
}

TEST_CASE("ids of different kinds do not mix") {
    STATIC_REQUIRE_FALSE(std::is_constructible_v<opt::BlockId, opt::InstructionId>);
    STATIC_REQUIRE_FALSE(std::is_convertible_v<int, opt::FunctionId>);
    STATIC_REQUIRE_FALSE(std::equality_comparable_with<opt::BlockId, opt::FunctionId>);
}

TEST_CASE("the layout gives up the best wish for two that are better together") {
    const opt::BlockId a{0};
    const opt::BlockId b{1};
    const opt::BlockId c{2};
    const opt::BlockId none = opt::kNone;
    CHECK(lir::choose_followers(3, {{a, c, 5}, {a, b, 4}, {b, c, 4}}) == std::vector{b, c, none});
    CHECK(lir::choose_followers(2, {{a, b, 1}, {b, a, 9}}) == std::vector{none, a});
}

TEST_CASE("the allocator's blocks have their numbers from the SSA form") {
    const Compilation built = build("n = read()\nif n < 9:\n    n = n + 7\nprint(n)");
    CHECK_THAT(text_of(built, Stage::Ssa), contains("B2:\n    n.3 = phi"));
    CHECK_THAT(text_of(built, Stage::Regalloc), contains("B2:\n  ST R0, [OUT]"));
}

TEST_CASE("a value that two variables had does not rename one of them") {
    const std::string text =
        text_of(build("a = read()\nb = read()\nif a == 0: a = b\nprint(a, b)"), Stage::Ssa);
    CHECK_THAT(text, contains("a.2 = phi("));
}

TEST_CASE("the allocator says who got which register and why one did not") {
    const std::string text = text_of(build(reading(5, "edcba")), Stage::Regalloc);
    CHECK_THAT(text, contains("  e        R"));
    CHECK_THAT(text, contains("; spill: its register is needed"));
}

}  // namespace
}  // namespace ognivo::test
