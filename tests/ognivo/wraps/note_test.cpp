#include "ognivo/wraps/note.hpp"

#include <regex>

#include "driver/wrap_note.hpp"
#include "emulator/run.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::wraps {
namespace {

using iskra::Byte;
using iskra::test::contains;
using iskra::test::english;

Compilation built(const std::string& source, const Options& options = {}, Stage last = Stage::Ir) {
    Compilation result = compile({iskra::SourceFile("p.py", source)}, options, last);
    INFO(source << render(result.diagnostics, result.sources));
    REQUIRE(!result.diagnostics.has_errors());
    return result;
}

Verdict verdict_on(const std::string& source, const std::vector<Byte>& input,
                   const Options& options = {}) {
    return compare_with_python(*stack_ir(built(source, options)),
                               {.settings = {.input = input}, .most_steps = 20'000}, options);
}

/// "3: 16 * 16 = 256 wrapped to 0 on line 3", or empty.
std::string parting_of(const std::string& source, const std::vector<Byte>& input = {},
                       const Options& options = {}) {
    const std::optional<iskra::Diagnostic> note = verdict_on(source, input, options).note;
    if (!note) return "";
    const std::string message = english(note->message);
    return std::to_string(note->span.line) + message.substr(message.find(':'));
}

std::string hint_on(const std::string& source, const std::vector<Byte>& input = {},
                    const Options& options = {}) {
    const std::optional<iskra::Diagnostic> note = verdict_on(source, input, options).note;
    REQUIRE(note);
    return english(note->hint);
}

/// What the hint says to declare, one a line.
std::string declarations_for(const std::string& source, const std::vector<Byte>& input = {}) {
    const std::string hint = hint_on(source, input);
    std::string lines;
    const std::regex declaration("`([^`]*(: |->)[^`]*)`");
    for (auto match = std::sregex_iterator(hint.begin(), hint.end(), declaration);
         match != std::sregex_iterator(); ++match) {
        lines += match->str(1) + "\n";
    }
    return lines;
}

/// The line of the note after a run on the machine, or 0.
int noted_line(const Compilation& compilation, const iskra::RunSettings& settings) {
    const iskra::RunResult result = iskra::run_image(compilation.program->image, settings);
    const iskra::CodeMap map(compilation.program->debug);
    const std::optional<iskra::Diagnostic> note = iskra::driver::find_wrap_note(
        compilation,
        {.settings = {.input = settings.input},
         .cut_short = iskra::driver::reach_of(result.status, result.machine, result.devices, map)});
    return note ? note->span.line : 0;
}

const std::string kRoot =
    "n = read()\nside = 0\nwhile side * side <= n:\n    side = side + 1\nprint(side - 1)\n";

}  // namespace

TEST_CASE("the note gives the place and the wrap and a declaration") {
    const Compilation root = built(kRoot);
    const Verdict verdict = compare_with_python(*stack_ir(root), {.settings = {.input = {255}}});
    REQUIRE(verdict.note);
    CHECK(render(*verdict.note, root.sources) ==
          "p.py:3: note: Python would go another way here: 16 * 16 = 256 wrapped to 0 on line 3\n"
          "hint: declare `side: u16`, or write `& 255` if you mean it to wrap\n");
    CHECK(parting_of(kRoot, {224}).empty());
    CHECK(hint_on(kRoot, {255}, {.core_only = true}) == "write `& 255` if you mean it to wrap");
}

TEST_CASE("each use that a wrap changes gets the note") {
    const std::string use = GENERATE(
        as<std::string>(), "print(x)", "print(f'{x:4}')", "print(x > 100)", "print(chr(x))",
        "print(x % 10)", "print(x >> 1)", "print(min(x, 50))", "print('*' * x)", "assert x < 50",
        "print(5 // (x - 44))", "print(([0] * 50)[x])", "a[x] = 1", "plot(x // 3, 0)",
        "screen[0] = x // 2", "for i in range(x): pass", "print(x in (44, 45))", "print(same(x))",
        "a[0] = x; print(a[0])", "y: u16 = x; print(y)", "print(abs(x - 100))",
        "for i in range(0, 100, x): pass", "print(1 << x - 44 & 1)");
    CAPTURE(use);
    CHECK(parting_of("def same(v): return v\na = [0] * 50\nx = read() + 100\n" + use + "\n",
                     {200}) == "4: 200 + 100 = 300 wrapped to 44 on line 3");
}

TEST_CASE("a wrap that is masked away or changes nothing gets no note") {
    const std::string use = GENERATE(
        as<std::string>(), "pass", "print(x & 255)", "print(x % 256)", "print(x % 16)",
        "print(x - 100)", "print(x * 0)", "print(x > 10)", "print(min(x, 3))", "plot(x, x)",
        "print(pixel(x, x))", "screen[1] = x; print(screen[1])", "frame(x)", "x = 3; print(x)",
        "a[0] = x; a[0] = 1; print(a[0])", "print(a[x])", "print(a[x & 3])", "print((x >> 2) & 7)",
        "y: u16 = x * 999 * 999 & 255; print(y)", "print((x << 100) & 255)");
    CAPTURE(use);
    CHECK(parting_of("a = [0] * 4\nx = read() + 100\n" + use + "\n", {200}).empty());
}

TEST_CASE("the note tells each way of coming apart") {
    CHECK(parting_of("n: u16 = 300\nb = n\nprint(b)\n") == "3: 300 wrapped to 44 on line 2");
    CHECK(parting_of("print(~read())\n", {5}) == "1: ~5 = -6 wrapped to 250 on line 1");
    CHECK(parting_of("print(read() << 200)\n", {1}) == "1: 1 << 200 wrapped to 0 on line 1");
    CHECK(parting_of("x = read()\nif x == -1: print(1)\n", {255}) ==
          "2: -1 wrapped to 255 on line 2");

    const std::string moves = "steps = [1, -1]\nx = read() + steps[1]\nprint(x)\n";
    CHECK(parting_of(moves, {5}).empty());
    CHECK(parting_of(moves, {0}) == "3: 0 + -1 = -1 wrapped to 255 on line 2");
}

TEST_CASE("reading a name that was never assigned gets the note") {
    const std::string global = "if read(): x = 0\nprint(x)\n";
    CHECK(parting_of(global, {1}).empty());
    CHECK(parting_of(global, {0}) == "2: `x` was never assigned, and reads as 0");
    CHECK(hint_on(global, {0}) == "give `x` a value on every path to this line");

    const std::string local = "def f(n):\n    if n: x = 5\n    return x\nprint(f(1), f(read()))\n";
    CHECK(parting_of(local, {1}).empty());
    CHECK(parting_of(local, {0}) == "3: `x` was never assigned, and reads as 0");
}

TEST_CASE("each call keeps its own wraps") {
    const std::string source =
        "def f(n):\n    x = n * 100\n    if n > 0: f(n - 1)\n    print(x)\nf(read())\n";
    CHECK(parting_of(source, {2}).empty());
    CHECK(parting_of(source, {3}) == "4: 3 * 100 = 300 wrapped to 44 on line 2");
}

TEST_CASE("a value that grows without bound is still followed") {
    const std::string hash = "h = read()\nfor i in range(250):\n    h = h * h + 31\n";
    CHECK(parting_of(hash + "print(h & 255, h % 8, h == 1)\n", {2}).empty());
    CHECK_THAT(english(verdict_on(hash + "print(h)\n", {2}).note->message), contains("would go"));
    CHECK_THAT(english(verdict_on(hash + "print(h % 7)\n", {2}).note->message), contains("may go"));
    CHECK_THAT(hint_on(hash + "print(h)\n", {2}), contains("outgrows every type"));
}

TEST_CASE("following the hint gives what Python prints") {
    const auto [source, declarations,
                output] = GENERATE(table<std::string, std::string, std::string>({
        {"a = read()\nb = 100\nmid = (a + b) // 2\nprint(mid)\n", "mid: u16\n", "150\n"},
        {"a = read()\nprint(100 - a)\n", "a: i16\n", "-100\n"},
        {"a, b = 0, 1\nfor i in range(20):\n    a, b = b, a + b\nprint(a)\n", "b: u16\na: u16\n",
         "6765\n"},
        {"x = 2\nwhile x >= 0:\n    print(x)\n    x -= 1\n", "x: i8\n", "2\n1\n0\n"},
        {"x = 0\nfor i in range(4):\n    x -= 50\n    print(x)\n", "x: i16\n",
         "-50\n-100\n-150\n-200\n"},
        {"dx = -1\nif read() == 0: dx = 1\nx = 0\nx += dx\nprint(x)\n", "dx: i16\nx: i16\n",
         "-1\n"},
        {"n = read() + 100\nfor i in range(n):\n    pass\nprint(i)\n", "n: u16\ni: u16\n", "299\n"},
        {"n = best = 27\nwhile n != 1:\n    n = 3 * n + 1 if n % 2 else n // 2\n    best = "
         "max(best, n)\nprint(best)\n",
         "n: u16\nbest: u16\n", "9232\n"},
        {"a = [200, 100]\nprint(sum(a))\n", "a: list[u16]\n", "300\n"},
        {"a = [200, 100]\nprint(sum(v * 2 for v in a))\n", "a: list[u16]\n", "600\n"},
        {"a = [i * i for i in range(20)]\nprint(a[19])\n", "a: list[u16]\n", "361\n"},
        {"m = [[1, 2], [3, 4]]\nm[1][0] *= 100\nprint(m)\n", "m: list[list[u16]]\n",
         "[[1, 2], [300, 4]]\n"},
        {"p = (1, read() * 2)\nx, y = p\nprint(y)\n", "p: tuple[int, u16]\ny: u16\n", "400\n"},
    }));
    CAPTURE(source);
    REQUIRE(declarations_for(source, {200}) == declarations);
    CHECK(parting_of(declarations + source, {200}).empty());
    CHECK(ir::interpret(*stack_ir(built(declarations + source)), {.input = {200}}).output ==
          output);
}

TEST_CASE("the hint fits what there is to declare") {
    CHECK(declarations_for("def area(w, h):\n    return w * h\nz = area(20, 20)\nprint(z)\n") ==
          "def area(...) -> u16\nz: u16\n");
    CHECK(declarations_for("def f(a):\n    return a, a * a\nx, y = f(20)\nprint(y)\n") ==
          "def f(...) -> tuple[int, u16]\ny: u16\n");
    CHECK(declarations_for("def show(n):\n    print(n)\nshow(read() * 2)\n", {200}) == "n: u16\n");
    CHECK_THAT(hint_on("print(read() - 9)\n", {1}), contains("a variable declared `i16`"));
    CHECK_THAT(hint_on("a = [1, 2, 3]\nprint(a[read() - 1])\n", {0}), contains("from the end"));
    CHECK_THAT(hint_on("def f(a, i): return a[i - 1]\nprint(f([1, 2], read()), f([1], 1))\n", {0}),
               contains("from the end"));
}

TEST_CASE("the replay is bounded whatever a step does") {
    const std::string late = "x = read() + 100\nfor i in range(read()):\n    ";
    CHECK(verdict_on(late + "pass\nprint(x)\n", {200, 250}).note);
    const Verdict printing =
        verdict_on(late + "print('" + std::string(500, '.') + "')\nprint(x)\n", {200, 250});
    CHECK(!printing.note);
    CHECK(printing.ran_out_of_steps);
    CHECK(!verdict_on("print(1)\n", {}).ran_out_of_steps);
}

TEST_CASE("the replay ends where the run has no meaning in Python") {
    const std::string wrap = "print(read() + 100)\n";
    CHECK(parting_of("def f(): ...\nf()\n" + wrap, {200}).empty());
    CHECK(!parting_of("def f(): ...\n" + wrap + "f()\n", {200}).empty());
    for (const std::string bad : {"a = [1]\na[read()] = 1\n", "x = 1 // (read() - 200)\n",
                                  "x: i8 = read()\n", "x: u16 = read() * 1000\n"}) {
        CAPTURE(bad);
        CHECK(parting_of(bad + wrap, {200, 200}, {.unchecked = true}).empty());
    }
}

TEST_CASE("a run that is cut short gets no note about what it never ran") {
    const Level level = GENERATE(Level::O0, Level::O1, Level::O2, Level::Os);
    const Compilation compilation = built(
        "x = read() + 100\nfor i in range(read()):\n    screen[i & 7] ^= i * i\n"
        "if x < 50:\n    print(1)\nwhile True:\n    pass\n",
        {.level = level}, Stage::Listing);
    for (std::uint64_t cycles = 1;; ++cycles) {
        const iskra::RunSettings settings{.input = {200, 5}, .max_cycles = cycles};
        const bool has_printed =
            !iskra::run_image(compilation.program->image, settings).output.empty();
        REQUIRE(noted_line(compilation, settings) == (has_printed ? 4 : 0));
        if (has_printed) break;
    }
}

TEST_CASE("a wrap that makes a loop or a recursion endless gets the note") {
    const Options options{.level = GENERATE(Level::O0, Level::O1, Level::O2, Level::Os)};
    CHECK(noted_line(built(kRoot, options, Stage::Listing),
                     {.input = {255}, .max_cycles = 10'000}) == 3);
    const std::string recursion =
        "def f(n):\n    if n <= 0: return 1\n    return f(n - 2) // 2 + n\nprint(f(read()))\n";
    CHECK(noted_line(built(recursion, options, Stage::Listing), {.input = {41}}) == 2);
}

TEST_CASE("no level takes more cycles than the replay allows for") {
    const std::string type = GENERATE(as<std::string>(), "int", "i8", "i16", "u16");
    const std::string statement =
        GENERATE(as<std::string>(), "c = a", "c = a - b", "c = a * b & 127", "c = a // b",
                 "c = a % b", "c = a << b & 127", "c = a >> b", "c = min(a, b)", "c = abs(a)",
                 "c = a < b", "plot(a, b)", "clear()", "print(a)", "print(f'{a:b}')",
                 "print(f'{a:90}')", "for c in range(a, a + 1, b): pass");
    const std::string first = type == "i16" || type == "u16" ? "read() << 8 | 255" : "read()";
    const std::string source = "a: " + type + " = " + first + "\nb: " + type +
                               " = read()\nc: " + type + "\n" + statement + "\n";
    for (const Level level : {Level::O0, Level::O1, Level::Os}) {
        const Compilation compilation =
            compile({iskra::SourceFile("p.py", source)}, {.level = level});
        REQUIRE(stack_ir(compilation) != nullptr);
        if (!compilation.program) continue;  // It does not fit at this level.
        for (const Byte second : std::vector<Byte>{1, 127}) {
            const Run run{
                .settings = {
                    .input = {type == "int" || type == "u16" ? Byte{255} : Byte{127}, second}}};
            Replay replay(*stack_ir(compilation), run);
            while (replay.next() != nullptr) replay.step();
            CAPTURE(source, second);
            CHECK(iskra::run_image(compilation.program->image, run.settings).cycles <=
                  replay.most_cycles());
        }
    }
}

}  // namespace ognivo::wraps
