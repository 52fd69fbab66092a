// The passes that do several things as one, judged by the code that comes out and by what it does.
#include <algorithm>

#include <fmt/core.h>

#include "emulator/debug/call_stack.hpp"
#include "tests/differential/harness/compare.hpp"
#include "tests/ognivo/opt/lab.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace ognivo::test {
namespace {

namespace differential = iskra::differential;
using iskra::test::contains;

// Whether the pass has a part in the code for size. Either way, that code must behave as the
// interpreter does, and the debugger must be told the truth about it.
bool fires(std::string_view pass, const std::string& source) {
    differential::Level smallest = differential::level_named("Os").value();
    smallest.checks_variables = true;
    for (std::uint32_t seed = 0; seed < 3; ++seed) {
        const differential::Sample sample{
            "test.py", source, differential::random_settings(seed, {.is_crowded = true})};
        CHECK_THAT(compare_levels(sample, {&smallest, 1}).difference, Catch::Matchers::Equals(""));
    }
    return std::ranges::count(passes_fired(build(source, Level::Os)), pass) > 0;
}

// What the program prints for each byte of input.
std::string outputs_of(const std::string& source, Level level) {
    const iskra::Image image = build(source, level).program->image;
    std::string outputs;
    for (int n = 0; n < 256; ++n)
        outputs += iskra::run_image(image, {.input = {iskra::to_byte(n)}}).output + "|";
    return outputs;
}

bool agrees_on_every_byte(const std::string& source) {
    const std::string expected = outputs_of(source, Level::O1);
    return outputs_of(source, Level::Os) == expected && outputs_of(source, Level::O2) == expected;
}

TEST_CASE("tabulate_chains looks up what the arms assign, return and print") {
    const std::string arms =
        GENERATE(as<std::string>(), "y = {}", "return {}", "print({})", "print('{}', end='')");
    const std::string start = GENERATE(as<std::string>(), "x = read()", "x = read() % 6");
    std::string source = "def f():\n y = 9\n " + start + "\n";
    for (int key = 0; key < 6; ++key) {
        source += fmt::format(" {} x == {}: ", key == 0 ? "if" : "elif", key) +
                  fmt::format(fmt::runtime(arms), (key * 83 + 7) % 256) + "\n";
    }
    source += " return y\nprint(f())";
    CAPTURE(source);
    CHECK(fires("tabulate_chains", source));
    CHECK(agrees_on_every_byte(source));
}

TEST_CASE("tabulate_chains leaves arms that differ in more than constants") {
    const std::string source =
        "x = read()\nif x == 1: print(5)\nelif x == 2: print(x + read())\nelif x == 3: print('a')\n"
        "elif x == 4: print(8)";
    CHECK_FALSE(fires("tabulate_chains", source));
}

TEST_CASE("tabulate_chains does not store a text once for each value that prints it") {
    const std::string source =
        "x = read() & 15\nif x == 6: print('no')\nelif x == 5: print('go')\n"
        "elif x == 0: print('up')\nelif x == 9: print('on')\nelse: print('конец')";
    CHECK_FALSE(Lab(source, opt::Goal::Size).clean().run(opt::tabulate_chains));
    CHECK(agrees_on_every_byte(source));
}

TEST_CASE("text in ASCII is packed and shares its end") {
    const std::string source = "print('Game over')\nprint(read())\nprint('over')";
    const std::string code = code_of(source, Level::Os);
    CHECK(occurrences(code, ".byte") == 1);
    CHECK_THAT(code, contains(".byte 143, 195,"));
    CHECK(run(source, {5}, Level::Os).output == "Game over\n5\nover\n");
}

TEST_CASE("a Cyrillic letter takes one byte if there are enough of them") {
    const std::string text = "Съешь ещё этих мягких французских булок, Ёж и Яна!";
    const std::string source = "print('" + text + "')";
    CHECK(build(source, Level::Os).size == 50 + 2 + 26);  // The letters, "\n" and 0, and the code.
    CHECK(run(source, {}, Level::Os).output == text + "\n");
    CHECK(run("print('" + text + " — €')", {}, Level::Os).output == text + " — €\n");
}

TEST_CASE("arms that end by printing share one loop only for size") {
    const std::string source =
        "if read(): print('It is a hit, well done')\nelse: print('It is a miss, alas')";
    CHECK(occurrences(code_of(source, Level::Os), "[CHAR]") == 1);
    CHECK(occurrences(code_of(source, Level::Os), "CALL") == 0);
    CHECK(occurrences(code_of(source, Level::O2), "[CHAR]") +
              occurrences(code_of(source, Level::O2), "CALL") >
          1);
}

const std::string kShow = "def show(x):\n    print(x, end=' ')\n    screen[0] ^= x\n    frame(2)\n";

TEST_CASE("merge_arms leaves one of the calls that end the ways into a block") {
    const std::string source =
        kShow + GENERATE("if read(): show(keys())\nelse: show(random() + 3)",
                         "x = read()\nshow(x)\nfor i in range(9):\n    x += i\n    show(x)",
                         "x = read()\nshow(x)\nwhile x > 9:\n    x >>= 1\n"
                         "    if keys() & 1: continue\n    show(x)");
    CAPTURE(source);
    CHECK(fires("merge_arms", source));
    CHECK(occurrences(code_of(source, Level::Os), "CALL") == 0);
    CHECK(occurrences(code_of(source, Level::Os), "[FRAME]") == 1);
}

TEST_CASE("merge_arms gives no loop a second way in") {
    CHECK_FALSE(fires("merge_arms", kShow + "x = read()\nif x & 1: show(x)\nwhile x > 9:\n"
                                            "    x >>= 1\n    show(x)"));
}

TEST_CASE("merge_arms leaves a call that may fault on its own line") {
    const std::string fault = GENERATE("assert x", "print(read())");
    CHECK_FALSE(fires("merge_arms", kShow + "    " + fault +
                                        "\nif read(): show(keys())\nelse: show(random() + 3)"));
}

TEST_CASE("draw_rows_once keeps a row's earlier store only if it can be seen") {
    const auto stores = [](const std::string& source) {
        // For its checks of the code's behaviour and of the debugger.
        static_cast<void>(fires("draw_rows_once", source));
        return occurrences(code_of(source), "ST R") - occurrences(code_of(source), "[FRAME]");
    };
    CHECK(stores("plot(1, 2)\nplot(0, 4)\nplot(5, 2)") == 2);
    CHECK(stores("plot(1, 2)\nframe(1)\nplot(5, 2)") == 2);
    CHECK(stores("plot(1, 2)\nread()\nplot(5, 2)") == 2);
    // The debugger lists the screen now.
    CHECK(stores("screen[2] = 1; plot(5, 2)") == 1);
    CHECK(stores("screen[2] = 1\nplot(5, 2)") == 2);
    CHECK(stores("screen[2] = 1; plot(0, 4); plot(5, 2)") == 3);
}

TEST_CASE("reuse_branches asks no question twice for a choice of constants") {
    const auto with_second = [](const std::string& test) {
        return "a, b = read(), read()\ngap = b - a if a < b else a - b\nif keys(): print(gap)\n"
               "print(7 if " +
               test + " else 90)";
    };
    CHECK(fires("reuse_branches", with_second("a < b")));
    CHECK_FALSE(fires("reuse_branches", with_second("b < a")));
}

TEST_CASE("subtract_first lets a subtraction's carry tell whether to borrow") {
    const auto borrowing = [](const std::string& arm) {
        return "a, b = read(), 59 & keys() | 8\nif a < b: " + arm + "\nprint(a - b)";
    };
    CHECK(fires("subtract_first", borrowing("a += 60")));
    CHECK(occurrences(code_of(borrowing("a += 60")), "CMP") == 0);
    CHECK(agrees_on_every_byte(borrowing("a += 60")));
    CHECK_FALSE(fires("subtract_first", borrowing("a += 60; print(a)")));
    CHECK_FALSE(fires("subtract_first", borrowing("a ^= 60")));
}

TEST_CASE("merge_tests makes one test of a range") {
    const std::string test =
        GENERATE(as<std::string>(), "48 <= x <= 57", "not 3 < x < 250", "x == 0 or x == 255",
                 "low <= x <= low + 2", "low <= x < low + 9", "x & 3 == 0 and x >> 6 == 0");
    const std::string source =
        "x = read()\nlow = x * 5 % 128\nif " + test + ": print(x)\nprint(low)";
    CAPTURE(source);
    CHECK(Lab(source, opt::Goal::Size).clean().run(opt::merge_tests));
    CHECK(agrees_on_every_byte(source));
}

TEST_CASE("merge_tests leaves a range whose end may wrap") {
    const std::string source =
        "x = read()\nlow = x * 5\nif low <= x <= low + 9: print(x)\nprint(low)";
    CHECK_FALSE(Lab(source, opt::Goal::Size).clean().run(opt::merge_tests));
    CHECK(agrees_on_every_byte(source));
}

TEST_CASE("the top bit comes from the carry") {
    const std::string source = "x = read()\ny = x * 3\nprint(y << 1 | x >> 7, x << 1)";
    CHECK(occurrences(code_of(source, Level::Os), "SHR") == 0);
    CHECK(agrees_on_every_byte(source));
}

TEST_CASE("chain_bit_tests shifts the keys out one by one") {
    const std::string source =
        "k = read()\nif k & 1: print(1)\nif k & 2: print(2)\nif k & 4: print(3)\nif k & 8: "
        "print(4)";
    CHECK(fires("chain_bit_tests", source));
    CHECK(occurrences(code_of(source, Level::Os), "AND") == 0);
    CHECK(agrees_on_every_byte(source));
}

TEST_CASE("delay_tests asks for 1 only among the odd numbers") {
    const std::string source =
        "n = read()\nif n != 1:\n if n % 2: print(3 * n)\n else: print(n // 2)\n print(0)";
    CHECK(Lab(source).clean().run(opt::delay_tests));
    CHECK(agrees_on_every_byte(source));
}

TEST_CASE("bound_loads knows what a list can hold") {
    const auto has_check = [](const std::string& stored) {
        Lab lab("a = [0, 1]\nb = [5, 6, 7]\na[read() & 1] = " + stored +
                "\nprint(b[a[read() & 1]])");
        return lab.clean().count("trap") > 0;
    };
    CHECK_FALSE(has_check("2"));
    CHECK(has_check("3"));
}

const std::string bouncing_ball =
    "x = 3\ndx = 1\nwhile True:\n if x == 0 or x == LAST: dx = -dx\n x += dx\n";

std::string ball_up_to(int last, const std::string& rest) {
    std::string source = bouncing_ball + rest;
    return source.replace(source.find("LAST"), 4, std::to_string(last));
}

TEST_CASE("explore_states proves that a ball stays inside") {
    const std::string rest = " print([1, 2, 3, 4, 5, 6, 7, 8][x])\n frame(1)";
    CHECK(Lab(ball_up_to(7, rest)).clean().count("trap") == 0);
    CHECK(Lab(ball_up_to(8, rest)).clean().count("trap") == 1);
}

TEST_CASE("a ball is kept as its mask only if it stays on the screen") {
    const std::string rest = " clear()\n plot(x, 2)\n frame(1)";
    CHECK(fires("add_costly_forms", ball_up_to(7, rest)));
    CHECK_THAT(code_of(ball_up_to(7, rest), Level::Os), contains(", 129"));
    CHECK_FALSE(fires("add_costly_forms", ball_up_to(9, rest)));
}

TEST_CASE("join_pixels sets a paddle's bits together unless it may wrap round") {
    const std::string drawing = GENERATE(as<std::string>(), "for i in range(3): plot(p + i, 7)",
                                         "plot(p, 7); plot(p + 1, 7); plot(p + 2, 7)");
    CHECK(fires("join_pixels", "p = read() % 6\n" + drawing));
    CHECK_FALSE(fires("join_pixels", "p = read() % 7\n" + drawing));
}

TEST_CASE("use_blank_screen clears each row in the loop that draws it") {
    const std::string source =
        "while True:\n x = read()\n clear()\n for y in range(ROWS):\n  if y != x: plot(x, y)\n "
        "frame(1)";
    const auto with_rows = [&](const char* count) {
        return std::string(source).replace(source.find("ROWS"), 4, count);
    };
    CHECK(fires("use_blank_screen", with_rows("8")));
    CHECK_FALSE(fires("use_blank_screen", with_rows("7")));
}

TEST_CASE("offset_tables keeps addresses where the debugger shows indexes") {
    const std::string source =
        "order = [2, 0, 3, 1]\na = [5, 6, 7, 8]\nfor i in range(4):\n a[order[i]] += read()\n "
        "print(a[order[3 - i]])";
    CHECK(fires("offset_tables", source));
    CHECK_THAT(code_of(source, Level::Os), contains(".byte v_a + 2, v_a, v_a + 3, v_a + 1"));
}

const std::string repeated_lines = "screen[0] = a ^ 85\nscreen[1] = a + 77\nscreen[2] = a & 60\n";

TEST_CASE("outline makes a routine of repeated code only for size") {
    std::string source;
    for (int i = 0; i < 3; ++i)
        source += "a = keys()\n" + repeated_lines + fmt::format("frame({})\n", 9 * i + 5);
    CHECK(fires("outline", source));
    CHECK(occurrences(code_of(source, Level::Os), "CALL shared") == 3);
    CHECK(occurrences(code_of(source, Level::O2), "CALL") == 0);
}

TEST_CASE("input that runs out in shared code is blamed on its own line") {
    std::string source;
    for (int i = 0; i < 3; ++i) source += "a = read()\n" + repeated_lines;
    const iskra::Program program = build(source, Level::Os).program.value();
    for (int given = 0; given < 3; ++given) {
        const iskra::Machine machine =
            iskra::run_image(program.image, {.input = std::vector<iskra::Byte>(given)}).machine;
        const iskra::CodeMap map(program.debug);
        CHECK(iskra::call_stack(machine, map).front().line.line == 4 * given + 1);
    }
}

TEST_CASE("a pass that is turned off has no part in the code") {
    const std::string source =
        iskra::test::contents_of(iskra::test::project_path("programs/large/roman.py"));
    const Compilation without = compile_without(
        "tabulate_chains", {iskra::SourceFile("test.py", source)}, {.level = Level::Os});
    CHECK(std::ranges::count(passes_fired(without), "tabulate_chains") == 0);
    CHECK(without.size > build(source, Level::Os).size);
}

}  // namespace
}  // namespace ognivo::test
