// Snippets beside their exact assembly, and programs that must do the same at every level.
#include "emulator/debug/stop_report.hpp"
#include "tests/ognivo/back/helpers.hpp"

namespace ognivo::test {

TEST_CASE("the literal translation pushes every value") {
    CHECK(outline(build("print(read() - 2)", kO0)) ==
          "LD R0, [IN] / PUSH R0 / LDI R0, 2 / PUSH R0 / POP R1 / POP R0 / SUB R0, R1 / PUSH R0 / "
          "POP R0 / ST R0, [OUT] / HLT");
}

TEST_CASE("the peephole pass removes pairs and jumps to the next line") {
    CHECK(outline(build("print(read() - 2)", kPeephole)) ==
          "LD R0, [IN] / PUSH R0 / LDI R0, 2 / MOV R1, R0 / POP R0 / SUB R0, R1 / ST R0, [OUT] / "
          "HLT");
    CHECK(outline(build("if read() < 2: pass", kO1)) ==
          "LD R0, [IN] / LDI R1, 2 / CMP R0, R1 / yes: / L1: / HLT");
}

TEST_CASE("the left side is pushed only when the right side needs both registers") {
    const auto code = [](const std::string& value) {
        return outline(build("print(" + value + ")", kRegisters));
    };
    CHECK(code("7 - 2 - 3") ==
          "LDI R0, 7 / LDI R1, 2 / SUB R0, R1 / LDI R1, 3 / SUB R0, R1 / ST R0, [OUT] / HLT");
    CHECK(code("7 - (2 + 1)") ==
          "LDI R0, 7 / LDI R1, 2 / INC R1 / SUB R0, R1 / ST R0, [OUT] / HLT");
    CHECK(code("7 - (2 | 3)") ==
          "LDI R0, 7 / PUSH R0 / LDI R0, 2 / LDI R1, 3 / OR R0, R1 / MOV R1, R0 / POP R0 / "
          "SUB R0, R1 / ST R0, [OUT] / HLT");
    CHECK(code("7 ^ (2 | 3)") ==
          "LDI R0, 7 / PUSH R0 / LDI R0, 2 / LDI R1, 3 / OR R0, R1 / POP R1 / XOR R0, R1 / "
          "ST R0, [OUT] / HLT");
    CHECK(code("7 - 1") == "LDI R0, 7 / DEC R0 / ST R0, [OUT] / HLT");
}

TEST_CASE("each comparison leaves by its own jump") {
    const auto [sign, code] = GENERATE(table<std::string, std::string>({
        {"<", "CMP R0, R1 / JC yes / JMP L1 / yes: / CALL"},
        {">", "CMP R1, R0 / JC yes / JMP L1 / yes: / CALL"},
        {">=", "CMP R0, R1 / JC L1 / CALL"},
        {"<=", "CMP R1, R0 / JC L1 / CALL"},
        {"==", "CMP R0, R1 / JNZ L1 / CALL"},
        {"!=", "CMP R0, R1 / JZ L1 / CALL"},
    }));
    CHECK_THAT(outline(build("if read() " + sign + " 5: clear()", kO1)), contains(code));
}

TEST_CASE("an index is checked unless it is constant or checks are off") {
    const std::string source = "a = [4, 5]\na[1] = a[read()]";
    CHECK(outline(build(source, kO1)) ==
          "LD R0, [IN] / LDI R2, 2 / CMP R0, R2 / JC checked / TRAP / checked: / LDI R2, v_a / "
          "ADD R0, R2 / LD R0, [R0] / ST R0, [v_a + 1] / HLT / v_a:    .byte 4, 5");
    CHECK(build(source, {.level = Level::O1, .unchecked = true}).size ==
          build(source, kO1).size - 6);
}

TEST_CASE("only a recursive function saves its variables") {
    CHECK(outline(build("def f(n): print(n)\nf(3)", kO1)) ==
          "LDI R0, 3 / CALL f_f / HLT / f_f: / ST R0, [v_f_n] / LD R0, [v_f_n] / ST R0, [OUT] / "
          "RET / v_f_n:  .byte 0");
    CHECK(
        outline(build("def f(n): f(n)\nf(3)", kO1)) ==
        "LDI R0, 3 / CALL f_f / HLT / f_f: / LD R3, [v_f_n] / PUSH R3 / ST R0, [v_f_n] / "
        "LD R0, [v_f_n] / CALL f_f / f_f_exit: / POP R3 / ST R3, [v_f_n] / RET / v_f_n:  .byte 0");
}

TEST_CASE("programs print the same with any choice of optimisations") {
    using Input = std::vector<iskra::Byte>;
    const std::string joins =
        "a = read(); b = read()\nif a == (0 if b else 9): print(1)\nelse: print(2)";
    const auto [source, input, output] = GENERATE_COPY(table<std::string, Input, std::string>({
        {"", {}, ""},
        {joins, {5, 1}, "2\n"},
        {joins, {0, 1}, "1\n"},
        {joins, {9, 0}, "1\n"},
        {"def sub(a, b): return a - b\nx = read()\nprint(x + 1 + sub(x, 2), sub(x, sub(5, 2)))",
         {10},
         "19 7\n"},
        {"if 1 < read() < 9: print(read() - read())", {5, 7, 3}, "4\n"},
        {"print((200 + 100) // 2)", {}, "22\n"},
        {"x = read()\nprint(9 - (x or 4), 9 - (x and 4), 9 - (x < 1))", {0}, "5 9 8\n"},
        {"x = read()\nprint(min(x, 7), max(x, 7), min(9, x + 2), max(9, x + 2))",
         {200},
         "7 200 9 202\n"},
        {"def fib(n):\n if n < 2: return n\n return fib(n - 1) + fib(n - 2)\nprint(fib(12))",
         {},
         "144\n"},
        {"def even(n): return 1 if n == 0 else odd(n - 1) + n - n\n"
         "def odd(n): return 0 if n == 0 else even(n - 1)\nprint(even(7), even(8))",
         {},
         "0 1\n"},
        {"def f(a, b, c, d, e): return a - b - c - d - e\nprint(f(99, 1, 2, f(9, 1, 1, 1, 1), 4))",
         {},
         "87\n"},
        {"def f(n, a, b, c, d):\n if n: f(n - 1, b, c, d, a)\n print(a, c, d)\nf(2, 1, 2, 3, 4)",
         {},
         "3 1 2\n2 4 1\n1 3 4\n"},
        {"a = [1, 2, 3]\ni = read()\na[i], a[0] = a[0], a[i]\nprint(a[0], a[-1])", {2}, "3 1\n"},
        {"print('a;b\"c', 'семь', end='')", {}, "a;b\"c семь"},
        {"R0 = 1; OUT = 2; v_x = 3; x = 4; f_x = 5\ndef L1(x): return x\n"
         "def __plot(ADD): print(ADD)\n"
         "while R0 < 2:\n __plot(R0 + OUT + v_x + x + f_x + L1(6)); plot(0, 0); R0 += 1",
         {},
         "21\n"},
        {"f_n = 1\ndef f(n): print(n, f_n)\nf(2)", {}, "2 1\n"},
    }));
    CAPTURE(source);
    for (const Options& options : course_levels()) {
        const iskra::RunResult result = run(build(source, options), input);
        CHECK(result.status == Status::Halted);
        CHECK(result.output == output);
        CHECK(result.machine.cpu.sp == iskra::kRamSize);
    }
}

TEST_CASE("a trap has its cause and its line") {
    const auto [statement, cause] = GENERATE(table<std::string, std::string>({
        {"print(1 // x)", "division by zero"},
        {"1 % x", "division by zero"},
        {"a[x + 2] = 1", "index out of range"},
        {"assert x", "assertion failed"},
    }));
    for (const Options& options : course_levels()) {
        const Compilation built =
            build("a = [1, 2]\nx = read()\n" + statement + "\nx = 1", options);
        const iskra::RunResult result = run(built, {0});
        REQUIRE(result.status == Status::Trap);
        const iskra::Placement& trap = *built.program->debug.placement_at(result.machine.cpu.pc);
        CHECK(trap.trap_cause == cause);
        CHECK(trap.origin.line == 3);
    }
}

TEST_CASE("endless recursion overflows the stack at its line") {
    // The padding moves the floor, and with it the instruction that finds the stack full.
    const std::string padding = std::to_string(GENERATE(1, 2, 3));
    for (const Options& options : course_levels()) {
        const Compilation built =
            build("def f(n):\n    return f(n + 1) + 2\na = [0] * " + padding + "\nf(0)", options);
        const iskra::RunResult result = run(built);
        REQUIRE(result.status == Status::StackOverflow);
        const iskra::CodeMap map(built.program->debug);
        CHECK(report_stop(result.status, result.machine, {}, map)->span.line == 2);
    }
}

}  // namespace ognivo::test
