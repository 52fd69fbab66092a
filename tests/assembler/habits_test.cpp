// What students bring from other assemblers and from Python. A hint's code is taken from the
// message, as a student would take it, and must assemble and do what the foreign line does.
#include <functional>
#include <sstream>

#include <fmt/core.h>

#include "assembler/habits/words.hpp"
#include "tests/assembler/assemble.hpp"
#include "tests/support/files.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

const std::string kSurroundings = "\nHLT\ntarget: LDI R2, 1\nHLT\nx: .byte 9\n";

// The hint of the only error in `line`.
std::string hint_for(const std::string& line, Language language = Language::English) {
    Sources sources{SourceFile("main.asm", line + kSurroundings)};
    Diagnostics diagnostics;
    CAPTURE(line);
    REQUIRE(!assembler::assemble_program(sources, diagnostics));
    REQUIRE(diagnostics.all().size() == 1);
    return diagnostics.all()[0].hint.in(language);
}

// Its runs of indented lines.
std::vector<std::string> code_in(const std::string& hint) {
    std::vector<std::string> pieces{""};
    std::istringstream lines(hint);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("    ")) {
            pieces.back() += line + "\n";
        } else if (!pieces.back().empty()) {
            pieces.emplace_back();
        }
    }
    std::erase(pieces, "");
    return pieces;
}

struct Outcome {
    int r0;
    int r1;
    bool has_jumped;
    bool carry;
    int x;
};

// Runs the first code in the hint for each of `lines`, from many states.
void check_advice(const std::vector<std::string>& lines,
                  const std::function<bool(int a, int b, bool carry, const Outcome&)>& is_right) {
    for (const std::string& line : lines) {
        const std::string code = code_in(hint_for(line)).at(0);
        const Image image = program_of(code + kSurroundings).image;
        int wrong = 0;
        for (const int a : {0, 1, 2, 5, 127, 128, 129, 254, 255}) {
            for (const int b : {0, 1, 5, 127, 128, 255}) {
                for (const bool carry : {false, true}) {
                    const RunSettings settings;
                    Devices devices(settings);
                    Machine machine(image);
                    machine.cpu = {.reg = {to_byte(a), to_byte(b), 0, 0}, .c = carry};
                    const bool halts = run(machine, devices, 2000) == Status::Halted;
                    const Outcome outcome{machine.cpu.reg[0], machine.cpu.reg[1],
                                          machine.cpu.pc == image.floor() - 2, machine.cpu.c,
                                          machine.memory[image.floor() - 1]};
                    if (!halts || !is_right(a, b, carry, outcome)) ++wrong;
                }
            }
        }
        CAPTURE(line, code);
        CHECK(wrong == 0);
    }
}

void check_jumps(const std::string& words, const std::function<bool(int, int, bool)>& condition) {
    std::vector<std::string> lines;
    std::istringstream stream(words);
    for (std::string word; stream >> word;) lines.push_back(word + " target");
    check_advice(lines, [&](int a, int b, bool carry, const Outcome& outcome) {
        return outcome.has_jumped == condition(a, b, carry) && outcome.r0 == a && outcome.r1 == b;
    });
}

void check_result(const std::vector<std::string>& lines,
                  const std::function<int(int, int, bool)>& result) {
    check_advice(lines, [&](int a, int b, bool carry, const Outcome& outcome) {
        return outcome.r0 == to_byte(result(a, b, carry));
    });
}

}  // namespace

TEST_CASE("each foreign line gets its hint and the code in the hint assembles") {
    const std::string path = project_path("tests/assembler/habits/lines.txt");
    const SourceFile lines(path, contents_of(path));
    std::string report;
    std::string russian_report;
    for (int number = 1; number <= lines.line_count(); ++number) {
        const std::string line(lines.line(number));
        if (line.empty() || line.starts_with(';')) continue;
        const std::string hint = hint_for(line);
        CAPTURE(line, hint);
        CHECK(!hint.empty());
        for (const std::string& code : code_in(hint)) {
            program_of(fmt::format("HLT\n{}{}", code, kSurroundings), {{"file.asm", ""}});
        }
        report += fmt::format("> {}\n{}\n", line, hint);

        const std::string russian_hint = hint_for(line, Language::Russian);
        CHECK(russian_hint != hint);
        CHECK(code_in(russian_hint) == code_in(hint));
        russian_report += fmt::format("> {}\n{}\n", line, russian_hint);
    }
    CHECK(report == golden(with_extension(path, ".hints"), report));
    CHECK(russian_report == golden(with_extension(path, ".ru.hints"), russian_report));
}

TEST_CASE("every word in the tables of habits is foreign and gets its own row") {
    using namespace assembler::habits;
    for (const auto table : {foreign_directives(), foreign_instructions()}) {
        for (const Habit& habit : table) {
            program_of("HLT\n" + std::string(habit.code) + kSurroundings, {{"file.asm", ""}});
            std::istringstream words{std::string(habit.words)};
            for (std::string word; words >> word;) {
                CHECK(hint_for(word) == english(habit.hint()));
            }
            CHECK(russian(habit.advice) != english(habit.advice));
        }
    }
}

