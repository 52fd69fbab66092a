#include "tests/assembler/assemble.hpp"

using namespace iskra;
using namespace iskra::test;

TEST_CASE("every instruction has its documented bytes") {
    const std::vector<std::pair<std::string, Bytes>> table{
        {"HLT", {0x00}},           {"NOP", {0x01}},
        {"TRAP", {0x02}},          {"LDI R1, 42", {0x14, 42}},
        {"LD R2, [7]", {0x28, 7}}, {"ST R3, [7]", {0x3C, 7}},
        {"LD R1, [R2]", {0x46}},   {"ST R2, [R3]", {0x5B}},
        {"MOV R3, R0", {0x6C}},    {"ADD R0, R1", {0x71}},
        {"SUB R1, R0", {0x84}},    {"AND R2, R2", {0x9A}},
        {"OR R3, R3", {0xAF}},     {"XOR R0, R3", {0xB3}},
        {"CMP R2, R1", {0xC9}},    {"SHL R1", {0xD4}},
        {"SHR R1", {0xD5}},        {"INC R2", {0xDA}},
        {"DEC R3", {0xDF}},        {"JMP 9", {0xE0, 9}},
        {"JZ 9", {0xE1, 9}},       {"JNZ 9", {0xE2, 9}},
        {"JC 9", {0xE3, 9}},       {"PUSH R1", {0xF4}},
        {"POP R2", {0xF9}},        {"CALL 9", {0xF2, 9}},
        {"RET", {0xF3}},           {"HALT", {0x00}},
        {"LDR R1, [R2]", {0x46}},  {"STR R2, [R3]", {0x5B}},
        {"DB 1, 2", {1, 2}},       {"lDi r1,42", {0x14, 42}},
        {".BYTE 3", {3}},
    };
    for (const auto& [text, bytes] : table) {
        CAPTURE(text);
        CHECK(data_of(text) == bytes);
    }
}

