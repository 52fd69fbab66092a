// Where compiled code stops. tests/differential compares the rest with CPython's tracing.
#include <algorithm>

#include "tests/emulator/compiled.hpp"
#include "tests/emulator/helpers.hpp"
#include "tests/support/files.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

std::vector<int> lines_stepped(const std::string& source, Level level) {
    Debugger debugger(built(source, level), {.input = {3, 2, 1, 0}});
    std::vector<int> lines;
    do {
        lines.push_back(debugger.current_line().line);
        debugger.step_into();
    } while (finish(debugger) == Event::Done);
    return lines;
}

}  // namespace

TEST_CASE("a loop on one line stops once for each test") {
    const Level level = GENERATE(Level::O0, Level::O1);
    CHECK(lines_stepped("for i in range(2): print(i)\nprint(9)", level) == std::vector{1, 1, 1, 2});
    CHECK(lines_stepped("for i in range(2):\n    pass\nprint(9)", level) ==
          std::vector{1, 1, 1, 3});
    CHECK(lines_stepped("while read(): pass\nprint(9)", level) == std::vector{1, 1, 1, 1, 2});
}

TEST_CASE("while True is a stop where a round runs into its jump") {
    const std::string source = "while True:\n    if read() < 2:\n        break\nprint(9)";
    CHECK(lines_stepped(source, GENERATE(Level::O0, Level::O1)) ==
          std::vector{2, 1, 2, 1, 2, 3, 4});
}

TEST_CASE("a loop that is hidden in a statement is one stop at every level") {
    const std::string statement =
        GENERATE("print('a text that is much too long to be spelt out letter by letter')",
                 "print('*' * n)", "print(sum(a))", "print(a)", "print(n in a)", "print(n * a[n])",
                 "b = [n + i for i in range(9)]; print(b[n])", "w: u16 = n * a[n]; print(w >> 8)");
    const Level level = any_level();
    CAPTURE(statement, level);
    const std::string source = "a = [9, 8, 7, 6, 5, 4, 3, 2, 1]\nn = read() & 7\n" + statement;
    const ognivo::Compilation compiled = ognivo::compile({{"test.py", source}}, {.level = level});
    if (level == Level::O0 && !compiled.program) return;
    CHECK(std::ranges::count(lines_stepped(source, level), 3) == 1);
}

TEST_CASE("Sierpinski's triangle starts on its first line at every level") {
    const std::string source = contents_of(project_path("programs/sierpinski.py"));
    CHECK(Debugger(built(source, any_level())).current_line().line == 1);
}

TEST_CASE("saving and restoring a recursive function's variables lies on its def") {
    const Program program = built("def f(n):\n    if n:\n        f(n - 1)\nf(2)", Level::O1);
    int stack_operations = 0;
    for (const Placement& placement : program.debug.placements) {
        if (placement.kind != Placement::Kind::Code) continue;
        const Op op = decode(program.image.bytes[placement.address], 0)->op;
        if (op != Op::Push && op != Op::Pop) continue;
        ++stack_operations;
        CHECK(placement.origin.line == 1);
        CHECK_FALSE(placement.starts_statement);
    }
    CHECK(stack_operations == 2);
}
