// Programs that would run their data, and programs that only look so. ` / ` separates lines.
#include <random>

#include <fmt/core.h>

#include "assembler/flow/knowledge.hpp"
#include "tests/assembler/assemble.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

struct Refusal {
    std::string program;
    int line;
    std::string message;
    std::string cure;
};

void check_refused(const std::vector<Refusal>& refusals) {
    for (const auto& [program, line, message, cure] : refusals) {
        CAPTURE(program);
        const std::string errors = errors_of(in_lines(program));
        CHECK_THAT(errors, Catch::Matchers::StartsWith(fmt::format("main.asm:{}:", line)));
        CHECK_THAT(errors, contains(message) && contains(cure));
        CHECK(errors.find("error:") == errors.rfind("error:"));
    }
}

// Each builds without a word, halts, and prints what stands beside it.
void check_accepted(const std::vector<std::pair<std::string, std::string>>& programs) {
    for (const auto& [program, output] : programs) {
        CAPTURE(program);
        CHECK(printed_by(in_lines(program), {3, 0}) == output);
    }
}

}  // namespace

TEST_CASE("a program must start with an instruction") {
    check_refused({
        {"count: .byte 20 / LD R0, [count] / ST R0, [OUT] / HLT", 1, "address 0", "JMP start"},
        {"count: .byte 0 / main: LD R0, [count] / HLT", 1, "address 0", "JMP main"},
        {".space 4 / main: HLT", 1, "address 0", "move the data"},
        {"X = 1 / .org 0x20 / LDI R0, 1 / HLT", 2, "address 0", "remove it"},
        {".org 0x80 / x: .byte 1 / .org 0x20 / go: HLT", 3, "address 0", "JMP go"},
        {".org SCREEN / .byte 1 / .org 0x20 / HLT", 3, "address 0", "change this to .org 0"},
        {".byte 0x30, 0xFF", 1, "address 0", ".runnable"},
    });
    check_accepted({
        {"JMP go / x: .byte 20 / go: LD R0, [x] / ST R0, [OUT] / HLT", "20\n"},
        {".org 0x20 / go: ST R0, [OUT] / HLT / .org 0 / JMP go", "0\n"},
        {".org SCREEN / .byte 1, 2", ""},
        {"", ""},
    });
}

TEST_CASE("code must not run on into data") {
    check_refused({
        {"LD R0, [x] / ST R0, [OUT] / x: .byte 48, 255", 2, "the data at 'x'", "put HLT"},
        {"ST R0, [x] / x: .byte 0", 1, "the data at 'x'", "put HLT"},
        {"NOP / buffer: .space 8", 1, "the data at 'buffer'", "put HLT"},
        {"LD R0, [IN] / ST R0, [R0] / .space 8", 2, "into data", "put HLT"},
        {"NOP / x: .byte 5 / ST R0, [OUT] / HLT", 1, "the data at 'x'", "move the data"},
        {"CALL f / HLT / f: INC R0 / x: .byte 5", 3, "the data at 'x'", "put RET"},
        {"CALL f / x: .byte 5 / f: RET", 1, "the data at 'x'", "put HLT"},
        {"CALL __mul / x: .byte 5", 1, "the data at 'x'", "put HLT"},
        {"LDI R0, 9 / l: DEC R0 / JNZ l / x: .byte 5", 3, "the data at 'x'", "write JMP"},
        {".macro say / NOP / ST R0, [OUT] / .endm / say / .byte 5", 5, "into data", "put HLT"},
        {"LD R0, [IN] / CALL f / NOP / .byte 5 / f: DEC R0 / JZ .z / CALL f / CALL f / .z: RET", 3,
         "into data", "put HLT"},
        {"LDI R0, 9 / CALL f / NOP / .byte 5 / f: DEC R0 / JZ .z / CALL f / .z: RET", 3,
         "into data", "put HLT"},
        {"LD R0, [IN] / a: PUSH R0 / INC R1 / DEC R0 / JNZ a / b: POP R0 / DEC R1 / JNZ b / DB 5",
         8, "into data", "put HLT"},
    });
    CHECK_THAT(errors_of(".include \"a\"\nx: .byte 5", {{"a", "\nNOP"}}), contains("a:2:1: error"));
}

