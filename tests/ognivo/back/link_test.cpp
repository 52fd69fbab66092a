// Linking with assembly, and the room that a program takes.
#include "ognivo/link/link.hpp"

#include <algorithm>

#include "ognivo/link/text.hpp"
#include "tests/ognivo/back/helpers.hpp"
#include "tests/support/files.hpp"

namespace ognivo::test {

TEST_CASE("an assembly routine gets four arguments and may change every register") {
    const std::string source = "def mix(a, b, c, d): ...\nprint(100 - mix(9, 2, 3, read()))";
    const std::string assembly =
        "mix: SUB R0, R1\nSUB R0, R2\nMOV R1, R3\nCALL __mul\nLDI R1, 0\nLDI R3, 0\nRET";
    for (const Options& options : course_levels()) {
        const Compilation built = build(source, options, assembly);
        CHECK(run(built, {5}).output == "80\n");
    }
}

TEST_CASE("names in an assembly file never rebind compiled code") {
    const std::string assembly = "OUT: RET\n__plot: LDI R0, 7\nRET\nL1: RET\nv_x: .byte 99";
    const std::string body = "x = 0\nwhile x < 2:\n plot(x, 0); print(x); x += 1\n";
    const std::string declarations = GENERATE(
        "",
        "def OUT(): ...\ndef __plot(): ...\ndef L1(): ...\nOUT(); L1(); assert __plot() == 7\n");
    const iskra::RunResult result = run(build(declarations + body, kO1, assembly));
    CHECK(result.status == Status::Halted);
    CHECK(result.output == "0\n1\n");
    CHECK(result.screen[0] == 0xC0);
}

TEST_CASE("a routine that no file defines is an error at its def") {
    const std::string name = GENERATE("twice", "__mul", "OUT");  // Two get other labels.
    const Compilation result =
        try_build("\ndef " + name + "(n): ...\n" + name + "(1)", kO1, "thrice: RET");
    CHECK_FALSE(result.program);
    CHECK(result.diagnostics.all().size() == 1);
    CHECK_THAT(messages_of(result),
               contains("main.py:2:5: error: no assembly file defines '" + name + "'"));
}

TEST_CASE("a routine that would not come back is an error at its own line") {
    const auto [assembly, expected] = GENERATE(table<std::string, std::string>({
        {"f: NOP\nINC R0", "helpers.asm:2:1: error: the routine ends without RET"},
        {"f: INC R0\n.byte 0", "helpers.asm:1:4: error: the routine ends without RET"},
        {"f: CALL __mul", "helpers.asm:1:4: error: the code runs on into the library's '__mul'"},
        {"f: LD R0, [x]\nx: .byte 5", "helpers.asm:1:4: error: the code runs on into the data"},
        {"f: DEC R0\nJZ .end\nRET\n.end:", "helpers.asm:2:1: error: this leads to a place"},
        {"f: .byte 5", "helpers.asm:1:1: error: Ognivo calls 'f', but it is data"},
        {"RET\nf:", "helpers.asm:2:1: error: Ognivo calls 'f', but it has no instructions"},
        {"f: LD R1, [n]\nINC R1\nST R1, [n]\nDEC R1\nJNZ second\nRET\nn: DB 0\nsecond: NOP",
         "helpers.asm:8:9: error: the routine ends without RET"},
    }));
    for (const Level level : {Level::O0, Level::O2}) {
        const Compilation result =
            try_build("def f(a): ...\nprint(f(1))", {.level = level}, assembly);
        CHECK_FALSE(result.program);
        CHECK(result.diagnostics.all().size() == 1);
        CHECK_THAT(messages_of(result), contains(expected) && contains("RET"));
    }
}

TEST_CASE("a routine must not run on into the next file") {
    const Compilation result =
        compile({{"main.py", "def f(): ...\nf()"}, {"a.asm", "f: NOP"}, {"b.asm", "g: RET"}}, kO1);
    CHECK_FALSE(result.program);
    CHECK_THAT(
        messages_of(result),
        contains("a.asm:1:4: error: the code runs on into the next file") && contains("put RET"));
}

TEST_CASE("routines may share code and have data before them") {
    const std::string source = "def two(a): ...\ndef one(a): ...\nprint(two(1), one(1))";
    const std::string start = "x: .byte 5\ntwo: INC R0\n";
    const std::string end = "one: INC R0\nRET";
    CHECK_THAT(messages_of(build(source, kO1, start + end)),
               contains("helpers.asm:2:6: warning: the routine runs on into another"));
    const Compilation meant = build(source, kO1, start + ".runnable\n" + end);
    CHECK(messages_of(meant).empty());
    CHECK(run(meant).output == "3 2\n");
}

TEST_CASE("assembly that names a part of the Ognivo program is told how to get it") {
    const std::string source =
        "def f(a, b): ...\ndef g(): return 1\nscore = read()\nSIZE = 3\nrow = [1, 2]\nf(g(), "
        "score)\ntotal: u16 = read() * 99";
    const auto [line, advice] = GENERATE(table<std::string, std::string>({
        {"LD R0, [score]", "pass its value as an argument"},
        {"LD R0, [total]", "pass its value as an argument"},
        {"LDI R0, SIZE", "pass its value as an argument"},
        {"LDI R0, row", "pass one item at a time"},
        {"CALL g", "call it in Ognivo"},
        {"LD R0, [b]", "the routine 'f' finds this argument in R1"},
    }));
    for (const Level level : {Level::O0, Level::O2}) {
        CHECK_THAT(messages_of(try_build(source, {.level = level}, "f: " + line + "\nRET")),
                   contains("belongs to the Ognivo program") && contains(advice));
    }
}

TEST_CASE("emitted assembly assembles to the same image") {
    int built = 0;
    for (const std::string& path : iskra::test::files_in("programs", ".py")) {
        for (const Options& options : {kO0, kO1}) {
            const Compilation compiled = try_build(iskra::test::contents_of(path), options);
            if (!compiled.program) continue;
            const Compilation again = compile({{"out.asm", emitted(compiled, Stage::Asm)}}, {});
            CAPTURE(path);
            REQUIRE(again.program);
            CHECK(again.program->image == compiled.program->image);
            CHECK(again.stack == compiled.stack);
            ++built;
        }
    }
    CHECK(built >= 21);
}

TEST_CASE("the stack need is the deepest that the stack gets") {
    const auto [source, assembly] = GENERATE(table<std::string, std::string>({
        {"print(1)", ""},
        {"x = read()\nprint(x - (x - (x - (x * x))))", ""},
        {"def g(x): plot(x, x)\ndef f(x):\n g(x)\n return x\nprint(1 - f(2))", ""},
        {"def f(): ...\nf()", "f: PUSH R0\nPUSH R0\nCALL __clear\nPOP R0\nPOP R0\nRET"},
        // Two routines share their end.
        {"def f(): ...\nf()", "f: PUSH R0\nCALL g\nPOP R0\nJMP g\ng: PUSH R0\nPOP R0\nRET"},
    }));
    for (const Options& options : course_levels()) {
        const Compilation built = build(source, options, assembly);
        const iskra::RunSettings settings{.input = {3}};
        iskra::Devices devices(settings);
        iskra::Machine machine(built.program->image);
        int deepest = 0;
        while (step(machine, devices) == Status::Running) {
            deepest = std::max(deepest, iskra::kRamSize - machine.cpu.sp);
        }
        CHECK(built.stack == deepest);
    }
}

TEST_CASE("a program fits to the last byte of its stack") {
    const auto with_list = [](int length) {
        return try_build("a = [0] * " + std::to_string(length) + "\nplot(1, 2)", kO1);
    };
    CHECK(with_list(212).size == 239);
    CHECK(run(with_list(212)).status == Status::Halted);

    CHECK_FALSE(with_list(213).program);
    CHECK_THAT(messages_of(with_list(213)),
               contains("by 1 byte: it takes 240 bytes and 1 of stack"));

    const Compilation over = with_list(250);
    CHECK(over.size == 277);
    CHECK(over.diagnostics.all().size() == 1);
    CHECK_THAT(messages_of(over), contains("main.py:1:1: error: the program does not fit, by 38") &&
                                      contains("250  line 1: a = [0] * 250") &&
                                      contains("27  line 2: plot(1, 2)") &&
                                      contains("--interpret"));
    CHECK_THAT(emitted(over, Stage::Asm), contains(".space 250"));
}

TEST_CASE("a source far too big is refused before any code is made") {
    std::string source = "x = read()\n";
    for (int i = 0; i < 3000; ++i) source += "x = x + 2\n";
    const Compilation result = try_build(source, kO1);
    CHECK_THAT(messages_of(result), contains("does not fit, by far") && contains("--interpret"));
    CHECK(view(result, Stage::Asm).empty());
}

TEST_CASE("a program is too big only if nothing else is wrong with it") {
    const auto [source, is_too_big] = GENERATE(table<std::string, bool>({
        {"print(1)", false},
        {"print(x)", false},
        {"a = [0] * 250\nprint(a[read()])", true},
        {"a = [[0] * 200 for i in range(60)]\nprint(a[read()][read()])", true},
        {"def f(): ...\nf()", false},
        {"def f(): ...\na = [0] * 250\nf()", false},
    }));
    CAPTURE(source);
    CHECK(try_build(source, kO1).is_too_big == is_too_big);
}

TEST_CASE("the statistics add up") {
    const Compilation built =
        build("a = [1, 2, 3]\ndef g(): ...\ndef f(n): print('square', n * n)\nf(g())", kO1,
              "g: RET\n.org $ + 2\ntable: .byte 1, 2\n.org SCREEN\n.byte 255");
    CHECK(format_stats(built) == R"(bytes
   42  code
    5    top level
   15    function f
    1    routine g
    9    routine __print
   12    routine __mul
   16  data
    1    variables
    3    list a
    8    text
    2    table
    2    gaps left by .org
   58  size
    2  stack, before any recursion
  180  free, of 240

bytes   code   data  routines  line
    3             3            1: a = [1, 2, 3]
   45     15      9        21  3: def f(n): print('square', n * n)
    5      5                   4: f(g())
    1      1                   helpers.asm:1: g: RET
    2             2            helpers.asm:3: table: .byte 1, 2
    2             2            gaps left by .org
)");
    CHECK(format_stats(built, iskra::Language::Russian) == R"(байты
   42  код
    5    основная программа
   15    функция f
    1    подпрограмма g
    9    подпрограмма __print
   12    подпрограмма __mul
   16  данные
    1    переменные
    3    список a
    8    тексты
    2    table
    2    пропуски из-за .org
   58  всего
    2  стек, без учёта рекурсии
  180  свободно из 240

байты    код  данные  подпрограммы  строка
    3              3                1: a = [1, 2, 3]
   45     15       9            21  3: def f(n): print('square', n * n)
    5      5                        4: f(g())
    1      1                        helpers.asm:1: g: RET
    2              2                helpers.asm:3: table: .byte 1, 2
    2              2                пропуски из-за .org
)");
}

TEST_CASE("a program that does not fit is told so in Russian") {
    const auto [length, lack] = GENERATE(table<int, std::string>({{213, "не хватает 1 байта:"},
                                                                  {214, "не хватает 2 байт:"},
                                                                  {233, "не хватает 21 байта:"}}));
    const Compilation result =
        try_build("a = [0] * " + std::to_string(length) + "\nplot(1, 2)", kO1);
    const iskra::Diagnostic& error = result.diagnostics.all().at(0);
    CHECK_THAT(iskra::test::russian(error.message), contains(lack));
    CHECK_THAT(iskra::test::russian(error.hint), contains("\n   27  строка 2: plot(1, 2)\n"));
}

TEST_CASE("the listing has addresses and bytes and source lines") {
    CHECK(emitted(build("x = 7\nprint(x)", kO1), Stage::Listing) ==
          R"(00  10 07            LDI R0, 7                  ; 1: x = 7  [5 bytes]
02  30 09            ST R0, [v_x]
04  10 07            LDI R0, 7                  ; 2: print(x)  [5 bytes]
06  30 FF            ST R0, [OUT]
08  00               HLT
                 v_x:
09  00               .byte 0                    ; 1: x = 7
)");
}

TEST_CASE("an address past the end of memory wraps as on the machine") {
    const target::Assembly assembly{{{.op = iskra::Op::Ldi, .operand = {"SCREEN", 20}}}};
    const iskra::Sources sources{{"main.py", ""}};
    CHECK(link::to_text(assembly, sources).lines.back().text == "        LDI R0, SCREEN - 236");
    CHECK(link::measure(assembly, {.functions = {{}}}, sources).size == 2);
}

}  // namespace ognivo::test
