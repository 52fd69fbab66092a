// Tables and texts: how much room they take, and the uses that fixed memory cannot give Python's
// meaning. tests/ognivo/python has the programs that run.
#include <fmt/core.h>

#include "tests/ognivo/front/helpers.hpp"

namespace ognivo::test {
namespace {

std::size_t items_in_memory(const std::string& source) {
    const Compilation compilation = lowered(source);
    REQUIRE(stack_ir(compilation) != nullptr);
    std::size_t items = 0;
    for (const ir::List& list : stack_ir(compilation)->lists) items += list.initial.size();
    return items;
}

TEST_CASE("a list has a second copy only if the first can still be in use") {
    const std::string maker = "def make(n): return [n] * 10\n";
    CHECK(items_in_memory("while read():\n  a = [0] * 10\n  a[0] = 1") == 10);
    CHECK(items_in_memory(maker + "while read(): print(make(1)[0])") == 10);
    CHECK(items_in_memory(maker + "a = make(1)\nb = make(2)") == 20);
    CHECK(items_in_memory(maker + "while read():\n  a = make(1)\n  b = make(2)") == 30);
    CHECK(items_in_memory("while read():\n  a = [1, 2]\n  b = a") == 2);
}

TEST_CASE("only what is used as a value takes room for its text") {
    CHECK(items_in_memory("TITLE = 'printed'\nprint(TITLE, 'as' if read() else 'it is')") == 0);
    CHECK(items_in_memory("for word in ('XC', 'X', 'C'): print(word)") == 2 + 2 * 3);
}

TEST_CASE("a length may come from a variable that only ever has one value") {
    CHECK(output("def zeros(n): return [0] * (n + 1)\nprint(zeros(2), zeros(2))") ==
          "[0, 0, 0] [0, 0, 0]\n");
    CHECK(
        output(
            "def copy(a):\n  n = len(a)\n  return [a[i] for i in range(n)]\nprint(copy([4, 5]))") ==
        "[4, 5]\n");
    check_each({
        {"def zeros(n): return [0] * n\nprint(zeros(2), zeros(3))", "must be a constant"},
        {"a = [x for x in range(9) if x % 2]", "must be a constant"},
    });
}

TEST_CASE("the screen can stand for a list") {
    CHECK(output("def fill(rows):\n  for i in range(len(rows)): rows[i] = i + 1\n"
                 "a = [0, 0]\nfill(a)\nfill(screen)\nprint(a, screen, pixel(7, 0))") ==
          "[1, 2] [1, 2, 3, 4, 5, 6, 7, 8] 1\n");
}

TEST_CASE("each input number is one read") {
    CHECK(output("a, b = map(int, input('two: ').split())\nc = int(input(f'{a + b}? "
                 "').strip())\nprint(a, b, c)",
                 {1, 2, 3}) == "two: 3? 1 2 3\n");
}

TEST_CASE("a function that is never called needs no types") {
    CHECK(output("def first(a): return a[0] == 'x'\ndef zeros(n): return [0] * n\nprint(1)") ==
          "1\n");
}

TEST_CASE("what fixed memory cannot do as Python does is refused") {
    check_each({
        {"if read(): a = [1]\nprint(a)", "2: error: 'a' may be read before"},
        {"def f(n):\n  a = [n]\n  return f(n - 1) if n else 0\nf(1)", "recursive function"},
        {"def make(): return [read()]\ndef f(n):\n  a = make()\n  if n: f(n - 1)\n  print(a)\nf(2)",
         "that needs a heap"},
        {"def f(n):\n  for x in (n, 0):\n    if x: f(x - 1)\nf(1)", "recursive function"},
        {"def f(n): return max([n, f(n - 1)]) if n else 0\nf(1)", "recursive function"},
        {"a = [1]\nprint(a if read() else [[2]])", "items of two kinds"},
        {"print(f'{str(read()):>3}')", "takes no format"},
        {"a: u16 = [0] * 3", "does not suit"},
        {"a: list[u16] = [[0]]", "does not suit"},
        {"def f() -> list[i8]: return 1", "does not suit"},
        {"a = [1]\nprint(a[300])", "index 300 is out of range"},
        {"def f(a=[1]): pass", "a default must be"},
        {"for c in 'да': pass", "ASCII"},
        {"print(['it\\'s'])", "in quotes"},
        {"print([1] == (1,))", "never equal"},
        {"print([1] if read() else 0, [[1], (1,)])", "sometimes a list"},
        {"a = [1]\ndef f():\n  a[0] = 2\n  return 0\nprint(f'{a}', f())", "could change a list"},
        {"for pair in zip([1], [2]): print(pair[read()])", "can only be unpacked"},
        {"a, b = 1, 2, 3", "one value for each target"},
        {"s = 'ab'\ns[0] = 'c'", "a text cannot be changed"},
        {"def f(a): ...\nf([1])", "a number is needed"},
    });
}

TEST_CASE("a mistake is reported even if its result goes back into it") {
    check_each({
        {"a = [1, 2]\na = a * 2", "never grows"},
        {"def f(n): return [0] if n == 0 else f(n - 1) + f(n - 1)\nf(1)", "never grows"},
        {"n = read()\nfor n in n: pass", "a number has no items"},
        {"x = read()\nx = x[0]", "'x' is not a list"},
        {"n = read()\nn = max(n)", "a number has no items"},
        {"x = read()\nx = x if read() else 'a'", "kinds"},
    });
}

TEST_CASE("tables past the limits are refused") {
    CHECK_THAT(complaints("a = [[0]]\na = [a]"), contains("holds itself"));
    std::string nested = "a0 = (1, 1)\n";
    for (int i = 0; i < 40; ++i) nested += fmt::format("a{} = (a{}, a{})\n", i + 1, i, i);
    std::string remade = "while read():\n";
    for (int i = 0; i < 200; ++i) remade += fmt::format("  a{} = [read()]\n", i);
    check_each({
        {nested, "too many tables inside it"},
        {remade, "over 100 lists"},
        {"a = [[[0] * 255 for _ in range(255)] for _ in range(255)]", "over 30000 items"},
    });
}

}  // namespace
}  // namespace ognivo::test