TEST_CASE("a jump or a call must not lead to data") {
    check_refused({
        {"NOP / JMP x / x: .byte 5", 2, "the data at 'x'", ".runnable"},
        {"CALL x / HLT / x: .byte 0", 1, "the data at 'x'", "LD R0, [address]"},
        {"JZ x / HLT / x: .byte 5", 1, "the data at 'x'", "label of an instruction"},
        {"JMP x + 1 / x: .space 5", 1, "leads to data", "label of an instruction"},
        {"LDI R0, x / PUSH R0 / RET / x: .byte 5", 3, "the data at 'x'", ".runnable"},
        {"CALL f / .byte 1, 2 / HLT / f: POP R0 / INC R0 / PUSH R0 / RET", 1, "returns into data",
         "skip all"},
    });
}

TEST_CASE("code must not stray into the library") {
    check_refused({
        {"LDI R0, 6 / LDI R1, 7 / CALL __mul / ST R0, [OUT]", 4, "'__mul'", "put HLT"},
        {"CALL __div / CALL __mul", 2, "'__div'", "put HLT"},
        {"CALL f / HLT / f: CALL __mul / INC R0", 4, "'__mul'", "put RET"},
        {"CALL __mul / JMP done / done:", 2, "no instruction", "put HLT"},
        {"JMP __mul / HLT", 1, "nowhere to return", "CALL"},
    });
    check_accepted(
        {{"LD R0, [IN] / CALL square / ST R0, [OUT] / HLT / square: MOV R1, R0 / "
          "JMP __mul",
          "9\n"}});
}

TEST_CASE("a program may end in empty memory unless that strands its code") {
    check_accepted({
        {"ST R0, [OUT]", "0\n"},
        {"ST R0, [OUT] / .byte 0", "0\n"},
        {"ST R0, [OUT] / .space 4 / x: .byte 5", "0\n"},
        {"ST R0, [OUT] / .org 0x80 / x: .byte 5", "0\n"},
        {"JMP done / ST R0, [OUT] / done:", ""},
        {"CALL f / ST R0, [OUT] / .org 0x40 / f: INC R0 / RET", "1\n"},
        {"ST R0, [OUT] / .org 0x40 / unused: INC R0 / RET", "0\n"},
        {"JZ far / ST R0, [OUT] / .org 0x40 / far: HLT", "0\n"},
        {"CALL last / HLT / last: ST R0, [OUT]", "0\n"},
        {"ST R0, [OUT] / CALL 0x30 / .runnable / NOP / HLT", "0\n"},
        {"CALL last / unused: RET / last: ST R0, [OUT]", "0\n"},
        {"CALL f / CALL last / f: RET / last: ST R0, [OUT]", "0\n"},
        {"ST R0, [OUT] / .org 0x40 / unused: JZ .z / DEC R0 / JMP unused / .z: JMP __mul", "0\n"},
        {"LD R0, [IN] / CALL f / ST R0, [OUT] / HLT / f: DEC R0 / JZ 0xE0 / RET", "2\n"},
    });
    check_refused({
        {"LDI R0, 1 / .org 0x20 / ST R0, [OUT] / HLT", 1, "empty memory", "JMP over the gap"},
        {"LDI R0, 1 / .space 2 / show: ST R0, [OUT] / HLT", 1, "empty memory", "JMP over the gap"},
        {"NOP / .org 0x10 / l: CALL f / JMP l / f: RET", 1, "empty memory", "JMP over the gap"},
        {"NOP / .org 0x10 / l: DEC R0 / JNZ l", 1, "empty memory", "JMP over the gap"},
        {"CALL f / NOP / HLT / f: NOP / .org 0x20 / RET", 4, "empty memory", "JMP over the gap"},
        {"JMP 0x10 / .org 0x20 / ST R0, [OUT] / HLT", 1, "leads to empty memory", "name the label"},
        {"CALL 0x30 / ST R0, [OUT] / HLT", 1, "leads to empty memory", "name the label"},
        {"CALL f / ST R0, [OUT] / HLT / f: INC R0", 4, "without RET", "put RET"},
        {"CALL f / NOP / HLT / f: NOP / .org 0x20 / unused: HLT", 4, "without RET", "put RET"},
    });
    CHECK_THAT(errors_of(in_lines("JMP go / go: / .org 0x20 / ST R0, [OUT]")),
               contains("main.asm:1:1: error") && contains("a label goes below its '.org'"));
}

