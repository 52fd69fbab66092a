// The kinds that the stages give to the parts of their lines.
#include <algorithm>
#include <array>
#include <utility>

#include "ognivo/line_builder.hpp"
#include "tests/ognivo/back/helpers.hpp"
#include "tests/support/files.hpp"

namespace ognivo::test {
namespace {

using iskra::Ink;

bool is_covered(const StageLine& line) {
    int end = 0;
    for (const iskra::InkSpan& span : line.spans) {
        if (span.end <= std::exchange(end, span.end)) return false;
    }
    return end == std::ssize(line.text) &&
           std::ranges::adjacent_find(line.spans, {}, &iskra::InkSpan::ink) == line.spans.end();
}

// "k{PUSH} n{7}": every span but a plain one is in braces, after the first letter of its kind.
std::string marked(const StageText& lines) {
    constexpr std::string_view kLetters = " kbdntcmq";  // In the order of `Ink`.
    std::string text = "\n";
    for (const StageLine& line : lines) {
        int start = 0;
        for (const auto [end, ink] : line.spans) {
            const std::string part = line.text.substr(start, end - start);
            text += ink == Ink::Plain ? part : kLetters[static_cast<int>(ink)] + ("{" + part + "}");
            start = end;
        }
        text += '\n';
    }
    return text;
}

std::string marked(const std::string& source, Stage stage, const Options& options = kO1) {
    return marked(view(build(source, options), stage));
}

}  // namespace

TEST_CASE("spans cover every line of every stage") {
    constexpr std::array kStages{Stage::Tokens, Stage::Ast,    Stage::Ir,  Stage::ByteIr,
                                 Stage::IrOpt,  Stage::Cfg,    Stage::Ssa, Stage::Regalloc,
                                 Stage::Asm,    Stage::Listing};
    std::array<std::size_t, kStages.size()> lines_seen{};
    const auto check = [](const StageText& lines) {
        for (const StageLine& line : lines) {
            if (!is_covered(line)) FAIL("the spans do not cover: " << line.text);
        }
        return lines.size();
    };
    std::vector<std::string> paths = iskra::test::files_in("programs", ".py");
    for (const std::string& path : iskra::test::files_in("programs", ".asm")) paths.push_back(path);
    for (const std::string& path : paths) {
        for (const Level level : {Level::O1, Level::Os}) {
            CAPTURE(path, level);
            const Compilation compiled =
                compile({{path, iskra::test::contents_of(path)}}, {.level = level});
            for (std::size_t i = 0; i < kStages.size(); ++i) {
                lines_seen[i] += check(view(compiled, kStages[i]));
            }
            for (const Graph::Node& node : control_flow_graph(compiled).nodes) check(node.lines);
        }
    }
    CHECK(std::ranges::min(lines_seen) > 300);
}

TEST_CASE("a token's line number and kind are its margin") {
    CHECK(marked("if 0x1F: print('да', max(2, 3))", Stage::Tokens).starts_with(R"(
m{  1  KEYWORD }k{if}
m{  1  NUMBER  }n{0x1F}
m{  1  SYMBOL  }:
m{  1  NAME    }print
m{  1  SYMBOL  }(
m{  1  TEXT    }t{"да"}
)"));
    CHECK_THAT(marked("pass", Stage::Tokens), contains("\nm{  1  }c{NEWLINE}\n"));
}

TEST_CASE("the tree and the stack IR mark their own words and never a user's name") {
    const std::string source = "def ADD(R0):\n print('a', R0 + 1)\nADD(read())";
    CHECK_THAT(marked(source, Stage::Ast),
               contains("\nk{Def} d{ADD}\n") && contains(" k{Text} t{\"a\"}\n") &&
                   contains(" k{Binary} +\n") && contains(" k{Name} R0\n") &&
                   contains(" k{Number} n{1}\n"));
    CHECK_THAT(marked(source, Stage::Ir),
               contains("\n    k{READ} b{IN}\n    k{CALL} ADD\n") &&
                   contains("\nk{def} d{ADD}(R0):\n    k{PRINT_TEXT} t{\"a \"}\n") &&
                   contains("\n    k{LOAD} R0\n    k{PUSH} n{1}\n    k{ADD}\n"));
    CHECK(marked(control_flow_graph(build("print(7)", kO1)).nodes.at(0).lines) ==
          "\nk{PUSH} n{7}\nk{WRITE} b{OUT}\n");
    CHECK_THAT(marked("print(7)", Stage::Cfg), contains("\n        label=t{\"top level\"};\n"));
}

TEST_CASE("the optimiser's stages mark their words") {
    const std::string source = "n = read()\nwhile n != 9:\n    n = n ^ read()\nprint(n)";
    CHECK(marked(source, Stage::Ssa, {.level = Level::Os}) == R"(
k{top level}
d{B0}:
    n.1 = [b{IN}]
    k{goto} B1
d{B1}:
    n.2 = k{phi}(B0: n.1, B3: n.3)
    k{if} n.2 == n{9} k{goto} B2 k{else} B3
d{B2}:
    [b{OUT}] = n.2
    k{halt}
d{B3}:
    %1 = [b{IN}]
    n.3 = %1 ^ n.2
    k{goto} B1
)");
    CHECK(marked(source, Stage::Regalloc, {.level = Level::Os}).starts_with(R"(
k{top level}
  %1       b{R2}
  n        b{R0}
                     b{R0}     b{R1}     b{R2}     b{R3}
d{B0}:
  k{LD} b{R0}, [b{IN}]        n      -      -      -
  k{LDI} b{R1}, n{9}          n      n{9}      -      -
)"));
}

TEST_CASE("assembly and the listing tell quoted source from comments") {
    const std::string source = "a = [1, 2]\nassert a[1]  # ; R0";
    CHECK(marked(source, Stage::Asm) == R"(
q{; 2: assert a[1]  # ; R0}
        k{LD} b{R0}, [v_a + n{1}]
        k{LDI} b{R1}, n{0}
        k{CMP} b{R0}, b{R1}
        k{JNZ} L1
        k{TRAP}                    c{; assertion failed}
d{L1}:
        k{HLT}

d{v_a}:    k{.byte} n{1}, n{2}
)");
    CHECK(marked(source, Stage::Listing) == R"(
m{00  20 0A            }k{LD} b{R0}, [n{0x0A}]q{              ; 2: assert a[1]  # ; R0  [9 bytes]}
m{02  14 00            }k{LDI} b{R1}, n{0}
m{04  C1               }k{CMP} b{R0}, b{R1}
m{05  E2 08            }k{JNZ} L1
m{07  02               }k{TRAP}
m{                 }d{L1}:
m{08  00               }k{HLT}
m{                 }d{v_a}:
m{09  01 02            }k{.byte} n{1}, n{2}q{                 ; 1: a = [1, 2]  [2 bytes]}
)");
    CHECK(marked(view(compile({{"a.asm", "top: st r1, [SCREEN+2] ; x\njmp top"}}, {}),
                      Stage::Listing)) == R"(
m{                 }d{top}:
m{00  34 F2            }k{ST} b{R1}, [b{SCREEN} + n{2}]q{        ; 1: top: st r1, [SCREEN+2] ; x  [2 bytes]}
m{02  E0 00            }k{JMP} topq{                    ; 2: jmp top  [2 bytes]}
)");
}

TEST_CASE("an instruction in spans reads as the machine's own table writes it") {
    for (int first_byte = 0; first_byte < 256; ++first_byte) {
        const auto instruction = iskra::decode(iskra::to_byte(first_byte), 0);
        if (!instruction) continue;
        CHECK(LineBuilder{}.add_instruction(*instruction, {"x"}).finish().text ==
              iskra::format_instruction(*instruction, "x"));
    }
}

TEST_CASE("columns are counted in characters") {
    CHECK(LineBuilder{"да"}.pad_to(4).pad_to(3).finish().text == "да  ");
}

}  // namespace ognivo::test
