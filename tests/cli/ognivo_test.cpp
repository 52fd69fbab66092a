// The `ognivo` command, run as a user would.
#include <string>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace iskra::test {
namespace {

// A folder that holds the program a.py.
struct Workspace : ScratchFolder {
    explicit Workspace(const std::string& source = "print(read() + 1)\n") { write("a.py", source); }

    [[nodiscard]] Finished run(const std::string& command) const { return shell(*this, command); }
    [[nodiscard]] std::string files() const { return run("LC_ALL=C ls -A | xargs").out; }
};

}  // namespace

TEST_CASE("ognivo has help with an example and a version") {
    const Workspace folder;
    CHECK_THAT(folder.run("ognivo --help").out, contains("Example:\n  ognivo "));
    CHECK_THAT(folder.run("ognivo --version").out, contains("ognivo 0."));
    CHECK(folder.run("ognivo --help && ognivo --version").status == 0);
}

TEST_CASE("ognivo silently writes the same image and debug file on every run") {
    const Workspace folder;
    const Finished result =
        folder.run("ognivo a.py && ognivo a.py -o b.bin && cmp a.bin b.bin && cmp a.dbg b.dbg");
    CHECK(result.status == 0);
    CHECK((result.out + result.err).empty());
    CHECK(folder.files() == "a.bin a.dbg a.py b.bin b.dbg\n");
    CHECK(contents_of(folder.path("a.bin")).size() == 256);
}

TEST_CASE("ognivo refuses a bad call with status 2 and writes nothing") {
    const auto [arguments, message] = GENERATE(table<std::string, std::string>({
        {"", "name a .py file"},
        {"missing.py", "cannot read 'missing.py'"},
        {"a.py a.py", "one .py file"},
        {"a.py --nonsense", "--nonsense"},
        {"a.py -O3", "the levels are"},
        {"a.py --enable=fast", "'fast' is not one of"},
        {"a.py -O1 --enable=fold", "goes with -O0"},
        {"a.py --std=c99", "core or full"},
        {"a.py --emit=bytes", "'bytes' is not one of"},
        {"a.py -O1 --emit=ssa", "only -O2 and -Os"},
        {"a.py --wraps", "--interpret"},
        {"a.py --input 1", "--interpret"},
        {"a.py --interpret -o b.bin", "--interpret"},
        {"a.py --interpret --input 256", "from 0 to 255"},
        {"a.py --interpret --input 1,x", "'x'"},
        {"a.py --interpret --seed 4294967296", "from 0 to 4294967295"},
        {"a.py --interpret --max-frames=-1", "'-1'"},
        {"a.py -o a.py", "named like a source"},
        {"a.py -o b.ASM", "named like a source"},
        {"a.py -o b.toml", "named like a source"},
        {"a.py -o b.dbg", "same file"},
        {"a.py -o nowhere/b.bin", "cannot write"},
        {"a.py -o .", "cannot write"},
        {"a.py --emit=ir >/dev/full", "cannot write to standard output"},
        {"a.py --interpret --input 1 >/dev/full", "cannot write to standard output"},
    }));
    CAPTURE(arguments);
    const Workspace folder;
    const Finished result = folder.run("ognivo " + arguments);
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, contains("ognivo: error: ") && contains(message));
    CHECK(folder.files() == "a.py\n");
}

TEST_CASE("ognivo overwrites no input under another name") {
    const Workspace folder;
    folder.write("h.asm", ".include \"table.inc\"");
    folder.write("table.inc", ".byte 1");
    CHECK(folder.run("ln -s a.py soft.bin; ognivo a.py -o soft.bin").status == 2);
    CHECK(folder.run("ln a.py hard.dbg; ognivo a.py -o hard.bin").status == 2);
    CHECK(folder.run("ognivo a.py h.asm -o table.inc").status == 2);
    CHECK(folder.run("cat a.py table.inc").out == "print(read() + 1)\n.byte 1");
}

TEST_CASE("ognivo writes a special file in place and with no debug file") {
    const Workspace folder;
    CHECK(folder.run("ognivo a.py -o /dev/stdout | wc -c").out == "256\n");
    CHECK(folder.run("ognivo a.py -o /dev/null").status == 0);
    CHECK(folder.files() == "a.py\n");
}

