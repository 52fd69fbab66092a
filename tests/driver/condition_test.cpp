#include "driver/condition.hpp"

#include <random>
#include <string>
#include <vector>

#include "common/text.hpp"
#include "tests/emulator/compiled.hpp"
#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

/// The value in decimal, or the complaint.
Message outcome_of(const std::string& text, const std::string& function = "") {
    const DebugInfo debug{
        .symbols = {{"LIMIT", 9, false}, {"main.loop", 4}, {"цикл", 7}, {"pass", 8}},
        .variables = {plain_variable("x", "", 0, {{.index = 0x20}}),
                      plain_variable("x", "f", 0, {{.index = 0x21}}),
                      plain_variable("y", "f", 0, {{.index = 0x21}}),
                      plain_variable("a", "", 2, {{.index = 0x20}}),
                      plain_variable("main.ряд", "", 2, {{.index = 0x20}}),
                      {"gone"}}};
    Machine machine;
    machine.cpu = {.reg = {1, 2, 3, 255}, .c = true};
    machine.memory[0x20] = 5;
    machine.memory[0x21] = 6;
    machine.memory[0xF1] = 0x80;
    const Result<Condition> condition = driver::compile_condition(text, debug);
    if (!condition) return condition.failure().message;
    const Result<int> value = (*condition)({machine, function});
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
    const std::string text = GENERATE(
        "p + q", "q - p", "p * q", "p // q", "p % q", "p & q", "p | q", "p ^ q", "p << q", "p >> q",
        "q << p", "q >> p", "-p", "+p", "-~p", "not not p", "p and q", "p or q", "0 and p or q",
        "p < q", "p <= p", "p > q >= 3", "p != q", "p if q == 4 else q", "p ** q", "abs(q - p)");
    CAPTURE(text);
    const std::string source = "p = read()\nq = read()\nr = " + text + "\nprint(r + 0)\n";
    Debugger debugger(built(source, Level::O0), {.input = {200, 3}});
    debugger.run();
    REQUIRE(finish(debugger) == Event::Ended);
    const Condition condition = *driver::compile_condition(text, debugger.program().debug);
    CHECK(std::to_string(*condition({debugger.machine(), ""})) + "\n" == debugger.output());
}

TEST_CASE("a condition on declared numbers and texts and tables has Python's value") {
    const std::string source = R"(d: i8 = -read()
w: u16 = 1000
b = 200
yes = b > read()
c = "abc"[read()]
word = "да." if yes else "no"
m: list[list[i16]] = [[1, -2], [300, 4]]
pair: tuple[int, i8] = (b, d)
)";
    Debugger debugger(built(source, Level::O0), {.input = {5, 0, 1}});
    debugger.run();
    REQUIRE(finish(debugger) == Event::Ended);
    const auto [text, expected] = GENERATE(table<std::string, int>({
        {"d", -5},
        {"d < 0 < w", 1},
        {"d == 251", 0},
        {"d // 2", -3},
        {"d % 3", 1},
        {"~d + -w", -996},
        {"w * b", 200'000},
        {"d ** 3", -125},
        {"b + b", 144},
        {"b + b + 0 * d", 400},
        {"b + b == 400", 1},
        {"d < 0 and b + b == 144", 1},
        {"b + b if d else 0", 144},
        {"abs(1 - b)", 199},
        {"m[1][0] + m[0][-1]", 298},
        {"m[yes][b + 57]", 4},
        {"pair[0] + b", 144},
        {"pair[1] + b + b", 395},
        {"yes == True and yes + 1", 2},
        {"c == 'b' and 'a' < c <= \"b\"", 1},
        {"ord(c)", 98},
        {"word == 'да.' and word[-1] == '.'", 1},
        {"c in 'abc' and c not in word", 1},
        {"len(word) + len(m) + len(m[0])", 7},
        {"300 in m[1] and d not in m[0]", 1},
        {"d in (1, -5) and b not in [1]", 1},
    }));
    CAPTURE(text);
    const Result<Condition> condition = driver::compile_condition(text, debugger.program().debug);
    REQUIRE(condition);
    const Result<int> value = (*condition)({debugger.machine(), ""});
    REQUIRE(value);
    CHECK(*value == expected);
}

