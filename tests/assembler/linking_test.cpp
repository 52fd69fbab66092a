#include "tests/assembler/assemble.hpp"

using namespace iskra;
using namespace iskra::test;
using namespace iskra::assembler;

namespace {

struct Linked {
    Assembled result;
    std::string messages;
};

Linked link(const CompiledUnit& compiled, const std::string& user_text) {
    Sources sources{SourceFile("main.py", "def f(): ..."), SourceFile("user.asm", user_text)};
    Diagnostics diagnostics;
    Assembled result = assemble({.compiled = compiled, .files = {1}}, sources, diagnostics);
    return {std::move(result), render(diagnostics, sources)};
}

}  // namespace

TEST_CASE("files are laid out in order and share their global names") {
    CHECK(ram_of(program_of(
                     {SourceFile("a.asm", ".runnable\na: DB b, K\n.x: DB .x\n.org SCREEN\nDB 1"),
                      SourceFile("b.asm", ".runnable\n.x: DB .x\nb: DB a\nK = 7")})
                     .image) == Bytes{4, 7, 2, 3, 0});
    CHECK_THAT(attempt({SourceFile("a.asm", "x:"), SourceFile("b.asm", "x:")}).messages,
               contains("a.asm:1:1: note: it was first defined here"));
}

TEST_CASE("a routine is linked once and after the highest RAM byte") {
    const Program program = program_of(".org 20\nCALL __mod\n.org 0\nF = __mod\nCALL F\nHLT");
    CHECK(program.image.bytes[1] == 22);
    CHECK(program.image.bytes[21] == 22);
    CHECK(program.image.floor() == 22 + 7);
    CHECK(program.debug.placement_at(22)->in_library);
    CHECK(program.debug.placement_at(28)->function == "__mod");
}

TEST_CASE("a routine that is not used costs nothing") {
    CHECK(bytes_of(".if 0\nCALL __mul\n.endif\n.macro m\nCALL __div\n.endm").empty());
    CHECK(bytes_of("CALL __mul\n__mul: RET") == Bytes{0xF2, 2, 0xF3});
}

TEST_CASE("a program's names do not reach into the library") {
    CHECK(bytes_of("CALL __clear\nHLT\nSCREEN = 0") == bytes_of("CALL __clear\nHLT"));
}

TEST_CASE("compiled code keeps its names to itself") {
    const Linked linked = link({.text = "ADD: DB ADD, OUT, __mod, f", .imports = {{"f"}}},
                               ".runnable\nOUT: ADD: DB ADD\n__mod: f: DB OUT");
    REQUIRE(linked.result.image);
    Bytes ram = ram_of(*linked.result.image);
    ram.resize(6);
    CHECK(ram == Bytes{0, 0xFF, 6, 5, 4, 4});
    CHECK(linked.result.placements[0].origin == SourceLine{kCompiledFile, 1});
    CHECK(linked.result.compiled_symbols == std::vector<Symbol>{{"ADD", 0}});

    CHECK_THAT(link({.text = "v_x: DB 0"}, "DB v_x").messages, contains("'v_x' is not defined"));
    CHECK(!link({.text = "DB f"}, "f: RET").result.image);
}

TEST_CASE("a missing import is reported where it is declared") {
    CHECK(link({.text = "CALL f", .imports = {{"f", {0, 1, 4, 1}}}}, "F: RET").messages ==
          "main.py:1:5: error: no assembly file defines 'f'\n"
          "    def f(): ...\n"
          "        ^\n"
          "hint: did you mean 'F'?\n");
}

TEST_CASE("the compiler is told the size of a program that does not fit") {
    const Linked linked = link({.text = "CALL __mul\n.space 256\nend: JMP end"}, "NOP");
    CHECK(linked.messages.empty());
    CHECK(!linked.result.image);
    CHECK(linked.result.size == 2 + 256 + 2 + 1 + 12);
}

TEST_CASE("assembly cannot overwrite compiled code") {
    CHECK_THAT(link({.text = "HLT"}, ".org 0\nNOP").messages,
               contains("user.asm:2:1: error: this overlaps earlier bytes at address 0x00, where "
                        "the compiled program is"));
}

TEST_CASE("a routine that does not fit is named") {
    CHECK(errors_of("CALL __plot\n.space 220") ==
          "main.asm: error: the program does not fit: it takes 242 bytes, 2 more than the 240 of "
          "RAM\nhint: that counts __plot (20 bytes)\n");
}