TEST_CASE("ognivo reports a bad program with status 1 and keeps the old image") {
    const Workspace folder("print(y)\n");
    folder.write("a.bin", "old");
    const Finished result = folder.run("ognivo a.py");
    CHECK(result.status == 1);
    CHECK(result.err.starts_with("a.py:1:7: error: "));
    CHECK(result.err.find('\x1B') == std::string::npos);
    CHECK(contents_of(folder.path("a.bin")) == "old");
}

TEST_CASE("ognivo builds the same image from a source however it was saved") {
    const std::string saved = GENERATE(as<std::string>(), "if read() > 1:\r\n    print(7)\r\n",
                                       "if read() > 1:\r    print(7)", "if read() > 1:\n\tprint(7)",
                                       "\xEF\xBB\xBFif read() > 1:  # семь\n    print(7)\n",
                                       "if read() > 1:  # \xF1\xE5\xEC\xFC\n    print(7) # \\\n");
    const Workspace folder("if read() > 1:\n    print(7)\n");
    folder.write("Мои задачи/урок 1.py", saved);
    const Finished result = folder.run(
        "ognivo a.py && ognivo 'Мои задачи/урок 1.py' && cmp a.bin 'Мои задачи/урок 1.bin'");
    CAPTURE(saved, result.err);
    CHECK(result.status == 0);
}

TEST_CASE("ognivo says to save UTF-16 as UTF-8") {
    const Finished result = Workspace(std::string("\xFF\xFEx\0", 4)).run("ognivo a.py");
    CHECK(result.status == 1);
    CHECK_THAT(result.err, contains("save it as UTF-8"));
}

TEST_CASE("ognivo holds its limits on names and on the depth of calls") {
    const auto with_name = [](std::size_t length) {
        return Workspace(std::string(length, 'v') + " = 1").run("ognivo a.py");
    };
    CHECK(with_name(255).status == 0);
    CHECK_THAT(with_name(256).err, contains("limit of 255 characters"));

    const Workspace folder("def f(a, b):\n if a or b: f(a - (b == 0), b - 1)\nf(3, read())");
    CHECK(folder.run("ognivo a.py --interpret --input 231").status == 0);  // 3 * 256 + 232 calls.
    CHECK_THAT(folder.run("ognivo a.py --interpret --input 232").err, contains("1000 deep"));
}

TEST_CASE("ognivo takes the compiler's options") {
    const Workspace folder("a = [1, 2]\nprint(a[read()] + 2 * 3)\n");
    const auto image = [&](const std::string& options) {
        return folder.run("ognivo a.py " + options + " && cat a.bin").out;
    };
    CHECK(image("-O0 --enable=fold,peephole --enable registers") == image("-O1"));
    CHECK(image("--enable=fold") == image("-O0 --enable=fold"));
    CHECK(image("-O0 --enable=fold") != image("-O0"));
    CHECK(image("-O0 -O1") == image("-O1"));
    CHECK(image("-O1 --unchecked") != image("-O1"));
    CHECK_THAT(folder.run("ognivo a.py --std=core").err, contains("a.py:1:"));
    CHECK_THAT(folder.run("ognivo a.py --stats").out, contains("2    list a"));
}

TEST_CASE("ognivo emits a stage and writes no image") {
    const auto [stage, part] = GENERATE(table<std::string, std::string>({
        {"tokens", "print"},
        {"ast", "print"},
        {"ir", "PUSH 3\n    MUL\n"},
        {"byte-ir", "    MUL\n    WRITE OUT\n"},
        {"ir-opt", "    PUSH 6\n    WRITE OUT\n"},
        {"cfg", "digraph"},
        {"asm", "; 1: print(2 * 3)\n        LDI R0, 6\n"},
        {"listing", "00  10 06"},
    }));
    const Workspace folder("print(2 * 3)");
    const Finished result = folder.run("ognivo a.py -O1 --emit=" + stage);
    CHECK(result.status == 0);
    CHECK_THAT(result.out, contains(part));
    CHECK(folder.files() == "a.py\n");
}

