// The debugger on what the compiler really makes, at every level.
#include "tests/emulator/compiled.hpp"

#include "tests/emulator/helpers.hpp"
#include "tests/support/files.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

const char* const kFibonacci = R"(def fib(n):
    if n < 2:
        return n
    a = fib(n - 1)
    b = fib(n - 2)
    return a + b

x = read()
print(fib(x))
print(x)
)";

}  // namespace

TEST_CASE("stepping over compiled code visits the lines that Python would") {
    Debugger debugger(
        built("def twice(n):\n    return n + n\n\n"
              "x = read()\nfor i in range(2):\n    x = twice(x)\n    plot(x, i)\nprint(x)\n",
              GENERATE(Level::O0, Level::O1)),
        {.input = {1}});
    std::vector<int> lines;
    for (; debugger.status() == Status::Running; line_after(debugger, &Debugger::step_over)) {
        lines.push_back(debugger.current_line().line);
    }
    CHECK(lines == std::vector{4, 5, 6, 7, 5, 6, 7, 5, 8});
}

TEST_CASE("stepping over a compiled recursive call stays in the same call") {
    Debugger debugger(built(kFibonacci, any_level()), {.input = {6}});
    debugger.run_to_line({0, 4});
    finish(debugger);
    const std::vector<CallFrame> calls = debugger.call_stack();
    REQUIRE(calls.size() == 2);
    CHECK(calls[0].function == "fib");
    CHECK(calls[1].line.line == 9);

    CHECK(line_after(debugger, &Debugger::step_over) == 5);
    CHECK(debugger.call_stack().size() == 2);
    CHECK(line_after(debugger, &Debugger::step_back_line) == 4);
    CHECK(debugger.call_stack() == calls);
    line_after(debugger, &Debugger::step_out);
    CHECK(debugger.call_stack().size() == 1);
}

TEST_CASE("who wrote this works on compiled variables") {
    Debugger debugger(
        built("total = 0\nwhile total < 50:\n    total += read()\n    print(total)\n", any_level()),
        {.input = {10, 20, 30}});
    debugger.set_breakpoints({at_line(4)});
    for (int round = 0; round < 2; ++round) CHECK(line_after(debugger, &Debugger::run) == 4);
    CHECK(debugger.output() == "10\n");
    const VariableValue total = debugger.variables().at(0);
    CHECK(total.value.number() == 30);

    debugger.find_variable_writer({total.variable, 0, debugger.now().depth()});
    finish(debugger);
    CHECK(debugger.current_line().line == 3);
    CHECK(debugger.devices().input_read == 2);
}

TEST_CASE("stepping into every line of the examples keeps to their text and changes nothing") {
    const Level level = GENERATE(Level::O1, Level::O2, Level::Os);
    for (const std::string& path : files_in("programs", ".py")) {
        if (path.ends_with("/line.py")) continue;  // It does not fit at every level.
        CAPTURE(path, level);
        const Program program = built(contents_of(path), level);
        const RunSettings settings{.input = std::vector<Byte>(64, 5)};
        Debugger debugger(program, settings);
        while (debugger.status() == Status::Running) {
            REQUIRE(debugger.current_line().file == 0);
            REQUIRE(debugger.current_line().line > 0);
            line_after(debugger, &Debugger::step_into);
        }
        CHECK(debugger.machine() == run_image(program.image, settings).machine);
    }
}
