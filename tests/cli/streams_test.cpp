// What all commands do alike with their standard streams and their options.
#include <string>

#include <fmt/core.h>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

namespace {

struct Desk : ScratchFolder {
    Desk() {
        write("a.py", "print(7)");
        write("a.asm", "ST R0, [SCREEN]");
        write("a.toml", "[[case]]");
    }

    [[nodiscard]] Finished run(const std::string& command) const { return shell(*this, command); }
    [[nodiscard]] std::string read(const std::string& name) const {
        return contents_of(path(name));
    }

    // With both streams going to a pipe whose reader has already left.
    void run_unheard(const std::string& command) const {
        (void)run(
            fmt::format("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; rm pipe\n"
                        "env --default-signal {} >&4 2>&4",
                        command));
    }
};

}  // namespace

TEST_CASE("every output option adds to a stream that is redirected to a file") {
    const std::string call =
        GENERATE("ognivo a.py -o", "iskra-asm a.asm -o", "iskra-emu a.asm --png",
                 "iskra-emu a.asm --gif", "iskra-test a.toml --csv", "iskra-test a.toml --junit");
    CAPTURE(call);
    const Desk desk;
    const std::string printed = desk.run(call + " file").out;
    const std::string saved = desk.read("file");
    REQUIRE(desk.run("rm file*; echo old >log; " + call + " /dev/stdout >>log").status == 0);
    CHECK(desk.read("log") == "old\n" + saved + printed);
    CHECK(desk.run("ls -A | xargs").out == "a.asm a.py a.toml log\n");
}

TEST_CASE("every name of a stream is written at the stream's own position") {
    const std::string name = GENERATE("/dev/stdout", "/dev/stderr", "/dev/fd/3", "/proc/self/fd/3",
                                      "/proc/thread-self/fd/1", "link", "folder/3");
    CAPTURE(name);
    const Desk desk;
    REQUIRE(desk.run("ognivo a.py; ln -s /dev/stdout near; ln -s near link; ln -s /dev/fd folder\n"
                     "{ echo before; ognivo a.py -o " +
                     name + " && echo after; } >log 2>&1 3>&1")
                .status == 0);
    CHECK(desk.read("log") == "before\n" + desk.read("a.bin") + "after\n");
    CHECK(desk.run("ls -A | xargs").out == "a.asm a.bin a.dbg a.py a.toml folder link log near\n");
}

TEST_CASE("another process's stream is added to") {
    const Desk desk;
    REQUIRE(desk.run("ognivo a.py; echo old >log\n"
                     "sh -c 'exec 3>>log; ognivo a.py -o /proc/$$/fd/3; exit $?'")
                .status == 0);
    CHECK(desk.read("log") == "old\n" + desk.read("a.bin"));
}

TEST_CASE("outputs may share a stream but not destroy what it leads to") {
    const Desk desk;
    CHECK(desk.run("iskra-test a.toml --junit /dev/stdout --csv /dev/stdout >log").status == 0);
    CHECK_THAT(desk.read("log"),
               contains("</testsuites>\n\uFEFFpath,") && contains("\r\nprogram "));
    CHECK(desk.run("iskra-test a.toml --junit /dev/stdout --csv log >>log").status == 2);
    CHECK(desk.run("ognivo a.py -o /dev/stdout >>a.py").status == 2);
    CHECK(desk.run("ognivo a.py -o /dev/stdout >>a.asm").status == 2);
    CHECK(desk.run("ognivo a.py -o /dev/fd/9 9>&-").status == 2);
    CHECK(desk.read("a.py") == "print(7)");
    CHECK(desk.run("iskra-emu a.py --png /dev/stdout").out.starts_with("7\n\x89PNG"));
}

TEST_CASE("files are written even if nobody reads what is printed") {
    const std::string call = GENERATE(
        "ognivo warns.py --stats -o out", "iskra-asm a.asm --listing --symbols -o out",
        "iskra-test a.toml a.py broken.py --json --csv out",
        "iskra-test a.toml --junit /dev/stdout --csv out", "iskra-emu warns.py --screen --png out",
        "iskra-emu late.asm --png out", "iskra-emu late.asm --max-cycles 0 --gif out",
        "iskra-emu a.py --json --trace --gif out");
    CAPTURE(call);
    const Desk desk;
    desk.write("broken.py", "print(");
    desk.write("warns.py", "if random() < 100: x = 1\nprint(x)");
    // Prints at once, and draws after a million and a half cycles.
    desk.write("late.asm",
               "LDI R2, 12\nST R2, [OUT]\nl: INC R0\nJNZ l\nINC R1\nJNZ l\nDEC R2\nJNZ l\n"
               "DEC R2\nST R2, [SCREEN]");
    REQUIRE(desk.run(call + "; mv out heard").status == 0);
    desk.run_unheard(call);
    CHECK(desk.read("out") == desk.read("heard"));
}

