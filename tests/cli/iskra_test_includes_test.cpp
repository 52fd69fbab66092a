// What a graded program can bring into its build.
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

namespace {

constexpr const char* kAnswer = "LDI R0, 42\nST R0, [OUT]\nHLT";
constexpr const char* kCases = "[[case]]\noutput = \"42\\n\"";

class Classroom {
public:
    Classroom() {
        folder.write("task.toml", kCases);
        folder.write("private/answer.asm", kAnswer);
        folder.write("private/marks.txt", "SECRET marks");
    }

    Finished grade(const std::string& program, const std::string& included,
                   const std::string& arguments) const {
        folder.write(program, ".include \"" + included + "\"");
        return shell(folder, "iskra-test --json " + arguments + " " + program);
    }

    ScratchFolder folder;
};

void check_refused(const Finished& run) {
    CHECK(run.status == 1);
    CHECK_THAT(run.out, contains("build-error"));
    CHECK_THAT(run.err, contains("in or below its own folder"));
    CHECK_THAT(run.out + run.err, !contains("SECRET"));
}

}  // namespace

TEST_CASE("a graded program includes files in and below its folder") {
    const Classroom room;
    room.folder.write("anna/lib/first.inc", ".include \"../second.inc\"");
    room.folder.write("anna/second.inc", kAnswer);
    CHECK(room.grade("anna/a.asm", "lib/first.inc", "task.toml").status == 0);
    CHECK(shell(room.folder, "ln -s anna linked; iskra-test task.toml linked/a.asm").status == 0);
    CHECK(shell(room.folder, "cd anna; iskra-test ../task.toml a.asm").status == 0);
}

TEST_CASE("a graded program includes nothing from outside its folder") {
    const Classroom room;
    room.folder.write("anna2/answer.asm", kAnswer);
    REQUIRE(shell(room.folder,
                  "mkdir anna; ln -s ../private anna/folder; ln -s ../private/marks.txt anna/file")
                .status == 0);
    for (const std::string& included : std::initializer_list<std::string>{
             "../private/answer.asm", "../private/marks.txt", "../anna2/answer.asm",
             "folder/answer.asm", "file", room.folder.path("private/answer.asm")}) {
        CAPTURE(included);
        check_refused(room.grade("anna/a.asm", included, "task.toml"));
        check_refused(
            room.grade("anna/a.asm", included, "--against private/answer.asm --inputs 0"));
    }
}

TEST_CASE("a refusal does not show whether the file exists") {
    const Classroom room;
    REQUIRE(shell(room.folder, "mkdir anna; ln -s ../private/marks.txt anna/link").status == 0);
    const Finished direct = room.grade("anna/a.asm", "../private/marks.txt", "task.toml");
    const Finished linked = room.grade("anna/a.asm", "link", "task.toml");
    REQUIRE(shell(room.folder, "rm -r private").status == 0);
    CHECK(room.grade("anna/a.asm", "../private/marks.txt", "task.toml").out == direct.out);
    CHECK(room.grade("anna/a.asm", "link", "task.toml").out == linked.out);
}

TEST_CASE("the files of the run stay private in a shared folder") {
    const Classroom room;
    room.folder.write("task.asm", kAnswer);
    room.folder.write("boris.asm", kAnswer);
    REQUIRE(shell(room.folder, "ln boris.asm twin.inc").status == 0);
    check_refused(room.grade("a.asm", "task.toml", "task.toml"));
    check_refused(room.grade("a.asm", "task.asm", "task.toml"));
    check_refused(room.grade("a.asm", "./boris.asm", "task.toml boris.asm --allow-include ."));
    check_refused(room.grade("a.asm", "twin.inc", "task.toml boris.asm"));
    check_refused(room.grade("a.asm", "boris.asm", "--against boris.asm --inputs 0"));
}

TEST_CASE("a program that includes an earlier report does not keep it from being replaced") {
    const std::string way = GENERATE("task.toml", "--against private/answer.asm --inputs 0");
    const std::string report = GENERATE("r.csv", "r.xml");
    const Classroom room;
    room.folder.write(report, "SECRET marks");
    check_refused(room.grade("a.asm", report, way + " --csv r.csv --junit r.xml"));
    CHECK_THAT(contents_of(room.folder.path(report)), contains("build-error"));
}

TEST_CASE("a graded program cannot be a link to the answer") {
    const Classroom room;
    const std::string call = "iskra-test --json task.toml anna/a.asm";
    check_refused(shell(room.folder, "mkdir anna; ln -s ../private/answer.asm anna/a.asm;" + call));
    room.folder.write("anna/final.asm", kAnswer);
    CHECK(shell(room.folder, "ln -sf final.asm anna/a.asm;" + call).status == 0);
}

TEST_CASE("a teacher can allow a further folder") {
    const Classroom room;
    room.folder.write("course/lib.inc", kAnswer);
    const std::string allowing = "task.toml --allow-include course/";
    CHECK(room.grade("anna/a.asm", "../course/lib.inc", allowing).status == 0);
    check_refused(room.grade("anna/a.asm", "../course/../private/answer.asm", allowing));
    CHECK(room.grade("anna/a.asm", "../course/lib.inc", allowing + "typo").status == 2);
}

TEST_CASE("the reference and linked files may include anything") {
    const Classroom room;
    room.folder.write("anna/a.asm", kAnswer);
    room.folder.write("teacher/model.asm", ".include \"../private/answer.asm\"");
    CHECK(
        shell(room.folder, "iskra-test --against teacher/model.asm --inputs 0 anna/a.asm").status ==
        0);

    room.folder.write("linking.toml", std::string("link = ['teacher/helper.asm']\n") + kCases);
    room.folder.write("teacher/helper.asm", "answer:\n.include \"model.asm\"");
    room.folder.write("anna/b.py", "def answer(): ...\nanswer()");
    room.folder.write("anna/c.asm", "JMP answer");
    CHECK(shell(room.folder, "iskra-test linking.toml anna/b.py anna/c.asm").status == 0);
    check_refused(room.grade("anna/a.asm", "../private/answer.asm", "linking.toml"));
}

TEST_CASE("a linked file does not lend its trust through a macro") {
    const Classroom room;
    room.folder.write("anna/a.asm", ".include \"helper.asm\"\nfetch \"../private/marks.txt\"");
    room.folder.write("anna/helper.asm", ".macro fetch name\n.include name\n.endm");
    room.folder.write("linking.toml", std::string("link = ['anna/helper.asm']\n") + kCases);
    check_refused(shell(room.folder, "iskra-test --json linking.toml anna/a.asm"));
}
