// What narrowing makes of programs: their sizes, and their runs on the machine.

#include <array>

#include "emulator/run.hpp"
#include "ognivo/compiler.hpp"
#include "ognivo/ir/interpreter.hpp"
#include "tests/ognivo/narrow/sketch.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {
namespace {

constexpr std::array kLevels{Level::O0, Level::O1, Level::O2, Level::Os};

Compilation compiled(const std::string& source, Level level) {
    Compilation result = compile({iskra::SourceFile("main.py", source)}, {.level = level});
    INFO(source);
    REQUIRE(result.size > 0);
    return result;
}

std::string byte_ir_of(const std::string& source, Level level = Level::O1) {
    std::string text;
    for (const StageLine& line : view(compiled(source, level), Stage::ByteIr))
        text += line.text + "\n";
    return text;
}

TEST_CASE("a declared number whose values are bytes costs what a plain one does") {
    const auto [declared, plain] = GENERATE(table<std::string, std::string>({
        {"n: u16 = 0\nwhile n < 100: n += 7\nprint(n)", "n = 0\nwhile n < 100: n += 7\nprint(n)"},
        {"s: u16 = 0\nfor i in range(15): s += i\nprint(s)",
         "s = 0\nfor i in range(15): s += i\nprint(s)"},
        {"def f(n: i16) -> i16: return n + 1\nprint(f(read() & 7))",
         "def f(n): return n + 1\nprint(f(read() & 7))"},
        {"a: list[u16] = [1, 2]\na[read()] = read()\nprint(a[0])",
         "a = [1, 2]\na[read()] = read()\nprint(a[0])"},
        {"a: u16 = read()\nprint((a * a + 1000) & 255)", "a = read()\nprint((a * a + 232) & 255)"},
        {"a: u16 = read()\nb = read()\nif a > b: a -= b\nprint(a)",
         "a = read()\nb = read()\nif a > b: a -= b\nprint(a)"},
    }));
    CHECK(byte_ir_of(declared) == byte_ir_of(plain));
}

TEST_CASE("what narrowing cannot change stays as the source has it at the course's levels") {
    const std::string source = "a = [1, 2]\ni = read() & 1\nif i < 2: print(a[i])";
    CHECK_THAT(byte_ir_of(source),
               iskra::test::contains("JUMP_UNLESS") && iskra::test::contains("CHECK_INDEX"));
    CHECK_THAT(byte_ir_of(source, Level::O2),
               !iskra::test::contains("JUMP_UNLESS") && !iskra::test::contains("CHECK_INDEX"));
}

TEST_CASE("a loop reads its stop even if that is known, so that a debugger can change it") {
    CHECK_THAT(byte_ir_of("def f(n):\n for i in range(n): print(i)\nf(3)"),
               iskra::test::contains("LOAD tmp2\n    LOAD tmp1\n    JUMP_UNLESS <"));
}

TEST_CASE("loops that follow one another share their temporaries") {
    const std::string loop = "for i in range(read()): print(i)\n";
    CHECK_THAT(byte_ir_of(loop + loop + loop),
               iskra::test::contains("tmp2") && !iskra::test::contains("tmp3"));
}

struct Sized {
    std::string source;
    std::vector<std::vector<iskra::Byte>> inputs;
    int at_o1;
    int at_os;
};

std::vector<Sized> sized_programs() {
    const std::vector<std::vector<iskra::Byte>> pairs{{0, 0},     {0, 255}, {255, 0},
                                                      {255, 255}, {3, 8},   {200, 9}};
    const auto with_pair = [&](const std::string& source, int at_o1, int at_os) {
        return Sized{"a = read()\nb = read()\n" + source, pairs, at_o1, at_os};
    };
    return {
        with_pair("for i in range(a): print(i)", 46, 13),
        with_pair("for i in range(1, a + 1): print(i)", 45, 16),
        with_pair("for i in range(a - 1, -1, -1): print(i)", 40, 12),
        with_pair("for i in range(a, b + 1): print(i)", 51, 17),
        with_pair("for i in range(a - b): print(i)", 86, 16),
        with_pair("for i in range(0, a, 3): print(i)", 48, 15),
        with_pair("for i in range(2 * a - 1): print(i)", 135, 30),
        with_pair("for i in range(a * a, b, a): print(i)", 128, 34),
        with_pair("for i in range(b):\n for j in range(b - i): plot(i, j)", 102, 32),
        with_pair("from random import randint\nprint(randint(a, b))", 88, 22),
        with_pair("print(abs(a - b))", 55, 14),
        with_pair("print(f'{a:3}')", 37, 23),
        with_pair("print(f'{a:08b}')", 64, 22),
        with_pair("print(f'{a:02x}')", 94, 36),
        with_pair("d: i8 = a - b\nprint(d)", 93, 34),
        with_pair("p: u16 = a * b\nprint(p)", 128, 59),
        with_pair("s: u16 = 0\nfor i in range(1, a + 1): s += i\nprint(s)", 143, 63),
        with_pair("f: u16 = 1\nfor i in range(1, b + 1): f *= i\nprint(f)", 189, 91),
        with_pair("x: u16 = 0\ny: u16 = 1\nfor _ in range(b): x, y = y, x + y\nprint(x)", 188, 77),
        with_pair("n: u16 = a * 256 + b\nwhile n:\n print(n % 10)\n n //= 10", 141, 37),
        with_pair("d: i16 = a - b\nprint(d)\nprint(-d, end='')", 125, 39),
    };
}

TEST_CASE("ranges, formats and declared numbers take these many bytes, and run as interpreted") {
    for (const Sized& sized : sized_programs()) {
        for (const Level level : kLevels) {
            CAPTURE(sized.source, level);
            const Compilation built = compiled(sized.source, level);
            if (level == Level::O1) CHECK(built.size == sized.at_o1);
            if (level == Level::Os) CHECK(built.size == sized.at_os);
            if (!built.program && level < Level::O2) continue;
            REQUIRE(built.program);
            CHECK(verify_code(built).empty());
            for (const std::vector<iskra::Byte>& input : sized.inputs) {
                const iskra::RunSettings settings{.input = input};
                const ir::Interpreted expected = ir::interpret(*stack_ir(built), settings);
                const iskra::RunResult found = iskra::run_image(built.program->image, settings);
                CHECK(found.status == expected.status);
                CHECK(found.output == expected.output);
                if (found.status != iskra::Status::Trap) continue;
                const iskra::Placement& trap =
                    *built.program->debug.placement_at(found.machine.cpu.pc);
                CHECK(trap.origin.line == expected.line);
                CHECK(trap.trap_cause == expected.trap_cause);
            }
        }
    }
}

TEST_CASE("a routine that prints numbers is part of the library, which the debugger steps over") {
    const Level level = GENERATE(Level::O1, Level::Os);
    const Compilation built =
        compiled("print(f'{read():3}')\nprint(f'{read():3}')\nprint(f'{read():3}')", level);
    int instructions = 0;
    for (const iskra::Placement& placement : built.program->debug.placements) {
        if (placement.function != "__print_number") continue;
        ++instructions;
        CHECK(placement.in_library);
    }
    CHECK(instructions > 0);
}

TEST_CASE("loops nested too deeply to survey round by round still count right") {
    std::string source = "n: u16 = 0\n";
    for (int depth = 0; depth < 14; ++depth)
        source +=
            std::string(depth, ' ') + "while read(): \n" + std::string(depth + 1, ' ') + "n += 1\n";
    source += "for i in range(n - 1, -1, -1): print(i)\n";
    const Compilation built = compile({iskra::SourceFile("main.py", source)}, {}, Stage::Ir);
    REQUIRE(stack_ir(built) != nullptr);
    Input input(28, 0);
    std::fill_n(input.begin(), 14, 1);
    CHECK(check_narrowing(*stack_ir(built), {input}) == 1);
}

}  // namespace
}  // namespace ognivo::test