TEST_CASE("a routine that stops the program on only some paths gets a warning") {
    const auto [program, place, cure] = GENERATE(table<std::string, std::string, std::string>({
        {"CALL f / NOP / HLT / f: JC .b / RET / .b: MOV R0, R1", "8:5", "RET after this line"},
        {"CALL f / NOP / HLT / f: JC .b / RET / .b:", "6:4", "RET after the label"},
        {"JC s / CALL f / s: NOP / HLT / f: INC R0", "7:4", "RET after this line"},
    }));
    const std::string text = in_lines("LD R0, [IN] / SHR R0 / " + program);
    const Attempt result = attempt({SourceFile("main.asm", text)});
    CHECK(result.program);
    CHECK_THAT(result.messages, contains(place + ": warning") && contains(cure));
    for (const char* end : {"\nRET", "\nHLT"}) program_of(text + end);
}

TEST_CASE("a file may run on into the next unless a routine starts it") {
    const auto messages = [](const std::string& first, const std::string& second) {
        return attempt({SourceFile("a.asm", first), SourceFile("b.asm", second)}).messages;
    };
    CHECK(messages("LDI R0, 1", "ST R0, [OUT]").empty());
    CHECK_THAT(
        messages("CALL f\nST R0, [OUT]", "f: RET"),
        contains("a.asm:2:1: error: the code runs on into the next file") && contains("put HLT"));
}

TEST_CASE("data may follow a jump that is always taken") {
    const std::string input = "LD R0, [IN] / LD R2, [IN] / ADD R0, R2 / ";
    const std::string end = " / x: .byte 5 / on: ST R1, [OUT] / HLT";
    for (const char* start : {
             "JZ on / JNZ on",
             "CMP R0, R2 / JC on / JZ on / JNZ on",
             "INC R0 / JNZ on / JC on",
             "XOR R0, R0 / JZ on",
             "SUB R0, R0 / MOV R2, R0 / JZ on",
             "LDI R2, 1 / OR R0, R2 / JNZ on",
             "LDI R2, 255 / INC R2 / JC on",
             "CALL f / JZ on / y: .byte 5 / f: CMP R0, R0 / RET",
         }) {
        check_accepted({{std::string(input).append(start).append(end), "0\n"}});
    }
    check_refused({{"LD R0, [IN] / OR R0, R0 / JZ on / JC on" + end, 4, "'x'", "write JMP"}});
}

TEST_CASE("data may follow a call that does not come back there") {
    const std::string say =
        " / say: POP R0 / .l: LD R1, [R0] / INC R0 / OR R1, R1 / JZ .e / ST R1, [CHAR] / JMP .l / "
        ".e: PUSH R0 / RET";
    check_accepted({
        {"CALL stop / x: .byte 5 / stop: ST R0, [OUT] / HLT", "0\n"},
        {"CALL f / HLT / f: CALL g / x: .byte 5 / g: POP R0 / RET", ""},
        {"CALL f / .byte 7 / HLT / f: POP R0 / LD R1, [R0] / ST R1, [OUT] / INC R0 / PUSH R0 / RET",
         "7\n"},
        {"CALL say / .byte \"Hello\", 0 / CALL say / .byte \"!\", 0 / HLT" + say, "Hello!"},
        {"LD R1, [KEYS] / LDI R2, 99 / ADD R1, R2 / ST R1, [R1] / CALL say / DB 65, 0 / HLT" + say,
         "A"},
    });
    check_refused({{"CALL say / .byte \"Hello\", 0 / NOP / x: .byte 5" + say, 3, "'x'", "HLT"}});
}

TEST_CASE("computed jumps are followed") {
    const std::string table =
        "LD R0, [KEYS] / LDI R1, table / ADD R0, R1 / LD R0, [R0] / PUSH R0 / RET / "
        "table: .byte a, b / a: ST R2, [OUT] / HLT / b: NOP / ";
    check_accepted({
        {"LDI R0, on / PUSH R0 / RET / x: .byte 5 / on: ST R1, [OUT]", "0\n"},
        {table + "HLT / x: .byte 5", "0\n"},
        {"JMP two + 1 / two: LDI R0, 0xD2 / ST R0, [OUT] / HLT / x: .byte 5", "1\n"},
    });
    check_refused({{table + "x: .byte 5", 10, "'x'", "HLT"}});
}

