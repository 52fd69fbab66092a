// The variables of compiled programs, as the debugger shows, changes and watches them.
#include <string>
#include <vector>

#include "common/debug_file.hpp"
#include "tests/emulator/compiled.hpp"
#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

/// As `iskra-emu out.bin` gets it.
Program through_debug_file(const Program& program) {
    const Result<DebugInfo> debug = parse_debug_file(to_debug_file(program), program.image);
    REQUIRE(debug);
    REQUIRE(*debug == program.debug);
    return {program.image, *debug};
}

void run_to_line(Debugger& debugger, int line) {
    debugger.run_to_line({0, line});
    finish(debugger);
    REQUIRE(debugger.current_line().line == line);
}

int index_of(const std::string& name, const Debugger& debugger) {
    const std::vector<VariableValue> variables = debugger.variables();
    const auto found = std::ranges::find(variables, name, &VariableValue::name);
    REQUIRE(found != variables.end());
    return found->variable;
}

std::string shown(const std::string& name, const Debugger& debugger) {
    const Variable& variable = debugger.program().debug.variables[index_of(name, debugger)];
    return to_text({variable, debugger.machine()}).value_or("optimised out");
}

/// What a watchpoint on `name` says from here to the end of the run.
std::vector<std::string> changes_of(const std::string& name, Debugger& debugger) {
    debugger.set_watchpoints({VariableName{name}});
    std::vector<std::string> changes;
    for (debugger.run(); finish(debugger) == Event::Watchpoint; debugger.run()) {
        changes.push_back(english(debugger.message()));
    }
    return changes;
}

}  // namespace

TEST_CASE("every kind of value is shown as the source would write it") {
    // Each program reads fives, and still needs x after it has printed something.
    const auto [making, use, expected] = GENERATE(table<std::string, std::string, std::string>({
        {"x: i8 = -read()", "x < read()", "-5"},
        {"x: u16 = read() << 8 | read()", "x >> 8, x % 256", "1285"},
        {"x: i16 = ~(read() << 8 | read())", "(x >> 8) % 256, x % 256", "-1286"},
        {"x = read() > 2", "x", "True"},
        {"x = chr(read() + 92)", "x", "'a'"},
        {"x = 'text' if read() else 'other'", "x", "\"text\""},
        {"x = [read(), 2]", "x[read()]", "[5, 2]"},
        {"x: list[i16] = [-read(), 1000]", "x[read()] > 999", "[-5, 1000]"},
        {"x = [(read(), 2), (3, 4)]", "x[read()][0] + x[read()][1]", "[(5, 2), (3, 4)]"},
        {"x = [[read(), 2], [3, 4]]", "x[read()][read()]", "[[5, 2], [3, 4]]"},
        {"x = (read(), read() > 7)", "x[0], x[1]", "(5, False)"},
        {"x = ['one', 'three']", "x[read()]", R"(["one", "three"])"},
    }));
    const Level level = any_level();
    CAPTURE(making, level);
    Debugger debugger(
        through_debug_file(built("frame(0)\n" + making + "\nframe(0)\nprint(" + use + ")", level)),
        {.input = {5, 5}});
    run_to_line(debugger, 3);
    CHECK(shown("x", debugger) == expected);
    CHECK(debugger.variables().size() == 1);
}

TEST_CASE("a list parameter shows the list that it refers to") {
    const std::string source = R"(def last(items):
    return items[read()]
a = [1, 2]
b = [3, 4, 5]
frame(0)
print(last(a))
print(last(b))
)";
    const Level level = any_level();
    CAPTURE(level);
    Debugger debugger(through_debug_file(built(source, level)), {.input = {1, 2}});
    run_to_line(debugger, 2);
    CHECK(shown("items", debugger) == "[1, 2]");
    run_to_line(debugger, 2);
    CHECK(shown("items", debugger) == "[3, 4, 5]");

    REQUIRE(debugger.set_variable({index_of("items", debugger), 2, debugger.now().depth()}, 9));
    CHECK(shown("b", debugger) == "[3, 4, 9]");
    line_after(debugger, &Debugger::run);
    CHECK(debugger.output() == "2\n9\n");
}

