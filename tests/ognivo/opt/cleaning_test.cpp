// The passes that are repeated until nothing changes.
#include "ognivo/opt/ssa/verify.hpp"
#include "tests/ognivo/opt/lab.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {
namespace {

using namespace opt;

TEST_CASE("building SSA gives each assignment a value and each join a phi") {
    CHECK(Lab("x = read()\nif x < 5:\n    x = x + 1\nprint(x)").clean().text() ==
          "top level\n"
          "B0:\n"
          "    x.1 = [IN]\n"
          "    if x.1 < 5 goto B1 else B2\n"
          "B1:\n"
          "    x.2 = x.1 + 1\n"
          "    goto B2\n"
          "B2:\n"
          "    x.3 = phi(B0: x.1, B1: x.2)\n"
          "    [OUT] = x.3\n"
          "    halt\n");
}

TEST_CASE("the verifier notices broken SSA") {
    Module module = Lab("x = read()\nif x < 5:\n    x = x + 1\nprint(x)").clean().module();
    Function& main = module.functions[kMain];
    SECTION("a use that its definition does not dominate") {
        main[main.blocks[2].body.back()].operands[0] = result_of(main.blocks[1].body.front());
        CHECK_THAT(find_violation(module), iskra::test::contains("before it is defined"));
    }
    SECTION("a missing argument") {
        main.blocks[1].exit.edges[0].arguments.clear();
        CHECK_THAT(find_violation(module), iskra::test::contains("number of arguments"));
    }
}

TEST_CASE("simplify applies identities") {
    const auto [expression, result] = GENERATE(table<std::string, std::string>({
        {"x + 1 + 2", "x.1 + 3"},
        {"x + y - y", "[OUT] = x.1"},
        {"x * 8", "x.1 << 3"},
        {"x // 4", "x.1 >> 2"},
        {"x % 16", "x.1 & 15"},
        {"x + x", "x.1 << 1"},
        {"x ^ x", "[OUT] = 0"},
        {"(x + 8) & 7", "x.1 & 7"},
        {"(x >> 5) & 7", "x.1 >> 5\n    [OUT]"},
        {"min(x % 10, 9)", "x.1 % 10\n    [OUT]"},
        {"10 - (x + 3)", "7 - x.1"},
    }));
    CHECK(Lab("x = read()\ny = read()\nprint(" + expression + ")").clean().count(result) == 1);
}

TEST_CASE("simplify removes the checks that cannot fail and no others") {
    const auto checks = [](const std::string& code) {
        return Lab("a = [0] * 8\n" + code).clean().count("trap");
    };
    CHECK(checks("for i in range(8): a[i] = i") == 0);
    CHECK(checks("for i in range(9): a[i] = i") == 1);
    CHECK(checks("for i in range(7): a[i + 1] = a[i]") == 0);
    CHECK(checks("for i in range(7, -1, -1): a[i] = i") == 0);
    CHECK(checks("print(a[read() % 8])") == 0);
    CHECK(checks("i = read()\nprint(a[i], a[i])") == 1);
    CHECK(checks("n = 0\nwhile read():\n    if n < 7: n += 1\n    a[n] = 1") == 0);
    CHECK(checks("n = 3\nwhile read():\n    if keys(): n = (n - 1) % 8\n    a[n] = 1") == 0);
    CHECK(checks("i = read() & 63\nif i + 2 < 10: a[i] = 1") == 0);
    CHECK(checks("i = read()\nif i + 2 < 10: a[i] = 1") == 1);
    CHECK(checks("d = read()\nif d: print(9 // d)") == 0);
    CHECK(checks("x = 9 // read()") == 1);
}

TEST_CASE("simplify remembers how two values compared") {
    CHECK(Lab("a = read(); b = read()\nif a < b:\n    if b < a: print(1)\n    assert b - a")
              .clean()
              .count("if ") == 0);
}

TEST_CASE("number_values reuses a result only where it is sure to have been computed") {
    Lab dominated("x = read()\nprint(x * 3)\nif x: print(x * 3)");
    CHECK(dominated.run(number_values));
    CHECK(dominated.count("* 3") == 1);
    CHECK(Lab("x = read()\nif x: print(x * 3)\nprint(x * 3)").clean().count("* 3") == 2);
    CHECK(Lab("print(read() + read())").clean().count("[IN]") == 2);
}

TEST_CASE("forward_memory reuses a value until something may have overwritten it") {
    const std::string start = "a = [0] * 4\ni = read() & 1\nj = read() & 1\na[i] = read()\n";
    CHECK(Lab(start + "print(a[i])").clean().count("= [%") == 0);
    CHECK(Lab(start + "a[j] = 1\nprint(a[i])").clean().count("= [%") == 1);
}

TEST_CASE("remove_dead_code keeps port reads and endless loops") {
    Lab lab("x = read() * 7\ny = random()\nwhile True:\n    x += 1");
    CHECK(lab.run(remove_dead_code));
    CHECK(lab.count(" * ") + lab.count(" + ") == 0);
    CHECK(lab.count("[IN]") + lab.count("[RANDOM]") == 2);
    CHECK(lab.clean().count_in_loops("goto") == 1);
}

TEST_CASE("tidy_blocks drops a branch that decides nothing") {
    Lab lab("if read() < 5:\n    x = 1\nelse:\n    x = 2\nprint(3)");
    lab.run(remove_dead_code);
    CHECK(lab.run(tidy_blocks));
    CHECK(lab.text() == "top level\nB0:\n    %1 = [IN]\n    [OUT] = 3\n    halt\n");
}

TEST_CASE("thread_jumps tests the cause and not a flag made from it") {
    Lab lab("small = 0\nif read() < 5:\n    small = 1\nif small == 1:\n    print(7)");
    CHECK(lab.run(thread_jumps));
    lab.run(simplify);
    CHECK(lab.count("if ") == 1);
}

TEST_CASE("fold_into_edges turns adding a truth value into a conditional increment") {
    Lab lab("n = read()\nn += read() < 5\nprint(n)");
    CHECK(lab.run(fold_into_edges));
    CHECK(lab.clean().count(" + ") == 1);
    CHECK(lab.count("n.1 + 1") == 1);
}

}  // namespace
}  // namespace ognivo::test
