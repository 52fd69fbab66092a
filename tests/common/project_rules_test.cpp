// The scripts that hold the source to its rules: they pass the project, and fail on each fault.
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace iskra::test;

namespace {

Finished check_layers(const ScratchFolder& folder, const std::string& root = ".") {
    return shell(folder, "python3 " + shell_word(project_path("scripts/check_layers.py")) + " " +
                             shell_word(root));
}

Finished messages(const ScratchFolder& folder, const std::string& verb,
                  const std::string& root = ".") {
    return shell(
        folder, shell_word(project_path("scripts/messages")) + " " + verb + " " + shell_word(root));
}

}  // namespace

TEST_CASE("the project keeps to its layers") {
    const Finished check = check_layers({}, project_path(""));
    CHECK(check.err.empty());
    CHECK(check.status == 0);
}

TEST_CASE("a file that breaks the layers is named") {
    const auto [path, line] = GENERATE(table<std::string, std::string>({
        {"emulator/a.cpp", "#include \"ognivo/front/parser.hpp\""},
        {"emulator/debug/a.hpp", "#include \"assembler/assembler.hpp\""},
        {"ognivo/opt/a.cpp", "#include \"ognivo/regalloc/beam.hpp\""},
        {"ognivo/lir/a.cpp", "#include \"ognivo/codegen/emitter.hpp\""},
        {"ognivo/options.hpp", "#include \"ognivo/compiler.hpp\""},
        {"grader/a.cpp", "#include \"host/files.hpp\""},
        {"common/a.cpp", "#include \"../cli/console.hpp\""},
        {"gui/panels/a.cpp", "#include \"workbench/state/state.hpp\""},
        {"driver/a.cpp", "#include <fstream>"},
        {"workbench/a.cpp", "auto time = Clock::now();"},
        {"ognivo/new_stage/a.cpp", ""},
    }));
    const ScratchFolder folder;
    folder.write("cli/fine.cpp", "#include <thread>\n#include \"common/isa.hpp\"\n");
    folder.write("cli/CMakeLists.txt", "");
    folder.write(path.substr(0, path.find('/')) + "/CMakeLists.txt", "");
    folder.write(path, line);
    const Finished check = check_layers(folder);
    CHECK(check.status == 1);
    CHECK(check.err.starts_with(path + ":"));
    CHECK(check.err.find("fine.cpp") == std::string::npos);
}

TEST_CASE("every message has a translation and every translation a message") {
    const Finished check = messages({}, "check", project_path(""));
    CHECK(check.err.empty());
    CHECK(check.status == 0);
}

TEST_CASE("a message with no translation fails the check until it has one") {
    const std::string whole = contents_of(project_path("po/ru.po"));
    const std::string header = whole.substr(0, whole.find("\n\n") + 2);
    const ScratchFolder folder;
    folder.write("po/ru.po", header);
    folder.write("cli/CMakeLists.txt", "");
    folder.write("cli/a.cpp", "auto m = say(\"hello, {name}\", name);\n");
    CHECK_THAT(messages(folder, "check").err, contains("hello, {name}"));
    REQUIRE(messages(folder, "update").status == 0);
    CHECK_THAT(contents_of(folder.path("po/ru.po")), contains("hello, {name}"));
    CHECK(messages(folder, "check").status == 1);

    const std::string entry = "msgid \"hello, {name}\"\nmsgstr \"привет, {name}\"\n";
    folder.write("po/ru.po", header + "#, fuzzy\n" + entry);
    CHECK(messages(folder, "check").status == 1);
    folder.write("po/ru.po", header + entry + "\nmsgid \"gone\"\nmsgstr \"нет\"\n");
    CHECK(messages(folder, "check").status == 1);
    folder.write("po/ru.po", header + entry);
    CHECK(messages(folder, "check").status == 0);
}
