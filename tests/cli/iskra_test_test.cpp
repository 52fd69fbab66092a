#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

namespace {

void write_classroom(const ScratchFolder& folder) {
    folder.write("double.toml", "[[case]]\ninput = [21]\noutput = \"42\\n\"");
    folder.write("double.py", "x = read()\nprint(x + x)");
    folder.write("double.asm", "LD R0, [IN]\nSHL R0\nST R0, [OUT]\nHLT");
    folder.write("cheat.py", "print(42)");
    folder.write("endless.py", "while 1 < 2: pass");
    folder.write("broken.py", "print(");
}

nlohmann::json programs_in(const Finished& run) {
    return nlohmann::json::parse(run.out)["programs"];
}

}  // namespace

TEST_CASE("iskra-test finds the program that is named like the cases file") {
    const ScratchFolder folder;
    write_classroom(folder);
    const Finished run = shell(folder, "iskra-test double.toml");
    CHECK(run.status == 0);
    CHECK(run.err.empty());
    CHECK_THAT(run.out, contains("double.py  pass"));
    CHECK_THAT(shell(folder, "rm double.py; iskra-test double.toml").out,
               contains("double.asm  pass"));
}

TEST_CASE("iskra-test ranks sources and images and writes every report") {
    const ScratchFolder folder;
    write_classroom(folder);
    const Finished run =
        shell(folder,
              "iskra-asm double.asm && iskra-test double.toml broken.py endless.py double.py "
              "double.bin -O0 --sort=bytes --json --junit r.xml --csv r.csv");
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("broken.py:1:"));
    std::string rows;
    for (const nlohmann::json& program : programs_in(run)) {
        rows += program["path"].get<std::string>() + program["verdict"].dump();
    }
    CHECK(rows == R"(double.bin"pass"double.py"pass"endless.py"fail"broken.py"build-error")");
    CHECK_THAT(contents_of(folder.path("r.xml")), contains(R"(tests="4" failures="1" errors="1")"));
    CHECK_THAT(contents_of(folder.path("r.csv")), contains("\"double.bin\",pass,6,4.00,4,1,1,"));
}

TEST_CASE("iskra-test passes the compiler's options on") {
    const ScratchFolder folder;
    folder.write("a.toml", "bytes = 119\n[[case]]\ncycles = 3210");
    const std::string call =
        "iskra-test a.toml " + shell_word(project_path("programs/sierpinski.py"));
    CHECK(shell(folder, call + " -O0").status == 0);
    CHECK(shell(folder, call + " -O1").status == 1);
    CHECK(shell(folder, call + " -O0 --max-cycles 5").status == 0);
}

TEST_CASE("iskra-test compares with a reference on every input") {
    const ScratchFolder folder;
    write_classroom(folder);
    const std::string call = "iskra-test --against double.py --inputs 1 double.asm";
    CHECK(shell(folder, call).status == 0);
    const Finished run = shell(folder, call + " cheat.py endless.py -j 1");
    CHECK(run.status == 1);
    CHECK_THAT(run.out, contains("cheat.py: all inputs (input: 0): wrong output"));
    CHECK(shell(folder, call + " cheat.py endless.py -j 5").out == run.out);
}

TEST_CASE("iskra-test gives a row to a file that it cannot read") {
    const ScratchFolder folder;
    write_classroom(folder);
    folder.write("short.bin", "no image");
    folder.write("huge.py", std::string(2 << 20, '\n'));
    const std::string way = GENERATE("double.toml", "--against double.asm --inputs 1");
    const Finished run = shell(folder, "mkfifo pipe.py; mkdir folder.py; iskra-test " + way +
                                           " gone.py short.bin pipe.py folder.py huge.py double.py"
                                           " --json --csv r.csv");
    CHECK(run.status == 2);
    const nlohmann::json programs = programs_in(run);
    for (int i = 0; i < 5; ++i) CHECK(programs[i]["verdict"] == "unreadable");
    CHECK(programs[5]["verdict"] == "pass");
    CHECK_THAT(contents_of(folder.path("r.csv")), contains("\"gone.py\",unreadable,,,,0,1,"));
}

TEST_CASE("iskra-test refuses a bad call") {
    const ScratchFolder folder;
    write_classroom(folder);
    folder.write("empty.toml", "");
    folder.write("alone.toml", "[[case]]");
    folder.write("includer.asm", ".include \"part.inc\"");
    folder.write("part.inc", "HLT");
    for (const std::string arguments : {
             "",
             "double.py",
             "missing.toml",
             "empty.toml double.py",
             "alone.toml",
             "double.toml --sort=name",
             "double.toml --inputs 1",
             "--against double.py double.asm",
             "--against double.py --inputs 1",
             "--against double.py --inputs 4 double.asm",
             "--against double.py --inputs 0 double.asm",
             "--against endless.py --inputs 1 double.asm",
             "--against broken.py --inputs 1 double.asm",
             "double.toml --csv cheat.py",
             "double.toml --csv first.bin",
             "double.toml --csv r --junit r",
             "double.toml --csv no/folder.csv",
             "alone.toml includer.asm --csv part.inc",
         }) {
        CAPTURE(arguments);
        const Finished run = shell(folder, "iskra-test " + arguments);
        CHECK(run.status == 2);
        CHECK_THAT(run.err, contains("error: "));
    }
    CHECK(contents_of(folder.path("part.inc")) == "HLT");
}
