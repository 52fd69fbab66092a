// Declared numbers, exact expressions and negative constants: where they trap, and what is refused.
// tests/ognivo/python has the programs that run to their end.
#include <fmt/core.h>

#include "tests/ognivo/front/helpers.hpp"

namespace ognivo::test {
namespace {

std::string hint_for(const std::string& source) {
    const Compilation result = lowered(source);
    CAPTURE(source);
    REQUIRE(result.diagnostics.all().size() == 1);
    return english(result.diagnostics.all()[0].hint);
}

TEST_CASE("a declared number keeps to its type or traps") {
    const auto [type, low, high] = GENERATE(table<std::string, int, int>(
        {{"i8", -128, 127}, {"i16", -32768, 32767}, {"u16", 0, 65535}}));
    for (const auto& [start, step] : {std::pair{low, " - "}, std::pair{high, " + "}}) {
        const std::string value = std::to_string(start) + step + "read()";
        for (const char* pattern : {
                 "x: {0} = {1}\nprint(x)",
                 "a: list[{0}] = [0]\na[0] = {1}\nprint(a[0])",
                 "def f(x: {0}): print(x)\nf({1})",
                 "def f() -> {0}: return {1}\nprint(f())",
                 "x: {0}\nfor x in [{1}]: print(x)",
             }) {
            const std::string source = fmt::format(fmt::runtime(pattern), type, value);
            CAPTURE(source);
            CHECK(output(source, {0}) == std::to_string(start) + "\n");
            CHECK(output(source, {1}) == "overflow");
        }
    }
}

TEST_CASE("a step that overflows traps unless only a mask can see it") {
    const auto value_of = [](const std::string& expression) {
        return output("x: u16 = read() * 200\nprint(" + expression + ")", {200});
    };
    CHECK(value_of("x * 3 // 3") == "overflow");
    CHECK(value_of("(x * 3 + 1) & 0xFFFF") == "54465\n");
    CHECK(value_of("0xFF & -(x << 3 | 1)") == "255\n");
    CHECK(value_of("x * x % 256") == "0\n");
    CHECK(value_of("x * 3 // 2 % 256") == "overflow");
    CHECK(value_of("x * 3 % 255") == "overflow");
    CHECK(value_of("abs(x * 3) & 1") == "overflow");
    CHECK(value_of("x * 3 & x") == "overflow");
}

TEST_CASE("exactness spans one expression and no more") {
    const std::string start = "w: i16 = read()\na, b = read(), read()\n";
    const auto printed = [&](const std::string& code) { return output(start + code, {0, 1, 2}); };
    CHECK(printed("print(a - b + w, a - b)") == "-1 255\n");
    CHECK(printed("print(a - b < 1 < w + 2, max(a - b, w), a - b if w == 0 else w)") ==
          "True 0 -1\n");
    CHECK(printed("print(w if a - b < 1 else 7)") == "7\n");
    CHECK(printed("if w == 0 and a - b == 255: print('alone')") == "alone\n");
    CHECK(printed("def f(n): return n\nprint(f(a - b) + w, f'{a - b} {w}')") == "255 255 0\n");
    CHECK(printed("plain = w - 1\nprint(plain)") == "255\n");
    CHECK(output("wide: u16 = 300\nplain = wide\nprint(plain)") == "44\n");
}

TEST_CASE("a loop's variable is a byte unless it or its table is declared") {
    CHECK(output("for i in range(254, read() + 3): print(i)", {255}) == "254\n255\noverflow");
    CHECK(output("for _ in range(read() + 45): pass\nprint(1)", {255}) == "1\n");
    CHECK(output("a: list[i16] = [-300]\nfor x in a: print(x - 1)") == "-301\n");
}

TEST_CASE("Python's errors at run time are traps") {
    const auto trap_of = [](const std::string& code) { return output("n = read()\n" + code, {0}); };
    CHECK(trap_of("for i in range(0, 9, n): pass") == "the step of a range is 0");
    CHECK(trap_of("print(max(range(n)))") == "min or max of no items");
    CHECK(trap_of("m: i8 = n - 1\nprint(1 << m)") == "negative shift count");
    CHECK(trap_of("m: i8 = n - 1\nprint(2 ** m)") == "negative exponent");
    CHECK(trap_of("m: i8 = n - 1\nprint([1, 2][m])") == "index out of range");
    CHECK(trap_of("print(divmod(1, n))") == "division by zero");
    CHECK(trap_of("print(chr(n + 128))") == "chr of a number outside 0 to 127");
    CHECK(trap_of("print(int(chr(n)))") == "int of a character that is not a digit");
    CHECK(trap_of("print(ord('a' if n else ''))") == "a text is not one character");
    CHECK(trap_of("a, b = [1, 2] if n else [1]") == "wrong number of values to unpack");
    CHECK(trap_of("assert n, 'none'") == "assertion failed: none");
    for (const std::string span :
         {"randint(1, n)", "randrange(n)", "randint(n, 256)", "randint(3, n - 32768)",
          "randint(n - 2, n + 65535)", "randint(0, n + 65535)"})
        CHECK_THAT(trap_of("from random import randint, randrange\nx = " + span),
                   contains("needs 1 to 256 values"));
}

TEST_CASE("a constant that would trap is an error") {
    check_each({
        {"x: i8 = 128", "128 does not fit in i8"},
        {"def f(x: u16 = -1): pass", "-1 does not fit in u16"},
        {"x: u16 = 300 * 300 // 300", "this constant overflows"},
        {"N = 1 << 20\nx: u16 = N >> 8", "2: error: this constant overflows"},
        {"x: i8 = read() << -1", "negative shift count"},
        {"print(chr(200))", "outside 0 to 127"},
        {"from random import randint\nx = randint(0, 256)", "1 to 256 values"},
    });
}

TEST_CASE("a constant too large to follow is never given a wrong value") {
    CHECK_THAT(complaints("N = 200 * 200 * 200 * 200 * 200 >> 25\nx: u16 = N & 1"),
               contains("2: error: this constant overflows"));
}

TEST_CASE("a negative constant in a plain byte is refused where its sign matters") {
    check_each({
        {"print(read() > -1)", "error: no byte is negative, so '>' sees -1 as 255"},
        {"print(-4 // read())", "'//' sees -4 as 252"},
        {"d = read()\nwhile read():\n  d >>= 1\n  d = -2", "3: error: no byte is negative"},
        {"d = 1 if read() else -1\nprint(d % 3)", "'%' sees -1"},
        {"d, e = -1, 1\nprint(min(d, read()), e < read())", "'min' sees -1"},
        {"d = -1\nprint(d)", "'print' sees -1"},
        {"a = [1, -1]\nb = a\nprint(f'{-b[0]}')", "'print' sees -1"},
        {"def f(d): return d\nprint(abs(f(-1)))", "wrong in an exact expression"},
        {"a = [-1]\nx: i8\nfor x in a: pass", "wrong in an exact expression"},
    });
    CHECK(output("d = -1\nx = read()\nprint(x + d, x * d * d, d == -1, d in (-1, 1), d % 256, d + "
                 "0 > 0)",
                 {5}) == "4 5 True True 255 True\n");
}

TEST_CASE("a hint declares every place on the way") {
    CHECK_THAT(hint_for("d = 1\nd = -1\ne = d\nprint(e)"), contains("\nd: i8\ne: i8"));
    CHECK_THAT(hint_for("best = -1\nbest = read()\nprint(best)"), contains("\nbest: i16"));
    CHECK_THAT(hint_for("def f(a, d): print(d)\nf(1, -1)"), contains("\ndef f(a, d: i8):"));
    CHECK_THAT(hint_for("def f(a, b=True, c=300): pass"),
               contains("\ndef f(a, b = True, c: u16 = 300):"));
    CHECK_THAT(hint_for("m = [[1], [-1]]\nprint(m)"), contains("\nm: list[list[i8]]"));
    CHECK_THAT(hint_for("n = read()\nif n > 1000: pass"), contains("\nn: u16"));
    CHECK_THAT(hint_for("def f(n): return n * 1000\nf(1)"), contains("\ndef f(n) -> u16:"));
}

}  // namespace
}  // namespace ognivo::test