TEST_CASE("numbers and text") {
    CHECK(data_of(".byte 10, 010, 0x0A, 0X0a, 0b1010, 0o12, 1_0") == Bytes(7, 10));
    CHECK(data_of(R"(.byte 'A', ';', ',', '\n', '\'', '"')") == Bytes{65, 59, 44, 10, 39, 34});
    CHECK(data_of(R"(.byte "a;,", "", "я\0\xFf\"\\" ; "no")") ==
          Bytes{97, 59, 44, 0xD1, 0x8F, 0, 255, 34, 92});
    CHECK(data_of(".byte -128, -1, 255") == Bytes{128, 255, 255});
    for (const std::string text : {".byte 256", ".byte -129", "JMP 256", "LD R0, [256]"}) {
        CHECK_THAT(errors_of(text), contains("does not fit in a byte"));
    }
}

TEST_CASE("expressions mean what they do in Python") {
    const std::vector<std::pair<std::string, int>> table{
        {"2 + 3 * 4", 14},
        {"(2 + 3) * 4", 20},
        {"10 - 3 - 2", 5},
        {"100 / 10 / 3", 3},
        {"1 << 2 + 1", 8},
        {"6 & 3 << 1", 6},
        {"6 ^ 3 & 1", 7},
        {"1 | 3 ^ 1", 3},
        {"-7 / 2", -4},
        {"7 / -2", -4},
        {"-7 / -2", 3},
        {"-7 % 3", 2},
        {"7 % -3", -2},
        {"-6 % 3", 0},
        {"~5", -6},
        {"~5 & 15", 10},
        {"- -+3", 3},
        {"2 * -3", -6},
        {"-9 >> 1", -5},
        {"-9 >> 99", -1},
        {"0 << 99", 0},
        {"1 << 62 >> 60", 4},
        {"1000 * 1000 / 10000", 100},
        {"(-1 << 63) % -1", 0},
    };
    for (const auto& [text, value] : table) {
        CAPTURE(text);
        CHECK(data_of(".byte " + text) == Bytes{to_byte(value)});
    }
}

TEST_CASE("no result wraps round unnoticed") {
    for (const std::string text :
         {"1 << 63", "1 << 64", "-1 << 64", "(1 << 62) * 4", "(1 << 62) + (1 << 62)",
          "(-1 << 63) - 1", "-(-1 << 63)", "(-1 << 63) / -1", "18446744073709551616"}) {
        CAPTURE(text);
        CHECK_THAT(errors_of(".byte 0 & " + text), contains("too big"));
    }
}

TEST_CASE("the dollar is the address of the statement") {
    CHECK(bytes_of("NOP\nJMP $\n.byte $, $ + 1\nHERE = $\n.byte HERE") ==
          Bytes{1, 0xE0, 1, 3, 4, 5});
    CHECK(bytes_of("RET\n.space 3 - $\n.org $ + 1\nNOP") == Bytes{0xF3, 0, 0, 0, 1});
}

TEST_CASE("names may be used before they are defined") {
    CHECK(data_of(".equ A, B\n.equ B, 7\n.byte A") == Bytes{7});
    CHECK(data_of("N = end - start\nstart: .byte N, 0\nend:") == Bytes{2, 0});
    CHECK(bytes_of("A = B\nB = 2\n.space A") == Bytes{0, 0});
    CHECK_THAT(errors_of(".equ A, B\n.equ B, A"), contains("in terms of itself"));
    for (const std::string use : {".org N", ".space N", ".if N\n.endif", "M = N\n.org M"}) {
        CHECK_THAT(errors_of(use + "\nN = 1"), contains("'N' is not defined yet"));
    }
}

TEST_CASE("a name does not slip past the range check") {
    CHECK_THAT(errors_of(".equ BIG, 300\nLDI R0, BIG"), contains("main.asm:2:9: error: 300 does"));
}

TEST_CASE("local names belong to the global label before them") {
    CHECK(data_of(".x: .byte .x\na: .byte .x\nK = 1\n.x: .byte .x\nb: .byte .x\n.x = 9") ==
          Bytes{0, 2, 2, 9});
    CHECK_THAT(errors_of("a:\n.x: NOP\nb: JMP .x"), contains("'.x' is not defined"));
}

TEST_CASE("names keep their case and may look like mnemonics or be Cyrillic") {
    CHECK(data_of("add: .byte add\n  Add: .byte Add\nцикл: JMP цикл") == Bytes{0, 1, 0xE0, 2});
}

TEST_CASE("addresses are predefined unless the program defines them") {
    CHECK(data_of(".byte SCREEN, HOST, DIGITS, FRAME, KEYS, RANDOM, CHAR, IN, OUT") ==
          Bytes{0xF0, 0xF8, 0xF9, 0xFA, 0xFB, 0xFC, 0xFD, 0xFE, 0xFF});
    CHECK(data_of(".byte OUT, IN\nOUT: NOP\nIN = 5") == Bytes{2, 5, 1});
    CHECK_THAT(errors_of(".org SCREEN\nSCREEN = 5"), contains("used before it is defined"));
}

TEST_CASE("the floor is one past the highest RAM byte") {
    CHECK(program_of("").image == Image{});
    CHECK(program_of("NOP\n.space 9").image.floor() == 10);
    CHECK(program_of(".org 9\nNOP\n.org 0\nHLT\n.org 99\n.space 0").image.floor() == 10);
    CHECK(program_of(".space 240").image.floor() == 240);
}

TEST_CASE("only an org reaches the screen") {
    const Image image = program_of("NOP\n.org SCREEN + 6\n.byte 1, 2").image;
    CHECK(image.floor() == 1);
    CHECK(image.bytes[0xF7] == 2);
    CHECK_THAT(errors_of(".space 240\nNOP"), contains("241 bytes, 1 more than the 240"));
    CHECK_THAT(errors_of(".org 239\nJMP 0"), contains("does not fit"));
    CHECK_THAT(errors_of(".org 0xF7\n.byte 1, 2"), contains("past the screen"));
    CHECK_THAT(errors_of(".org 0xF8"), contains("cannot assemble at address 248"));
}

TEST_CASE("an overlap names both lines") {
    const std::string errors = errors_of(".org 16\n.byte 1, 2, 3\n.org 18\n.byte 9");
    CHECK_THAT(errors, contains("main.asm:4:1: error: this overlaps"));
    CHECK_THAT(errors, contains("main.asm:2:1: note"));
    CHECK_THAT(errors_of(".space 2\n.org 1\nNOP"), contains("overlaps"));
    CHECK_THAT(errors_of(".org 0xF1\nDB 0\n.org 0xF0\nDB 0, 0"), contains("overlaps"));
}

TEST_CASE("conditions choose one branch and do not read the other") {
    const std::string text =
        ".if A\n.if B\nDB 1\n.else\nDB 2\n.endif\n.else\n.if B\nDB 3\n.else\n"
        "DB 4\n.endif\n.endif";
    CHECK(data_of("A = 1\nB = -1\n" + text) == Bytes{1});
    CHECK(data_of("A = 1\nB = 0\n" + text) == Bytes{2});
    CHECK(data_of("A = 0\nB = 256\n" + text) == Bytes{3});
    CHECK(data_of("A = 0\nB = 0\n" + text) == Bytes{4});
    CHECK(bytes_of(".if 0\nx: what @ \"\n.if unknown @\n.endif\n.endif\nx: NOP") == Bytes{1});
}

TEST_CASE("a macro takes registers and operands and texts and names") {
    CHECK(bytes_of(".macro do op, r, x\nop r, x\n.endm\ndo LD, R1, [R2]\ndo ST, R0, [1 + 2]\n"
                   "do ADD, R0, R1") == Bytes{0x46, 0x30, 3, 0x71});
    CHECK(data_of(".macro text name, s\nname: DB s, 0\n.endm\nDB hi\ntext hi, \"a,b\"") ==
          Bytes{1, 97, 44, 98, 0});
}

TEST_CASE("a macro's argument is one value") {
    CHECK(data_of(".macro twice x\nDB x * 2, -x\n.endm\ntwice 1 + 2") == Bytes{6, 253});
    CHECK(bytes_of(".macro both x\nDB $\nDB $, x\n.endm\nRET\nboth $") == Bytes{0xF3, 1, 2, 1});
}

TEST_CASE("a macro's local labels are fresh at each use") {
    const std::string wait = ".macro wait to\n.again: JZ .again\nJMP to\n.endm\n";
    CHECK(bytes_of(wait + "main: wait .again\nwait .again\n.again:") ==
          Bytes{0xE1, 0, 0xE0, 8, 0xE1, 4, 0xE0, 8});
    CHECK(bytes_of(".macro leave\nJMP .done\n.endm\nf: leave\n.done:\ng: leave\n.done:") ==
          Bytes{0xE0, 2, 0xE0, 4});
    CHECK(bytes_of(".macro skip\nJMP .end\n.end: .endm\nskip\nskip") == Bytes{0xE0, 2, 0xE0, 4});
}

TEST_CASE("macros may use themselves and define others") {
    CHECK(data_of(".macro down n\n.if n\nDB n\ndown n - 1\n.endif\n.endm\ndown 3") ==
          Bytes{3, 2, 1});
    CHECK(data_of(".macro make name, v\n.macro name x\nDB v, x\n.endm\n.endm\nmake m, 5\nm 6") ==
          Bytes{5, 6});
}

TEST_CASE("an include is relative to the file that includes it") {
    const Files files{{"lib/a.asm", "DB 1\n.include \"b.asm\"\nDB 3"}, {"lib/b.asm", "DB 2"}};
    const Program program =
        program_of(".runnable\n.include \"lib/a.asm\"\n.include \"lib/b.asm\"", files);
    CHECK(ram_of(program.image) == Bytes{1, 2, 3, 2});
    REQUIRE(program.debug.sources.size() == 3);
    CHECK(program.debug.placement_at(1)->origin == SourceLine{2, 1});
    CHECK_THAT(errors_of(".include \"u.asm\"", {{"u.asm", std::string("\xFF\xFEN\0", 4)}}),
               contains("u.asm: error: the file is saved as UTF-16"));
}

TEST_CASE("every instruction knows its line") {
    const DebugInfo debug =
        program_of("JMP start\n.org 64\nstart: LDI R0, 5\n.macro two\nNOP\nNOP\n.endm\ntwo\nDB 0")
            .debug;
    CHECK(debug.placement_at(2) == nullptr);
    CHECK(debug.placement_at(65)->origin.line == 3);
    CHECK(debug.placement_at(65)->function == "start");
    CHECK(debug.placement_at(66)->origin.line == 8);
    CHECK(debug.placement_at(66)->starts_statement);
    CHECK(debug.placement_at(67)->origin.line == 8);
    CHECK(!debug.placement_at(67)->starts_statement);
    CHECK(debug.placement_at(68)->kind == Placement::Kind::Data);
}

TEST_CASE("a file as people save it builds like a clean one") {
    const Program clean = program_of("; disk\nstart: LDI R0, 7\n\nJMP start\n");
    for (const std::string text : {
             "; 5\" disk\r\nstart: LDI R0, 7\r\n\r\nJMP start",
             "; disk\rstart: LDI R0, 7\r\rJMP start\r",
             "\xEF\xBB\xBF; семь\n\tstart:\tLDI\tR0,\t7\t\n \nJMP start\n",
             "; \xF1\xE5\xEC\xFC\nstart: LDI R0, 7 ;\xFF\n\nJMP start\n",
             ";\nstart :\u00A0LDI\u00A0R0 , 7\n\nJMP start\n\x1A",
         }) {
        CAPTURE(text);
        const Program program = program_of(text);
        CHECK(program.image == clean.image);
        CHECK(program.debug.placements == clean.debug.placements);
    }
    CHECK_THAT(errors_of(".byte \"\xF1\xE5\xEC\xFC\""), contains("save the file as UTF-8"));
}
