#include "tests/ognivo/front/helpers.hpp"

namespace ognivo::test {
namespace {

TEST_CASE("names follow Python's scoping") {
    CHECK(output("x = read()\ndef f(): x = 5; print(x)\ndef g():\n  global x\n  x += 1\nf(); g(); "
                 "print(x)",
                 {1}) == "5\n2\n");
    CHECK(
        output(
            "def plot(x): print(x)\nR0 = 1; OUT = 2; ADD = 3; L1 = 4\nplot(R0 + OUT + ADD + L1)") ==
        "10\n");
    CHECK(output("max = max(read(), 3)\nscreen = [max]\nprint(screen[0], len(screen))", {9}) ==
          "9 1\n");
    check_each({
        {"def f(): pass\ndef f(): pass", "2: error: 'f' is defined again"},
        {"def f(): pass\nf = 1", "2: error: 'f' is defined again"},
        {"a = [1]\nfor a in range(2): pass", "2: error: 'a' gets values of two kinds"},
        {"a = [1]\ndef f():\n  global a\n  a = 1", "4: error: 'a' gets values of two kinds"},
        {"a = [1]\nprint(a(0))", "is a list, not a function"},
        {"x = print(1)", "gives no value"},
        {"x = range(3)", "not a value"},
        {"x = len(3)", "a number has no items"},
        {"x = ord('ab')", "one character"},
        {"x = ord('я')", "1103"},
        {"def f(a, b, c, d, e): ...", "at most four"},
    });
}

TEST_CASE("a read that no assignment can precede is an error") {
    check_each({
        {"print(x)\nx = read()", "1: error: 'x' is read before"},
        {"if read():\n  x = 1\nelse:\n  print(x)", "4: error: 'x' is read before"},
        {"def f():\n  if read():\n    x = 1\n    return\n  print(x)",
         "5: error: 'x' is read before"},
        {"def f(): print(x)\ndef g(): f()\ng()\nx = read()", "1: error: 'x' is read before"},
        {"def f():\n  global x\n  x = 1\nprint(x)\nf()", "4: error: 'x' is read before"},
        {"n = 0\ndef f():\n  while read(): n = n + 1", "3: error: 'n' is read before"},
    });
}

TEST_CASE("a read that only some paths assign first is a warning and gives 0") {
    check_each({
        {"while read(): x = 1\nprint(x)", "2: warning: 'x' may be read"},
        {"for i in range(read()): pass\nprint(i)", "2: warning: 'i' may be read"},
        {"for i in range(3):\n  if i: print(x)\n  x = i", "2: warning: 'x' may be read"},
        {"for i in range(3):\n  if read(): continue\n  x = i\nprint(x)",
         "4: warning: 'x' may be read"},
        {"def f():\n  global x\n  x = 1\n  return 1\nif read() and f(): pass\nprint(x)",
         "6: warning"},
        {"def f(): print(x)\nf()\nx = read()\nf()", "1: warning: 'x' may be read"},
    });
    CHECK(output("def f(a):\n  if a: x = 7\n  return x\nprint(f(1), f(0))") == "7 0\n");
    check_silent({
        "if read(): x = 1\nelif read(): x = 2\nelse: x = 3\nprint(x)",
        "while True:\n  x = read()\n  if x: break\nprint(x)",
        "for i in range(3): x = i\nprint(i, x)",
        "a = [1]\nfor v in a: pass\nprint(v)",
        "def f():\n  global x\n  x = 1\ndef g(): f()\ndef h(): print(x)\ng()\nh()",
        "def unused(): print(x)\nx = read()",
    });
}

TEST_CASE("a result is used only of a function that always has one") {
    check_each({
        {"def f(): pass\nx = f()", "2: error: the result of 'f'"},
        {"def f():\n  if read(): return\n  return 1\nx = f()", "4: error: the result of 'f'"},
        {"def f():\n  while read(): return 1\nx = f()", "3: error: the result of 'f'"},
        {"def f():\n  while True:\n    if read(): break\n    return 1\nx = f()", "5: error"},
    });
    check_silent({
        "def f():\n  while True:\n    if read(): return 1\nx = f()",
        "def f():\n  if read(): return 1\n  assert False\nx = f()",
        "def f():\n  if read(): return 1\n  return None\nf()",
        "def f(a: int, b) -> int:\n  'In assembly.'\n  ...\nx: int = f(1, 2)",
    });
}

TEST_CASE("a definition must have run before it is used") {
    check_each({
        {"print(a[0])\na = [1]", "1: error: 'a' is read before"},
        {"print(N)\nN = 1", "1: error: 'N' is used before"},
        {"def f(): g()\nf()\ndef g(): f()", "2: error: this call needs 'g'"},
        {"def f(): return len(a)\na = [f()]", "1: error: 'a' is read before"},
        {"def f(): print(min(1, 2))\nf()\ndef min(a, b): return a",
         "2: error: this call needs 'min'"},
    });
    check_silent({"def f(): g()\ndef g(): print(N, a[0])\nN = 1\na = [2]\nf()"});
}

TEST_CASE("constants are names that the top level assigns once") {
    CHECK(output("W, H = 2, 3\nA = B = W * H\na = [0] * (A + B)\nb = 2 * [1, 2] * min(W, "
                 "9)\nprint(len(a), len(b), b[-1])") == "12 8 2\n");
    check_each({
        {"N = 2\nN = 3\na = [0] * N", "must be a constant"},
        {"N = 2\ndef f():\n  global N\n  N = 3\na = [0] * N", "must be a constant"},
        {"a = [0] * 0", "from 1 to 255"},
        {"a = [0] * 256", "from 1 to 255"},
        {"a = [0, 0] * 128", "from 1 to 255"},
    });
}

TEST_CASE("constants are checked where bytes would change their meaning") {
    check_each({
        {"x = read() + 256", "does not fit in a byte"},
        {"x = read()\nx = -256", "does not fit in a byte"},
        {"N = 300\nprint(read() < N)", "2: error: this number does not fit in a byte"},
        {"print(99999999999999999999999)", "overflows"},
        {"x = read() % (3 - 3)", "division by zero"},
        {"x = read()\nx //= 16 * 16", "division by zero"},
        {"a = [1, 2]\na[-3] = 1", "index -3 is out of range"},
        {"a = [0]\nN = 0\nx = a[N - 2]", "index -2 is out of range"},
        {"a = [1, 2]\nx = a[128 + 128]", "index 256 is out of range"},
        {"x = screen[8]", "index 8 is out of range"},
        {"for i in range(9, -2, -1): pass", "warning: 'i' cannot hold -1"},
        {"for i in range(257): pass", "warning: 'i' cannot hold 256"},
        {"for i in range(0, 9, 0): pass", "the step of a range is 0"},
        {"for i in range(): pass", "too few arguments"},
    });
}

TEST_CASE("surprises of bytes are warned of") {
    check_each({
        {"print(read() >= 0)", "always true"},
        {"print(0 > read())", "always false"},
        {"print(1 < read() <= 255)", "always true"},
        {"print(max(read() - 1, 0))", "changes nothing"},
        {"print(200 + 100 + 1 + read())", "wraps to 44"},
        {"unplot(0, 9)", "wraps to 1"},
        {"N = 8\nprint(pixel(N, 0))", "wraps to 0"},
    });
    check_silent(
        {"d = -1\nx = read()\nprint(d == -1, x != -1, x + d, x * d, x & ~1, x > 0, x <= 0)",
         "print(read() + 200 + 100)"});
}

TEST_CASE("the core standard keeps the course's language") {
    const Options core{.core_only = true};
    check_silent({"x = read(); y = 0b1_0\nwhile (x & y) != 0:\n  if x < 1: pass\n  elif x * 2 >= y "
                  "^ 1: plot(x, y)\n"
                  "  else: print(x | y - 1)"},
                 core);
    check_each(
        {
            {"x = 1\ndef f(): print(x)\nf()", "2: error: a function ('def') is not part of core"},
            {"x = 1\na = [1]\nprint(a[0])", "2: error: a list is not part of core"},
            {"screen[0] = 1", "'screen'"},
            {"for i in range(2): pass", "'for'"},
            {"while 1 < 2: break", "'break'"},
            {"while True: pass", "one comparison"},
            {"if 1 < read() < 3: pass", "one comparison"},
            {"if 1 < 2 and 2 < 3: pass", "one comparison"},
            {"x = 1 < 2", "as a value"},
            {"x = 1\nx += 1", "'+='"},
            {"x = y = 1", "several"},
            {"x = 4 % 3", "'%'"},
            {"x = -1", "unary '-'"},
            {"x = True", "'True'"},
            {"x = random()", "'random'"},
            {"print(1, 2)", "one number"},
            {"print('a')", "text"},
            {"assert 1 < 2", "'assert'"},
        },
        core);
}

}  // namespace
}  // namespace ognivo::test