TEST_CASE("ognivo emits a stage even if a later one would fail") {
    CHECK_THAT(Workspace("x = = 1").run("ognivo a.py --emit=tokens").out, contains("x"));
    CHECK_THAT(Workspace("print(y)").run("ognivo a.py --emit=ast").out, contains("print"));
    CHECK_THAT(Workspace("a = [0] * 250").run("ognivo a.py -O1 --emit=asm").out, contains("v_a:"));
    CHECK(Workspace("print(y)").run("ognivo a.py --emit=ir").status == 1);
}

TEST_CASE("a program that does not fit gets its bytes by line, and offers that were tried") {
    const Workspace folder("a = [0] * 222\na[read()] = read()\nprint(a[read()])\n");
    for (const char* command : {"ognivo a.py", "iskra-emu --headless a.py"}) {
        const Finished refused = folder.run(command);
        CHECK(refused.status == 1);
        CHECK_THAT(refused.err, contains("222  line 1: a = [0] * 222\n") &&
                                    contains("bytes, and then the program fits\n") &&
                                    contains("--unchecked saves"));
    }
    CHECK_THAT(folder.run("ognivo a.py --stats").out, contains("  3: print(a[read()])\n"));
    CHECK_THAT(folder.run("ognivo a.py --emit=listing").out, contains("* 222  [222 bytes]\n"));
    CHECK(folder.run("ognivo a.py --unchecked").status == 0);
}

TEST_CASE("the interpreter reads decimal numbers from the option or standard input") {
    const Workspace folder("print(read() + read())");
    CHECK(folder.run("ognivo a.py --interpret --input '010, 2'").out == "12\n");
    CHECK(folder.run(R"(printf '\357\273\277010\r\n2\r\nx' | ognivo a.py --interpret)").out ==
          "12\n");
    CHECK(folder.run("echo 1 -2 | ognivo a.py --interpret").status == 2);
    CHECK(folder.run("echo 1 2 | ognivo a.py --interpret --input 1").status == 1);
    CHECK(folder.files() == "a.py\n");
}

TEST_CASE("the interpreter runs a program too big for the machine") {
    const Workspace folder(
        "a = [0] * 250\nwhile True:\n a[249] += keys()\n screen[0] = a[249]\n frame(1)\n"
        " print(a[249], end='')");
    const Finished result =
        folder.run("ognivo a.py --interpret --keys 1,4 --max-frames 2 --screen");
    CHECK(result.status == 0);
    CHECK(result.out.starts_with("1\n.....#.#\n........\n"));
    CHECK(result.err.empty());
}

TEST_CASE("the interpreter reports a bad stop at its line") {
    const auto [source, message] = GENERATE(table<std::string, std::string>({
        {"x = keys()\nprint(1 // x)", "trap: division by zero"},
        {"\nread()", "input-exhausted"},
        {"def f():\n f()\nf()", "stack-overflow"},
        {"\nwhile True: pass", "cycle-limit"},
        {"\nwhile keys() == 0: pass", "polling KEYS without a frame"},
        {"\ndef f(): ...\nf()", "cannot run the assembly routine 'f'"},
    }));
    const Finished result = Workspace(source).run("ognivo a.py --interpret --max-cycles 9000");
    CHECK(result.status == 1);
    CHECK_THAT(result.err, contains("a.py:2:") && contains(message));
}

TEST_CASE("a branch that is not taken costs no cycles") {
    const std::string level = GENERATE("-O0", "-O1", "-O2", "-Os");
    const Finished result = Workspace("if read():\n print(1)\nelse:\n read()")
                                .run("iskra-emu --trace a.py --input 1 " + level);
    CHECK_THAT(result.err, contains("a.py:2") && !contains("a.py:3") && !contains("a.py:4"));
}

TEST_CASE("the interpreter lists wraps") {
    const Finished result = Workspace("\nprint(read() + 170)")
                                .run("ognivo a.py --interpret --wraps --no-wrap-note --input 150");
    CHECK(result.out == "64\n");
    CHECK(result.err == "a.py:2: wrapped: 150 + 170 = 320 -> 64\n");
}

}  // namespace iskra::test
