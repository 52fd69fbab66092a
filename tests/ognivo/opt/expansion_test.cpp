// The passes that get down to what the machine has.
#include <algorithm>

#include <fmt/core.h>

#include "tests/ognivo/opt/lab.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {
namespace {

using namespace opt;

// How many of all pairs of bytes, with `step` between the first ones, give a wrong result.
template <typename Expected>
int wrong_results(const std::string& expression, Level level, int step, Expected expected) {
    const iskra::Image image =
        build("a = read()\nb = read()\nprint(" + expression + ")", level).program->image;
    int wrong = 0;
    for (int a = 0; a < 256; a += step) {
        for (int b = 0; b < 256; ++b) {
            const iskra::RunResult result =
                iskra::run_image(image, {.input = {to_byte(a), to_byte(b)}});
            const int value = expected(a, b);
            wrong += result.output == (value < 0 ? "" : std::to_string(value % 256) + "\n") ? 0 : 1;
        }
    }
    return wrong;
}

TEST_CASE("expand_arithmetic is right on two variables") {
    const Level level = GENERATE(Level::O2, Level::Os);
    CHECK(wrong_results("a * b + 7", level, 15, [](int a, int b) { return a * b + 7; }) == 0);
    CHECK(wrong_results("a // b", level, 15, [](int a, int b) { return b == 0 ? -1 : a / b; }) ==
          0);
    CHECK(wrong_results("a % b", level, 15, [](int a, int b) { return b == 0 ? -1 : a % b; }) == 0);
    CHECK(wrong_results("a << b", level, 51, [](int a, int b) { return b < 8 ? a << b : 0; }) == 0);
    CHECK(wrong_results("a >> b", level, 51, [](int a, int b) { return b < 8 ? a >> b : 0; }) == 0);
    CHECK(wrong_results("200 >> (b & 7)", level, 256, [](int, int b) { return 200 >> (b & 7); }) ==
          0);
    CHECK(wrong_results("min(a, b) ^ max(a, 9)", level, 15,
                        [](int a, int b) { return std::min(a, b) ^ std::max(a, 9); }) == 0);
}

TEST_CASE("expand_arithmetic is right for every constant factor and divisor") {
    int wrong = 0;
    for (int k = 1; k < 256; ++k) {
        wrong += wrong_results(fmt::format("b * {0} ^ b // {0} + b % {0}", k), Level::Os, 256,
                               [&](int, int b) { return (b * k % 256) ^ (b / k + b % k); });
    }
    CHECK(wrong == 0);
}

TEST_CASE("expand_arithmetic multiplies by shifts for speed and by adding for size") {
    const std::string source = "print(read() * read())";
    CHECK(occurrences(code_of(source, Level::O2), "SHL") == 1);
    CHECK(occurrences(code_of(source, Level::Os), "SHL") == 0);
}

TEST_CASE("expand_arithmetic gives a quotient and its remainder one loop") {
    Lab lab("n = read()\nprint(n // 10, n % 10)");
    CHECK(lab.clean().run(expand_arithmetic));
    CHECK(lab.clean().count("if ") == 1);
}

TEST_CASE("expand_arithmetic needs no loop below twice the divisor") {
    Lab lab("print((read() & 15) % 10)");
    CHECK(lab.clean().run(expand_arithmetic));
    CHECK(lab.count_in_loops("goto") == 0);
}

TEST_CASE("expand_text spells out for speed and loops for size") {
    const auto writes = [](const std::string& source, Goal goal) {
        Lab lab(source, goal);
        CHECK(lab.run(expand_text));
        return lab.count("[CHAR]");
    };
    CHECK(writes("print('hello')", Goal::Speed) == 6);
    CHECK(writes("print('hello')", Goal::Size) == 1);
    CHECK(writes("print('hello', read(), 'again')", Goal::Size) == 1);
    CHECK(run("print('да\\0нет', read(), 'нет')", {7}, Level::Os).output ==
          std::string("да\0нет 7 нет\n", 21));
}

TEST_CASE("compute_early lets one SHR test the bit and halve") {
    const std::string source = "n = read()\nif n % 2:\n    print(1)\nprint(n // 2)";
    CHECK(Lab(source).clean().run(compute_early));
    CHECK(occurrences(code_of(source), "SHR") == 1);
}

TEST_CASE("schedule_for_flags puts the tested operation last") {
    Lab lab("n = read()\nc = 0\nwhile n:\n    n = n & 6 ^ read()\n    c += 1\nprint(c)");
    CHECK(lab.reach_loops().run(schedule_for_flags));
    CHECK(lab.text().find(" + 1") < lab.text().find(" ^ "));
}

}  // namespace
}  // namespace ognivo::test