TEST_CASE("a breakpoint's condition sees a signed variable of two bytes at every level") {
    Debugger debugger(
        built("x: i16 = 0\nwhile x > -900:\n    x -= read()\n    frame(0)\n", any_level()),
        {.input = {200, 200, 200, 200}});
    CHECK(run_until(debugger, 4, "x < -500") == Event::Breakpoint);
    CHECK(debugger.message().empty());
    CHECK(debugger.devices().input_read == 3);
}

TEST_CASE("a bad condition says what is wrong") {
    CHECK_THAT(evaluate("x = 3"), contains("write '=='"));
    CHECK_THAT(evaluate("x =="), contains("expected a value"));
    CHECK_THAT(evaluate("(x"), contains("'('"));
    CHECK_THAT(evaluate("x 3"), contains("is an operator missing?"));
    CHECK(evaluate("x < 65536") == "'65536' is not a number from 0 to 65535");
    CHECK(evaluate("х") == "there is no variable, label or register 'х'");
    CHECK(evaluate("gone") == "gone is optimised out here");
    CHECK(evaluate("a") == "'a' is a list; name one item, as in a[0]");
    CHECK(evaluate("y") == "there is no 'y' here");
    CHECK(evaluate("b[0]") == "there is no list 'b'");
    CHECK(evaluate("[1, 2]") == "write one address in the brackets, as in [0x80]");
    CHECK(evaluate("read()") == "a breakpoint's condition can call only len(x), abs(x) and ord(x)");
    CHECK(evaluate("x == (1, 2)") ==
          "a breakpoint's condition works only on numbers, characters and texts");
    CHECK_THAT(evaluate("x == 'a'"), contains("numbers and texts do not mix"));
    CHECK(evaluate("a[0][0]") == "a number has no items");
    CHECK(evaluate("ord('ab')") == "a text is not one character");
    CHECK(evaluate("1000 ** 1000") == "overflow");
    CHECK(evaluate("1000 << -1") == "negative shift count");
    CHECK(evaluate("a[-3]") == "index out of range");
    CHECK(evaluate("screen[8]") == "index out of range");
    CHECK(evaluate("a[2]") == "index out of range");
    CHECK(evaluate("1 % 0") == "division by zero");
    CHECK(evaluate(std::string(100'000, '(')) == "a condition may have up to 200 characters");
}

TEST_CASE("a bad condition says what is wrong in Russian") {
    CHECK(russian(outcome_of("z")) == "нет ни переменной, ни метки, ни регистра с именем 'z'");
    CHECK(russian(outcome_of("gone")) == "здесь переменная gone удалена оптимизатором");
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
    Debugger debugger(
        built("total = 0\nwhile total < 50:\n    total += read()\n    print(total)\n", any_level()),
        {.input = {10, 20, 30}});
    CHECK(run_until(debugger, 4, "total == 30") == Event::Breakpoint);
    CHECK(debugger.output() == "10\n");
    CHECK(run_until(debugger, 4, "1 // (total - 60)") == Event::Breakpoint);
    CHECK(english(debugger.message()) == "the condition has no value: division by zero");
}

TEST_CASE("any jumble of words gives a value or a complaint that quotes no masked name") {
    const std::vector<std::string> words{
        "x", "a",    "цикл", "main.ряд", "pass", "screen", "R0",  "1",   "0x", "300",
        "(", ")",    "[",    "]",        "-",    "//",     "<",   "=",   ",",  ".",
        ":", "#",    "\\",   "'",        "f\"{", "}\"",    "not", "and", "if", "else",
        "≠", " in ", "len(", "**",       "'я'",  " ",      " ",   "\n"};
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
