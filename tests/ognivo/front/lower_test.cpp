#include <algorithm>

#include <fmt/core.h>

#include "emulator/run.hpp"
#include "tests/ognivo/front/helpers.hpp"

namespace ognivo::test {
namespace {

using ir::Opcode;
using enum ir::Opcode;

std::vector<Opcode> opcodes(const std::string& source, const Options& options = {}) {
    const Compilation compilation = lowered(source, options);
    REQUIRE(stack_ir(compilation) != nullptr);
    std::vector<Opcode> found;
    for (const ir::Instruction& instruction : stack_ir(compilation)->functions.back().code) {
        found.push_back(instruction.opcode);
    }
    return found;
}

// The program prints the same under the interpreter and on the machine at every level.
void check_prints(const std::string& source, const std::vector<iskra::Byte>& input,
                  const std::string& expected) {
    CAPTURE(source, input);
    CHECK(output(source, input) == expected);
    for (const Level level : {Level::O0, Level::O1, Level::O2, Level::Os}) {
        CAPTURE(level);
        const Compilation built = compile({iskra::SourceFile("test.py", source)}, {.level = level});
        REQUIRE(built.program);
        CHECK(iskra::run_image(built.program->image, {.input = input}).output == expected);
    }
}

TEST_CASE("the course's example lowers to 27 lines") {
    CHECK(opcodes("y = 0\nwhile y < 2 * 4:\n  plot(8 - 1 - y, y)\n  if 1 == 0:\n    print(y)\n  y "
                  "= y + 1") ==
          std::vector{Push, Store,     Label, Load, Push, Push, Mul,   JumpUnless, Push,
                      Push, Sub,       Load,  Sub,  Load, Plot, Push,  Push,       JumpUnless,
                      Load, WritePort, Label, Load, Push, Add,  Store, Jump,       Label});
}

TEST_CASE("conditions jump and make no truth values") {
    CHECK(opcodes("if not (read() < 1 or read()): clear()") ==
          std::vector{ReadPort, Push, JumpUnless, ReadPort, Push, JumpUnless, Clear, Label});
    CHECK(opcodes("while True: clear()") == std::vector{Label, Clear, Jump});
}

TEST_CASE("a temporary does a loop's counting") {
    CHECK(opcodes("for _ in range(8): clear()") ==
          std::vector{Push, Store, Label, CountTest, Clear, CountOn, Jump, Label});
}

TEST_CASE("a range gives Python's numbers at the edges of a byte") {
    for (const int step : {1, 2, 7, 128, 255, -1, -2, -7, -128, -255}) {
        for (const int stop : {0, 1, 128, 254, 255, step > 0 ? 256 : -1}) {
            for (const int start : {0, 1, 127, 254, 255}) {
                std::string expected;
                for (int i = start; step > 0 ? i < stop : i > stop; i += step)
                    expected += fmt::format("{}\n", i);
                const auto printed = [&](const std::string& first, const std::string& limit) {
                    return output(
                        fmt::format("a = read(); b = read()\nfor i in range({}, {}, {}): print(i)",
                                    first, limit, step),
                        {iskra::to_byte(start), iskra::to_byte(stop)});
                };
                CAPTURE(start, stop, step);
                CHECK(printed(std::to_string(start), std::to_string(stop)) == expected);
                CHECK(printed("a", std::to_string(stop)) == expected);
                if (stop >= 0 && stop <= 255)
                    CHECK(printed(std::to_string(start), "b") == expected);
                if (stop >= 0 && stop <= 255) CHECK(printed("a", "b") == expected);
            }
        }
    }
}

TEST_CASE("a loop is not disturbed by its variable or its bound") {
    CHECK(output("n = 3\nfor i in range(n):\n  print(i); i = 9; n = 0\nprint(i)") ==
          "0\n1\n2\n9\n");
    CHECK(output("i = 7\nfor i in range(0): pass\nprint(i)\nfor i in range(3): pass\nprint(i)") ==
          "7\n2\n");
    CHECK(output("a = [1, 2]\nfor v in a:\n  a[1] = 5; print(v)") == "1\n5\n");
}

TEST_CASE("evaluation is in Python's order") {
    const std::string bump =
        "a = [10, 20]\ni = 0\ndef bump():\n  global i\n  i += 1\n  print('!')\n  return 5\n";
    CHECK(output(bump + "print(i, bump(), i)") == "!\n0 5 1\n");
    CHECK(output(bump + "i += bump()\nprint(i)") == "!\n5\n");
    CHECK(output(bump + "a[i] += bump()\nprint(a[0], a[1])") == "!\n15 20\n");
    CHECK(output(bump + "a[i] = bump()\nprint(a[0], a[1])") == "!\n10 5\n");
    CHECK(output(bump + "i, a[i] = 1, 7\nprint(a[0], a[1])") == "10 7\n");
    CHECK(output(bump + "i = a[i] = 1\nprint(a[0], a[1])") == "10 1\n");
    CHECK(output(bump + "i, i = 1, 2\nprint(i)") == "2\n");
    CHECK(output(bump + "a[read()] += bump()", {2}) == "index out of range");
    CHECK(output("print('a', 1, 1 // read())", {0}) == "division by zero");
    CHECK(output("a = [read(), 5] * 2\nfor v in a: print(v, end='')", {3}) == "3535");
}

TEST_CASE("print merges its text and ends a line with OUT") {
    const Compilation compilation = lowered("x = read()\nprint('a', 'b', f'c{x}')");
    const ir::Program& program = *stack_ir(compilation);
    CHECK(program.texts == std::vector<std::string>{"a b c"});
    CHECK(program.functions[0].code.back().operand == iskra::port::kOut);
    CHECK(program.variables.size() == 1);
}

TEST_CASE("checks are left out for constants and when unchecked") {
    const std::string source = "a = [1, 2]\nN = 1\nprint(a[N] // N + a[read()] % read())";
    for (const Opcode check : {CheckIndex, CheckDivisor}) {
        CHECK(std::ranges::count(opcodes(source), check) == 1);
        CHECK(std::ranges::count(opcodes(source, {.unchecked = true}), check) == 0);
    }
    CHECK(std::ranges::count(opcodes("assert read()", {.unchecked = true}), Trap) == 1);
}

TEST_CASE("temporaries take no name of the program's") {
    const Compilation compilation = lowered("tmp1 = 0\nfor i in range(2): pass");
    const std::vector<ir::Variable>& variables = stack_ir(compilation)->variables;
    REQUIRE(variables.size() == 3);
    CHECK(variables[2].is_temporary);
    CHECK(variables[2].name == "tmp2");
}

TEST_CASE("each statement and test has one first instruction") {
    const Compilation compilation = lowered(
        "x = -read()\nwhile True:\n  if x: pass\n  elif x > 1: x = 1; x = 2\n  for i in "
        "range(2):\n    pass");
    std::vector<int> starts;
    std::vector<int> wrapping;
    for (const ir::Instruction& instruction : stack_ir(compilation)->functions[0].code) {
        CHECK(instruction.span.line > 0);
        if (instruction.starts_statement) starts.push_back(instruction.span.line);
        if (instruction.wraps_by_design) wrapping.push_back(instruction.span.line);
    }
    CHECK(starts == std::vector{1, 3, 4, 4, 4, 5, 5, 2});
    CHECK(wrapping == std::vector{1});
}

TEST_CASE("flags are not stale where paths join") {
    const std::string source =
        "a = read(); b = read()\nif a == (0 if b else 9): print(1)\nelse: print(2)";
    check_prints(source, {5, 1}, "2\n");
    check_prints(source, {0, 1}, "1\n");
    check_prints(source, {9, 0}, "1\n");
}

TEST_CASE("a call destroys no temporary") {
    check_prints(
        "def sub(a, b): return a - b\nx = read()\nprint(x + 1 + sub(x, 2), sub(x, sub(5, 2)))",
        {10}, "19 7\n");
}

TEST_CASE("a side effect happens once and in order") {
    check_prints("if 1 < read() < 9: print(read() - read())", {5, 7, 3}, "4\n");
}

TEST_CASE("a counter does not wrap past its bound") {
    check_prints("for i in range(250, 255, 2): print(i)", {}, "250\n252\n254\n");
    check_prints("for i in range(read(), 0, -2): print(i)", {3}, "3\n1\n");
    check_prints("for i in range(256): print(end='.')", {}, std::string(256, '.'));
}

TEST_CASE("folding is no wider than the machine") {
    check_prints("print((200 + 100) // 2)", {}, "22\n");
}

TEST_CASE("a byte order mark is not read as code") {
    check_prints("\xEF\xBB\xBFprint(7)  # семь", {}, "7\n");
    check_prints("\xEF\xBB\xBFprint(7)  # \xF1\xE5\xEC\xFC", {}, "7\n");
}

}  // namespace
}  // namespace ognivo::test
