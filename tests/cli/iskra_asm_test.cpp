#include <filesystem>

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

TEST_CASE("iskra-asm writes an image and its debug file beside the source") {
    const ScratchFolder folder;
    folder.write("Мои задачи/урок 1.asm", ".include \"lib/a.inc\"\nJMP there");
    folder.write("Мои задачи/lib/a.inc", "NOP");
    folder.write("second.s", "there: HLT");
    const Finished run = shell(folder, "iskra-asm 'Мои задачи/урок 1.asm' second.s");
    CHECK(run.status == 0);
    CHECK((run.out + run.err).empty());
    const std::string image = contents_of(folder.path("Мои задачи/урок 1.bin"));
    CHECK(image.size() == 256);
    CHECK(image.starts_with("\x01\xE0\x03"));
    CHECK_THAT(contents_of(folder.path("Мои задачи/урок 1.dbg")), contains("JMP there"));
}

TEST_CASE("iskra-asm prints a listing and symbols") {
    const ScratchFolder folder;
    folder.write("a.asm", "NOP\nloop: JMP loop");
    const Finished run = shell(folder, "iskra-asm a.asm --listing --symbols -o /dev/null");
    CHECK(run.status == 0);
    CHECK_THAT(run.out, contains("01  E0 01") && contains("label     loop"));
    CHECK(shell(folder, "ls").out == "a.asm\n");
}

TEST_CASE("iskra-asm disassembles to a source of the same image") {
    const ScratchFolder folder;
    CHECK(shell(folder, "iskra-asm -o a.bin " + shell_word(project_path("programs/line.asm")) +
                            " && iskra-asm --disassemble a.bin > b.asm && iskra-asm b.asm && "
                            "cmp a.bin b.bin")
              .status == 0);
}

TEST_CASE("iskra-asm keeps the old image after an error") {
    const ScratchFolder folder;
    folder.write("a.asm", "JMP nowhere");
    folder.write("a.bin", "old");
    const Finished run = shell(folder, "iskra-asm a.asm");
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("a.asm:1:5: error: 'nowhere' is not defined"));
    CHECK(contents_of(folder.path("a.bin")) == "old");
    CHECK(!std::filesystem::exists(folder.path("a.dbg")));
}

TEST_CASE("iskra-asm remarks on an empty program") {
    const ScratchFolder folder;
    CHECK(shell(folder, "touch a.asm; iskra-asm a.asm").err ==
          "iskra-asm: note: the program is empty\n");
}

TEST_CASE("iskra-asm refuses a bad call") {
    const ScratchFolder folder;
    folder.write("a.asm", ".include \"a.inc\"");
    folder.write("a.inc", "NOP");
    folder.write("a.py", "pass");
    for (const std::string arguments :
         {"", "missing.asm", ".", "a.py", "a.asm --wrong", "a.asm -o b.asm", "a.asm -o a.inc",
          "a.asm -o a.dbg", "a.asm -o no/folder.bin", "--disassemble a.asm",
          "--disassemble missing.bin", "a.asm --disassemble a.bin"}) {
        CAPTURE(arguments);
        const Finished run = shell(folder, "iskra-asm " + arguments);
        CHECK(run.status == 2);
        CHECK_THAT(run.err, contains("iskra-asm: error: "));
    }
    CHECK(shell(folder, "ls -A; cat a.inc").out == "a.asm\na.inc\na.py\nNOP");
}