TEST_CASE("a watchpoint sees a wide value change once for each assignment") {
    const Level level = any_level();
    CAPTURE(level);
    const std::string in_loop = "\nwhile x < 700:\n    x += read()\n    frame(0)\n";
    const std::string by_call =
        "\ndef add():\n    global x\n    x += read()\nwhile x < 700:\n    add()\n    frame(0)\n";
    const std::string rest = GENERATE_COPY(in_loop, by_call);
    CAPTURE(rest);
    Debugger debugger(built("x: i16 = read() - 100" + rest, level), {.input = {0, 200, 200, 200}});
    run_to_line(debugger, rest == in_loop ? 4 : 7);
    CHECK(changes_of("x", debugger) ==
          std::vector<std::string>{"x changed from 100 to 300", "x changed from 300 to 500"});
}

TEST_CASE("a watchpoint sees a wide item change once") {
    const Level level = any_level();
    CAPTURE(level);
    Debugger debugger(built("a: list[i16] = [255, -1]\na[read()] = read() + 300\nframe(0)\n"
                            "print(a[read()] > 300)",
                            level),
                      {.input = {7, 1, 0}});
    CHECK(changes_of("a", debugger) == std::vector<std::string>{"a[1] changed from -1 to 307"});
}

TEST_CASE("a program goes on with a wide value that was changed") {
    const Level level = any_level();
    CAPTURE(level);
    Debugger debugger(built("x: i16 = read() - read()\nframe(0)\nprint(x)", level),
                      {.input = {1, 6}});
    run_to_line(debugger, 2);
    CHECK(shown("x", debugger) == "-5");
    const int x = index_of("x", debugger);
    CHECK_FALSE(debugger.set_variable({x, 0, debugger.now().depth()}, 40'000));

    debugger.find_variable_writer({x, 0, debugger.now().depth()});
    finish(debugger);
    CHECK(debugger.current_line().line == 1);

    run_to_line(debugger, 2);
    REQUIRE(debugger.set_variable({x, 0, debugger.now().depth()}, -200));
    line_after(debugger, &Debugger::run);
    CHECK(debugger.output() == "-200\n");
}

TEST_CASE("a variable keeps its old value at the trap of an overflow") {
    Debugger debugger(
        built("x: u16 = 65400\nwhile True:\n    x += read()", GENERATE(Level::O0, Level::O1)),
        {.input = {100, 100}});
    line_after(debugger, &Debugger::run);
    CHECK(debugger.status() == Status::Trap);
    CHECK(shown("x", debugger) == "65500");
}

// Release 0.1.0 built both fixtures at -O2, from the source that the debug file holds.
TEST_CASE("the variables in a debug file of the first release are shown and changed and watched") {
    const std::string fixture = project_path("tests/emulator/fixtures/sums-0.1.0");
    const Image image = *parse_image(contents_of(fixture + ".image"));
    const DebugInfo debug = *parse_debug_file(contents_of(fixture + ".json"), image);
    CHECK_FALSE(debug.dialect);

    Debugger debugger(through_debug_file({image, debug}), {.input = {3}});
    run_to_line(debugger, 10);
    run_to_line(debugger, 10);
    CHECK(shown("squares", debugger) == "[2, 8, 9]");
    CHECK(shown("total", debugger) == "10");
    CHECK(shown("i", debugger) == "1");
    REQUIRE(debugger.set_variable({index_of("squares", debugger), 2, debugger.now().depth()}, 20));
    CHECK(changes_of("squares", debugger) ==
          std::vector<std::string>{"squares[2] changed from 20 to 40"});
    CHECK(debugger.output() == "2\n10\n50\n");
}
