#include "driver/condition.hpp"

#include <random>
#include <string>
#include <vector>

#include "common/text.hpp"
#include "ognivo/compiler.hpp"
#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

/// The value in decimal, or the complaint.
Message outcome_of(const std::string& text, const std::string& function = "") {
    const DebugInfo debug{
        .symbols = {{"LIMIT", 9, false}, {"main.loop", 4}, {"цикл", 7}, {"pass", 8}},
        .variables = {{"x", "", 0, {{.index = 0x20}}},
                      {"x", "f", 0, {{.index = 0x21}}},
                      {"y", "f", 0, {{.index = 0x21}}},
                      {"a", "", 2, {{.index = 0x20}}},
                      {"main.ряд", "", 2, {{.index = 0x20}}},
                      {"gone"}}};
    Machine machine;
    machine.cpu = {.reg = {1, 2, 3, 255}, .c = true};
    machine.memory[0x20] = 5;
    machine.memory[0x21] = 6;
    machine.memory[0xF1] = 0x80;
    const Result<Condition> condition = driver::compile_condition(text, debug);
    if (!condition) return condition.failure().message;
    const Result<Byte> value = (*condition)({machine, function});
    return value ? verbatim(std::to_string(*value)) : value.failure().message;
}

std::string evaluate(const std::string& text, const std::string& function = "") {
    return english(outcome_of(text, function));
}

Event run_until(Debugger& debugger, int line, const std::string& condition) {
    debugger.set_breakpoints(
        {at_line(line, *driver::compile_condition(condition, debugger.program().debug))});
    debugger.run();
    return finish(debugger);
}

}  // namespace

TEST_CASE("conditions see variables and registers and memory") {
    CHECK(evaluate("x") == "5");
    CHECK(evaluate("x", "f") == "6");
    CHECK(evaluate("a[R0]") == "6");
    CHECK(evaluate("r1 + SP") == "242");
    CHECK(evaluate("CF and not ZF") == "1");
    CHECK(evaluate("[0x20] + mem[33]") == "11");
    CHECK(evaluate("screen[1] == [SCREEN + 1] == 0b10000000") == "1");
    CHECK(evaluate("LIMIT") == "9");
}

TEST_CASE("conditions name labels that Ognivo could not") {
    CHECK(evaluate("main.loop") == "4");
    CHECK(evaluate("  цикл + (main.loop) * pass ") == "39");
    CHECK(evaluate("main.ряд[цикл - 6]") == "6");
    CHECK(evaluate("1 +\n цикл") == "8");
    CHECK(evaluate("main.lop") == "there is no variable, label or register 'main.lop'");
    CHECK(evaluate("x цикл") == "'цикл' is out of place here");
}

TEST_CASE("conditions mean what Ognivo means") {
    CHECK(evaluate("R3 == -1") == "1");
    CHECK(evaluate("(200 + 100) // 2") == "22");
    CHECK(evaluate("x & 2 == 0") == "1");
    CHECK(evaluate("10 - 3 - 2 * 2") == "3");
    CHECK(evaluate("9 > x > 2") == "1");
    CHECK(evaluate("1 < x < 3") == "0");
    CHECK(evaluate("not x == 4 or gone") == "1");
    CHECK(evaluate("~x >> 200") == "0");
    CHECK(evaluate("a[-1] + a[-2] + screen[-7]") == "139");
    CHECK(evaluate("gone if ZF else 2 if False else True") == "1");
}

TEST_CASE("a condition has the value that a compiled program prints") {
    const std::string text =
        GENERATE("p + q", "q - p", "p * q", "p // q", "p % q", "p & q", "p | q", "p ^ q", "p << q",
                 "p >> q", "q << p", "q >> p", "-p", "+p", "-~p", "not not p", "p and q", "p or q",
                 "0 and p or q", "p < q", "p <= p", "p > q >= 3", "p != q", "p if q == 4 else q");
    CAPTURE(text);
    const std::string source = "p = read()\nq = read()\nr = " + text + "\nprint(r + 0)\n";
    Debugger debugger(ognivo::compile({SourceFile("test.py", source)}, {.level = ognivo::Level::O0})
                          .program.value(),
                      {.input = {200, 3}});
    debugger.run();
    REQUIRE(finish(debugger) == Event::Ended);
    const Condition condition = *driver::compile_condition(text, debugger.program().debug);
    CHECK(std::to_string(*condition({debugger.machine(), ""})) + "\n" == debugger.output());
}

