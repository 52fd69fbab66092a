// The passes that work across functions.
#include "tests/ognivo/opt/lab.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {
namespace {

using namespace opt;

const std::string kTwice = "def f(x):\n    print(x + 1)\n    print(x + 2)\nf(read())\nf(read())\n";

TEST_CASE("drop_unused_functions drops what only dead code called") {
    Lab lab("def f():\n    print(1)\nif 0: f()");
    CHECK(lab.count("function f") == 1);
    lab.run(simplify);
    CHECK(lab.run(drop_unused_functions));
    CHECK(lab.count("function f") == 0);
}

TEST_CASE("localise_globals leaves in memory only what a function uses") {
    const Lab lab("a = read()\nb = read()\ndef f():\n    print(b)\nf()\nprint(a)");
    CHECK(lab.count("&a") == 0);
    CHECK(lab.count("&b") == 2);
}

TEST_CASE("settle_initial_values moves a first value to the image") {
    const std::string bump = "def bump():\n    global n\n    n += 1\n    print(n)\n";
    Lab first(bump + "n = 5\nbump()");
    CHECK(first.run(settle_initial_values));
    CHECK(first.count("[&n] = 5") == 0);
    CHECK_FALSE(Lab(bump + "while True:\n    n = 5\n    bump()").run(settle_initial_values));
    CHECK_FALSE(Lab(bump + "if read(): n = 5\nbump()").run(settle_initial_values));
    CHECK(Lab("a = [7, 8]\nprint(a[1])").clean().count("[OUT] = 8") == 1);
}

TEST_CASE("fit_signatures passes ranges in and drops what is unused") {
    const std::string get = "a = [1] * 4\ndef get(i, unused):\n    print(a[i])\n    return 9\n";
    Lab lab(get + "get(read() & 3, 1)\nget(2, read())");
    CHECK(lab.run(fit_signatures));
    CHECK(lab.clean().count("trap") == 0);
    CHECK(lab.count("argument") == 1);
    CHECK(lab.count("return 9") == 0);
    CHECK(Lab(get + "get(read(), 1)\nget(2, 1)").clean().count("trap") == 1);
}

TEST_CASE("inline_calls always inlines a single call and never a recursive one") {
    Lab once("def f(x):\n    print(x + 1)\n    print(x + 2)\nf(read())", Goal::Size);
    CHECK(once.run(inline_calls));
    CHECK(once.count("function f") == 0);
    CHECK_FALSE(Lab("def f(n):\n    if n: f(n - 1)\n    print(n)\nf(3)").run(inline_calls));
}

TEST_CASE("inline_calls copies a body for speed but not for size") {
    CHECK(Lab(kTwice, Goal::Speed).clean().run(inline_calls));
    CHECK_FALSE(Lab(kTwice, Goal::Size).clean().run(inline_calls));
}

TEST_CASE("loop_tail_calls makes a loop with an accumulator") {
    const std::string source =
        "def total(n):\n    if n == 0: return 0\n    return n + total(n - 1)\nprint(total(read()))";
    Lab lab(source);
    CHECK(lab.clean().run(loop_tail_calls));
    CHECK(lab.count("total(") == 1);
    CHECK(run(source, {255}).output == "128\n");
}

TEST_CASE("test_before_calls makes no call for a base case") {
    const auto counting = [](const std::string& base) {
        return "def f(n):\n    if n == 0:\n" + base +
               "        return 9\n"
               "    print(f(n - 1))\n    return n\nprint(f(read()))";
    };
    Lab lab(counting(""));
    CHECK(lab.clean().run(test_before_calls));
    CHECK(lab.clean().count("== 0") == 2);
    CHECK(lab.count("return 9") == 0);
    CHECK(run(counting(""), {0}).output == "9\n");
    CHECK(run(counting(""), {2}).output == "9\n1\n2\n");

    CHECK_FALSE(Lab(counting(""), Goal::Size).clean().run(test_before_calls));
    CHECK_FALSE(Lab(counting("        print(0)\n")).clean().run(test_before_calls));
}

TEST_CASE("prepare_arguments has the callers work out a parameter's one use") {
    const std::string calls = "f(2)\nf(5)";
    const std::string body = "def f(i):\n    screen[i] = read()\n    frame(1)\n";
    Lab lab(body + calls, Goal::Size);
    CHECK(lab.clean().run(prepare_arguments));
    CHECK(lab.clean().count(" + ") == 0);
    CHECK_FALSE(Lab(body + "    print(i)\n" + calls).clean().run(prepare_arguments));
}

TEST_CASE("loop_tail_calls leaves endless recursion to overflow the stack") {
    const std::string source =
        GENERATE("def f(n):\n    return f(n + 1)\nprint(f(read()))",
                 "def f(n):\n    if n == 0: return 0\n    return f(n - 2)\nprint(f(read()))");
    CHECK_FALSE(Lab(source).clean().run(loop_tail_calls));
    CHECK(run(source, {1}).status == iskra::Status::StackOverflow);
}

TEST_CASE("share_operations calls one routine for several products") {
    const std::string source = "print(read() * read())\nprint(read() * read())";
    Lab lab(source, Goal::Size);
    CHECK(lab.run(share_operations));
    CHECK(lab.count("= multiply(") == 2);
    CHECK_FALSE(Lab(source, Goal::Speed).run(share_operations));
}

}  // namespace
}  // namespace ognivo::test