TEST_CASE("code may rewrite itself") {
    check_accepted({
        {"LDI R0, on / ST R0, [j + 1] / j: JMP x / x: .byte 5 / on: ST R1, [OUT]", "0\n"},
        {"LD R0, [KEYS] / LDI R1, on / ADD R0, R1 / ST R0, [j + 1] / j: CALL x / x: DB 5 / on: HLT",
         ""},
        {"ST R0, [last] / last: NOP / x: .byte 5", ""},
        {"LD R0, [KEYS] / ST R0, [last] / last: NOP / x: .byte 5", ""},
        {"LDI R0, 0xF3 / ST R0, [100] / CALL 100 / ST R1, [OUT]", "0\n"},
    });
    check_refused({{"LD R0, [IN] / ST R0, [op] / op: ADD R0, R1 / NOP / DB 5", 4, "data", "HLT"}});
}

TEST_CASE("runnable data goes up to the next instruction") {
    check_accepted({
        {".runnable / .byte 0x10, 7 / .byte 0x30, 0xFF", "7\n"},
        {"INC R0 / .RUNNABLE / .byte 0x14 / DEC R0 / ST R0, [OUT]", "1\n"},
        {"LDI R0, 0xF3 / ST R0, [made] / CALL made / HLT / .runnable / made: .space 4", ""},
        {"CALL f / NOP / f: ST R0, [OUT] / .runnable", "0\n"},
    });
    check_refused({
        {".runnable / .byte 1 / NOP / x: .byte 1", 3, "'x'", ".runnable"},
        {".runnable / .byte 1 / .org 1 / x: .byte 1", 2, "'x'", ".runnable"},
        {"HLT / .runnable x", 2, "nothing may follow", "line of its own"},
    });
}

TEST_CASE("the walk ends on a program with more paths than it could follow") {
    std::string text = "CALL f0\nHLT\n";
    for (int i = 0; i < 40; ++i) text += fmt::format("f{0}: CALL f{1}\nCALL f{1}\nRET\n", i, i + 1);
    CHECK(bytes_of(text + "f40: RET").size() == 204);
}

TEST_CASE("the flags that may follow an operation are exactly those that some operand gives") {
    const Image blank;
    for (const OpInfo& entry : kOps) {
        if (!sets_flags(entry.op)) continue;
        for (int known = 0; known < 256; ++known) {
            for (const int unknown : {0, 1}) {
                std::bitset<4> flags;
                for (int other = 0; other < 256; ++other) {
                    const auto [value, carry] = alu(entry.op, to_byte(unknown == 0 ? other : known),
                                                    to_byte(unknown == 0 ? known : other));
                    flags.set((value == 0 ? 2 : 0) + (carry ? 1 : 0));
                }
                assembler::flow::Knowledge knowledge(blank);
                knowledge.reg[1 - unknown] = to_byte(known);
                knowledge.reg[unknown].reset();
                knowledge.compute({.op = entry.op, .a = 0, .b = 1});
                if (knowledge.flags != flags) FAIL(entry.mnemonic << " " << known);
            }
        }
    }
}

TEST_CASE("every random program that runs into its data is refused") {
    constexpr std::array kLines{"LD R0, [IN]", "LDI R1, 1", "INC R0",  "DEC R1", "CMP R0, R1",
                                "SHR R0",      "JZ l{}",    "JNZ l{}", "JC l{}", "JMP l{}",
                                "CALL l{}",    "RET",       "HLT",     "NOP"};
    constexpr int kLength = 8;
    std::mt19937 random(2);
    int strays = 0;
    for (int round = 0; round < 400; ++round) {
        std::string code;
        for (int i = 0; i < kLength; ++i) {
            const char* line = kLines[random() % kLines.size()];
            code +=
                fmt::format("l{}: {}\n", i, fmt::format(fmt::runtime(line), random() % kLength));
        }
        const Image trapping = program_of(code + "TRAP").image;
        bool has_strayed = false;
        for (const int input : {0, 1, 2, 255}) {
            const RunSettings settings{.input = std::vector<Byte>(20, to_byte(input))};
            Devices devices(settings);
            Machine machine(trapping);
            has_strayed = has_strayed || run(machine, devices, 2000) == Status::Trap;
        }
        if (!has_strayed) continue;
        ++strays;
        CAPTURE(code);
        CHECK_THAT(errors_of(code + "x: .byte 2"), contains("runs on into the data at 'x'"));
    }
    CHECK(strays > 50);
}
