#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

/// The value in decimal, or the complaint.
std::string evaluate(const std::string& text, const std::string& function = "") {
    const DebugInfo debug{.symbols = {{"LIMIT", 9, false}},
                          .variables = {{"x", "", 0, {{.index = 0x20}}},
                                        {"x", "f", 0, {{.index = 0x21}}},
                                        {"a", "", 2, {{.index = 0x20}}},
                                        {"gone"}}};
    Machine machine;
    machine.cpu = {.reg = {1, 2, 3, 255}, .c = true};
    machine.memory[0x20] = 5;
    machine.memory[0x21] = 6;
    machine.memory[0xF1] = 0x80;
    const Result<Condition> condition = parse_condition(text, debug);
    if (!condition) return english(condition.failure().message);
    const Result<Byte> value = (*condition)({machine, function});
    return value ? std::to_string(*value) : iskra::test::english(value.failure().message);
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

TEST_CASE("conditions mean what Ognivo means") {
    CHECK(evaluate("R3 == -1") == "1");
    CHECK(evaluate("(200 + 100) // 2") == "22");
    CHECK(evaluate("x & 2 == 0") == "1");
    CHECK(evaluate("10 - 3 - 2 * 2") == "3");
    CHECK(evaluate("9 > x > 2") == "1");
    CHECK(evaluate("1 < x < 3") == "0");
    CHECK(evaluate("not x == 4 or gone") == "1");
    CHECK(evaluate("~x >> 200") == "0");
}

TEST_CASE("a bad condition says what is wrong") {
    CHECK(evaluate("x = 3") == "write '==' to compare");
    CHECK(evaluate("x ==") == "the condition is incomplete");
    CHECK(evaluate("(x") == "a ')' is missing");
    CHECK(evaluate("x 3") == "unexpected '3'");
    CHECK(evaluate("x < 256") == "'256' is not a number from 0 to 255");
    CHECK(evaluate("х") == "there is no variable, label or register 'х'");
    CHECK(evaluate("gone") == "'gone' is optimised out");
    CHECK(evaluate("a") == "'a' is a list");
    CHECK(evaluate("a[2]") == "index out of range");
    CHECK(evaluate("1 % 0") == "division by zero");
    CHECK(evaluate(std::string(100'000, '(')) == "a condition may have up to 200 characters");
}

TEST_CASE("nested chains of comparisons are evaluated once each") {
    std::string text = "1";
    for (int depth = 0; depth < 33; ++depth) text.insert(0, "0<(").append(")<2");
    CHECK(evaluate(text) == "1");
}