TEST_CASE("an endless run ends when what it prints cannot be written") {
    const std::string call = GENERATE(
        "iskra-emu silent.py --trace 2>/dev/full", "iskra-emu silent.py --trace 2>&-",
        "iskra-emu silent.py --trace --json 2>/dev/full", "iskra-emu once.py --trace >/dev/full",
        "iskra-emu once.py --headless >/dev/full", "iskra-emu reads.py --headless >/dev/full",
        "iskra-emu once.py --png a.png >/dev/full", "ognivo once.py --interpret >/dev/full",
        "ognivo reads.py --interpret >/dev/full");
    CAPTURE(call);
    const Desk desk;
    desk.write("silent.py", "while True: pass");
    desk.write("once.py", "print(1)\nwhile True: pass");
    desk.write("reads.py", "while True: print(read())");
    CHECK(desk.run("yes 1 | timeout 120 " + call + " --max-cycles 0").status == 2);
    CHECK(desk.run("test -e a.png").status == 1);
}

TEST_CASE("a result that goes to standard error is not lost in silence") {
    const Desk desk;
    CHECK(desk.run("iskra-emu a.py --trace 2>/dev/full").status == 2);
    CHECK(desk.run("iskra-emu a.py --json --profile 2>/dev/full").status == 2);
    CHECK(desk.run("ognivo a.py --interpret --wraps 2>/dev/full").status == 2);
}

TEST_CASE("an option with nothing after its equals sign is empty") {
    const Desk desk;
    desk.write("reads.py", "print(keys())\nprint(read())");
    for (const std::string command : {"ognivo --interpret", "iskra-emu --headless"}) {
        const Finished run = desk.run("echo 5 | " + command + " --keys= --input= reads.py");
        CHECK(run.out == "0\n");
        CHECK_THAT(run.err, contains("there is no input number 1"));
        CHECK(desk.run(command + " a.py --input=").out == "7\n");
    }
    CHECK(desk.run("ognivo --enable= reads.py --emit=asm").out ==
          desk.run("ognivo -O0 reads.py --emit=asm").out);
    CHECK_THAT(desk.run("iskra-test a.toml --csv= a.py").err, contains("the file name is empty"));
    CHECK_THAT(desk.run("iskra-emu --headless --seed= 5 a.py").err, contains("'' is not a whole"));
    CHECK_THAT(desk.run("iskra-asm -- --output=").err, contains("cannot read '--output='"));
}

TEST_CASE("a dumb terminal gets no escape codes") {
    const std::string call = GENERATE("ognivo broken.py", "iskra-asm gone.asm", "iskra-test a.toml",
                                      "iskra-emu --headless broken.py");
    const Desk desk;
    desk.write("broken.py", "print(");
    const auto on_terminal = [&](const std::string& term) {
        return desk.run(fmt::format("NO_COLOR= TERM={} script -qc '{}' /dev/null", term, call)).out;
    };
    CHECK_THAT(on_terminal("xterm"), contains("\x1B["));
    CHECK_THAT(on_terminal("dumb"), contains("\r\n") && !contains("\x1B"));
}

TEST_CASE("a source can come from standard input") {
    const Desk desk;
    CHECK(desk.run("ognivo a.py && ognivo - -o b.bin <a.py && cmp a.bin b.bin").status == 0);
    CHECK(desk.run("iskra-asm a.asm && iskra-asm - -o b.bin <a.asm && cmp a.bin b.bin").status ==
          0);
    CHECK(desk.run("ognivo a.py --emit=asm | iskra-asm - -o c.bin && iskra-emu --headless c.bin")
              .out == "7\n");
    CHECK(desk.run("echo 'print(read())' | ognivo - --interpret --input 5").out == "5\n");
    desk.write("f.py", "def f(): ...\nf()");
    CHECK(desk.run("echo 'f: RET' | ognivo f.py -").status == 0);
    CHECK_THAT(desk.run("echo 'x = (' | ognivo - --stats").err, contains("<stdin>.py:1:"));
    CHECK_THAT(desk.run("yes | iskra-asm - --listing").err, contains("limit of 1 MiB"));
    CHECK_THAT(desk.run("iskra-asm - - --listing").err, contains("only once"));

    const std::string before = desk.run("ls").out;
    CHECK_THAT(desk.run("iskra-asm - --listing <a.asm").out, contains("ST R0"));
    for (const char* call : {"ognivo - <a.py", "iskra-asm - <a.asm"}) {
        CHECK_THAT(desk.run(call).err, contains("with -o"));
    }
    CHECK(desk.run("ls").out == before);
}

TEST_CASE("two files whose names differ only by a way through a link are both read") {
    const Desk desk;
    desk.write("other/inner/unused", "");
    desk.write("other/a.asm", "LDI R0, 9\nRET");
    desk.write("a.asm", "CALL 3\nHLT");
    const Finished built =
        desk.run("ln -s other/inner link && iskra-asm a.asm link/../a.asm --listing");
    CHECK_THAT(built.out, contains("CALL 3") && contains("LDI R0, 9"));
}