TEST_CASE("the jumps that hints suggest are taken exactly when they should be") {
    check_jumps("JE BEQ b.eq", [](int a, int b, bool) { return a == b; });
    check_jumps("JNE BNE", [](int a, int b, bool) { return a != b; });
    check_jumps("JB JL BLT JNAE", [](int a, int b, bool) { return a < b; });
    check_jumps("JA JG BGT JNBE", [](int a, int b, bool) { return a > b; });
    check_jumps("JBE JLE BLE JNA", [](int a, int b, bool) { return a <= b; });
    check_jumps("JAE JGE BGE JNB", [](int a, int b, bool) { return a >= b; });
    check_jumps("JNC BRCC", [](int, int, bool carry) { return !carry; });
    check_jumps("BRCS", [](int, int, bool carry) { return carry; });
    check_jumps("BEQZ CBZ", [](int a, int, bool) { return a == 0; });
    check_jumps("BNEZ CBNZ", [](int a, int, bool) { return a != 0; });
    check_jumps("JS BMI", [](int a, int, bool) { return a >= 128; });
    check_jumps("JNS BPL", [](int a, int, bool) { return a < 128; });
    check_jumps("GOTO BRA JSR", [](int, int, bool) { return true; });
    check_advice({"JZ R1, target"}, [](int, int b, bool, const Outcome& outcome) {
        return outcome.has_jumped == (b == 0);
    });
}

TEST_CASE("the arithmetic that hints suggest gives the right results") {
    check_result({"MUL R0, R1"}, [](int a, int b, bool) { return a * b; });
    check_result({"DIV R0, R1"}, [](int a, int b, bool) { return b == 0 ? 0 : a / b; });
    check_result({"MOD R0, R1"}, [](int a, int b, bool) { return b == 0 ? a : a % b; });
    check_result({"ADC R0, R1"}, [](int a, int b, bool carry) { return a + b + (carry ? 1 : 0); });
    check_result({"SBB R0, R1"}, [](int a, int b, bool carry) { return a - b - (carry ? 1 : 0); });
    check_result({"NEG R0"}, [](int a, int, bool) { return -a; });
    check_result({"NOT R0"}, [](int a, int, bool) { return ~a; });
    check_result({"SAR R0"}, [](int a, int, bool) { return a >> 1 | (a & 128); });
    check_result({"ROL R0"}, [](int a, int, bool) { return a << 1 | a >> 7; });
    check_result({"ROR R0"}, [](int a, int, bool) { return a >> 1 | a << 7; });
    check_result({"MOV R0, 5", "MOV 5, R0"}, [](int, int, bool) { return 5; });
    check_result({"MOV R0, [x]", "MOV R0, x", "LD R0, x", "LD R0, (x)", "LDI R0, [x]"},
                 [](int, int, bool) { return 9; });
    check_result({"ADD R0, 2 + 3", "SUB R0, -5"}, [](int a, int, bool) { return a + 5; });
    check_result({"SUB R0, 1"}, [](int a, int, bool) { return a - 1; });
    check_result({"SUB R0, [x]"}, [](int a, int, bool) { return a - 9; });
    check_result({"SUB R0, R1, R0", "SUB R0, R1, r0"}, [](int a, int b, bool) { return b - a; });
    check_result({"SUB R0, R0, R1"}, [](int a, int b, bool) { return a - b; });
    check_result({"SUB R0, R1, 3"}, [](int, int b, bool) { return b - 3; });
    check_advice({"XCHG R0, R1"},
                 [](int a, int b, bool, const Outcome& o) { return o.r0 == b && o.r1 == a; });
    check_advice({"MOV [x], R1", "ST [x], R1", "ST R1, x", "ST x, R1", "ST x + 0, R1", "LD (x), R1",
                  "MOV x, R1"},
                 [](int, int b, bool, const Outcome& o) { return o.x == b; });
    check_advice(
        {"INC [x]", "INC x", "ADD [x], 1", "MOV [x], 10", "ST 10, [x]", "ST [x], 10", "ST x, 10"},
        [](int a, int, bool, const Outcome& o) { return o.x == 10 && o.r0 == a; });
    CHECK(code_in(hint_for("ST x, [OUT]")).at(0) == "    LDI R3, x\n    ST R3, [OUT]\n");
    check_advice({"STC"}, [](int, int, bool, const Outcome& o) { return o.carry; });
    check_advice({"CLC"}, [](int, int, bool, const Outcome& o) { return !o.carry; });
}

TEST_CASE("the rest of the file tells a label from a foreign word") {
    CHECK(hint_for("JMP end\nend") == "a label needs a colon: end:");
    CHECK(hint_for("loop DEC R0\nJNZ loop") == "a label needs a colon: loop:");
    CHECK(hint_for("JMP .done\n.done") == "a label needs a colon: .done:");
    CHECK_THAT(hint_for("JE halt\nhalt:"), contains("JZ target"));
    CHECK_THAT(hint_for("ST R0, [OUT]\nOUT R0"), contains("ST R0, [OUT]"));
    CHECK(hint_for("print R0\n.macro print r\n.endm") == "a macro must be defined above its use");
    CHECK(hint_for(".macro greet\n.endm\ngret") == "did you mean 'greet'?");
}

TEST_CASE("a jump is not told to go to data or to a port") {
    CHECK(hint_for("JMP cont\ncount: .byte 1").empty());
    CHECK(hint_for("JMP out").empty());
    CHECK(hint_for("LD R0, [cont]\ncount: .byte 1") == "did you mean 'count'?");
    CHECK(hint_for("ST R0, [out]") == "did you mean 'OUT'?");
}