TEST_CASE("a bad condition says what is wrong") {
    CHECK_THAT(evaluate("x = 3"), contains("write '=='"));
    CHECK_THAT(evaluate("x =="), contains("expected a value"));
    CHECK_THAT(evaluate("(x"), contains("'('"));
    CHECK_THAT(evaluate("x 3"), contains("is an operator missing?"));
    CHECK(evaluate("x < 256") == "'256' is not a number from 0 to 255");
    CHECK(evaluate("х") == "there is no variable, label or register 'х'");
    CHECK(evaluate("gone") == "'gone' is optimised out");
    CHECK(evaluate("a") == "'a' is a list; name one item, as in a[0]");
    CHECK(evaluate("y") == "there is no 'y' here");
    CHECK(evaluate("b[0]") == "there is no list 'b'");
    CHECK(evaluate("[1, 2]") == "write one address in the brackets, as in [0x80]");
    CHECK(evaluate("read()") == "a breakpoint's condition cannot call a function");
    CHECK(evaluate("x == 'a'") == "a breakpoint's condition works only on numbers from 0 to 255");
    CHECK(evaluate("a[-3]") == "index out of range");
    CHECK(evaluate("screen[8]") == "index out of range");
    CHECK(evaluate("a[2]") == "index out of range");
    CHECK(evaluate("1 % 0") == "division by zero");
    CHECK(evaluate(std::string(100'000, '(')) == "a condition may have up to 200 characters");
}

TEST_CASE("a bad condition says what is wrong in Russian") {
    CHECK(russian(outcome_of("z")) == "нет ни переменной, ни метки, ни регистра с именем 'z'");
    CHECK(russian(outcome_of("gone")) == "переменная 'gone' удалена оптимизатором");
    CHECK(russian(outcome_of("1 // 0")) == "деление на ноль");
    CHECK(russian(outcome_of(std::string(201, '1'))) ==
          "в условии может быть не больше 200 символов");
}

TEST_CASE("nested chains of comparisons are evaluated once each") {
    std::string text = "1";
    for (int depth = 0; depth < 33; ++depth) text.insert(0, "0<(").append(")<2");
    CHECK(evaluate(text) == "1");
}

TEST_CASE("a breakpoint's condition sees assembly's local labels and labelled data") {
    Debugger debugger(assembled(
        "main: LDI R0, 3\n.loop: ST R0, [.count]\nDEC R0\nJNZ .loop\nHLT\n.count: .byte 0"));
    CHECK(run_until(debugger, 3, " ") == Event::Breakpoint);
    CHECK(debugger.machine().cpu.reg[0] == 3);
    CHECK(run_until(debugger, 3, "main.count == 1 and PC == main.loop + 2") == Event::Breakpoint);
    CHECK(debugger.machine().cpu.reg[0] == 1);
    CHECK(debugger.message().empty());
}

TEST_CASE("a breakpoint's condition sees compiled variables at every level") {
    using ognivo::Level;
    const SourceFile source(
        "test.py", "total = 0\nwhile total < 50:\n    total += read()\n    print(total)\n");
    const Level level = GENERATE(Level::O0, Level::O1, Level::O2, Level::Os);
    Debugger debugger(ognivo::compile({source}, {.level = level}).program.value(),
                      {.input = {10, 20, 30}});
    CHECK(run_until(debugger, 4, "total == 30") == Event::Breakpoint);
    CHECK(debugger.output() == "10\n");
    CHECK(run_until(debugger, 4, "1 // (total - 60)") == Event::Breakpoint);
    CHECK(english(debugger.message()) == "the condition has no value: division by zero");
}

TEST_CASE("any jumble of words gives a value or a complaint that quotes no masked name") {
    const std::vector<std::string> words{
        "x",    "a",   "цикл", "main.ряд", "pass", "screen", "R0", "1", "0x", "300", "(",  ")",
        "[",    "]",   "-",    "//",       "<",    "=",      ",",  ".", ":",  "#",   "\\", "'",
        "f\"{", "}\"", "not",  "and",      "if",   "else",   "≠",  " ", " ",  "\n"};
    std::mt19937 random(1);
    for (int round = 0; round < 3000; ++round) {
        std::string text;
        for (auto count = random() % 7; count > 0; --count) text += words[random() % words.size()];
        if (text.find_first_not_of(" \n") == std::string::npos) continue;
        CAPTURE(text);
        const Message outcome = outcome_of(text);
        REQUIRE_FALSE(outcome.empty());
        REQUIRE(is_valid_utf8(russian(outcome)));
        REQUIRE_THAT(english(outcome), !contains("__"));
    }
}
