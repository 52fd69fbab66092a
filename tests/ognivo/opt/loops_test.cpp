// The passes on loops.
#include "ognivo/opt/ssa/flow.hpp"
#include "tests/ognivo/opt/lab.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {
namespace {

using namespace opt;

TEST_CASE("rotate_loops moves the test to the bottom") {
    Lab lab("n = read()\nwhile n != 0:\n    print(n)\n    n -= 1");
    CHECK(lab.clean().run(rotate_loops));
    CHECK(lab.clean().count("== 0") == 2);
    CHECK(lab.count_in_loops("goto") == 1);
}

TEST_CASE("rotate_loops for size copies only a test that folds away") {
    CHECK_FALSE(Lab("for i in range(read()): print(i)", Goal::Size).clean().run(rotate_loops));
    CHECK(Lab("for i in range(5): print(i)", Goal::Size).clean().run(rotate_loops));
}

TEST_CASE("count_rounds makes the frequencies of counted loops exact") {
    Lab lab("for y in range(4):\n    for x in range(0, 32, 2):\n        print(x, y)");
    lab.reach_loops().run(count_rounds);
    const Function& main = lab.module().functions[kMain];
    const Flow flow(main);
    CHECK(block_frequencies(main, flow)[flow.loops().back().header] == 64);
}

TEST_CASE("hoist_invariants moves arithmetic but nothing that a check guards") {
    Lab lab(
        "a = [0] * 4\nk = read()\nfor i in range(9):\n    if read(): print(k ^ 5, a[k], 9 // k)");
    CHECK(lab.reach_loops().run(hoist_invariants));
    CHECK(lab.count_in_loops("^ 5") == 0);
    CHECK(lab.count_in_loops("= [%") == 1);
    CHECK(lab.count_in_loops("9 // k") == 1);
}

TEST_CASE("add_costly_forms steps a function of the counter") {
    const auto [code, costly, cheap] = GENERATE(table<std::string, std::string, std::string>({
        {"for i in range(9): print(i * k)", " * ", "k.1 + "},
        {"for i in range(8): print(k >> i)", "k.1 >>", ">> 1"},
        {"for i in range(7, -1, -1): print(1 << i)", "1 <<", ">> 1"},
        {"for i in range(20): plot(k + i, 0)", " column(", "next_column("},
        {"for i in range(20): plot(0, k + i)", "row(", "& 247"},
        {"for i in range(20): print(i % 3)", "i.1 % 3", " % 3"},
    }));
    Lab lab("k = read()\n" + code);
    CHECK(lab.reach_loops().run(add_costly_forms));
    CHECK(lab.clean().count_in_loops(costly) == 0);
    CHECK(lab.count_in_loops(cheap) == 1);
}

TEST_CASE("add_costly_forms leaves a shift whose bits would have to come back") {
    CHECK_FALSE(Lab("k = read()\ni = 0\nwhile read():\n    print(k >> i)\n    i += 1")
                    .reach_loops()
                    .run(add_costly_forms));
    CHECK_FALSE(
        Lab("for i in range(7, -1, -1): print(3 << i)").reach_loops().run(add_costly_forms));
}

TEST_CASE("keep_cells holds a screen row unless someone could see it meanwhile") {
    const auto stores_in_loop = [](const std::string& extra) {
        Lab lab("for x in range(8):\n    plot(x, 3)\n" + extra);
        CHECK(lab.reach_loops().run(keep_cells));
        CHECK(lab.count_in_loops("= [243]") == 0);
        return lab.count_in_loops("[243] =");
    };
    CHECK(stores_in_loop("") == 0);
    CHECK(stores_in_loop("    frame(1)") == 1);
    CHECK(stores_in_loop("    read()") == 1);
    CHECK(stores_in_loop("print(screen[0])") == 1);
}

TEST_CASE("choose_offsets counts to zero") {
    Lab lab("for i in range(read()): print(7)");
    CHECK(lab.reach_loops().run(choose_offsets));
    CHECK(lab.clean().count_in_loops("== 0") == 1);
}

TEST_CASE("choose_offsets turns indexes into addresses") {
    Lab lab("a = [0] * 6\ni = 0\nj = 5\nwhile i < j:\n    a[i] = a[j]\n    i += 1\n    j -= 1");
    CHECK(lab.reach_loops().run(choose_offsets));
    CHECK(lab.clean().count_in_loops("+ &a") + lab.count_in_loops("- &a") == 0);
}

TEST_CASE("a list stays low enough for the addresses that are compared") {
    std::string source = "a = [0] * 9\nj = 0\nk = read() % 150 + 1\n";
    for (int i = 0; i < 30; ++i) source += "print(" + std::to_string(7 * i) + ")\n";
    source += "while j < 9:\n    a[j] = 1\n    j += k\nprint(a[read()])";
    CHECK(run(source, {149, 0}).output == run(source, {149, 0}, Level::O1).output);
    CHECK(run(source, {149, 0}).status == iskra::Status::Halted);
}

TEST_CASE("add_costly_forms ends a loop on a mask only if its bits run out with the count") {
    const auto ends_on_mask = [](const std::string& count) {
        Lab lab("for i in range(" + count + "): print(i, 128 >> i)");
        CHECK(lab.reach_loops().run(add_costly_forms));
        return lab.clean().count("== 0") == 1;
    };
    CHECK(ends_on_mask("8"));
    CHECK_FALSE(ends_on_mask("7"));
    CHECK_FALSE(ends_on_mask("9"));
}

TEST_CASE("walk_counters steps one value between neighbours") {
    Lab lab("for i in range(5):\n    print(i + 1)\n    print(i)");
    CHECK(lab.reach_loops().run(walk_counters));
    CHECK(lab.clean().count_in_loops(" + 1") == 2);
    CHECK(lab.count_in_loops(" - 1") == 1);
}

TEST_CASE("unroll_loops drops a test only from an even number of rounds") {
    const auto tests_after_unrolling = [](const std::string& count) {
        Lab lab("a = 0\nb = 1\nfor i in range(" + count + "):\n    print(a)\n    a, b = b, a + b");
        CHECK(lab.reach_loops().answer(Topic::Unroll, 3, 1).run(unroll_loops));
        CHECK(lab.count("[OUT]") == 2);
        return lab.count("if ");
    };
    CHECK(tests_after_unrolling("10") == 1);
    CHECK(tests_after_unrolling("11") == 2);
}

}  // namespace
}  // namespace ognivo::test
