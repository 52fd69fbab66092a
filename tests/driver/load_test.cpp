#include "driver/load.hpp"

#include "common/debug_file.hpp"
#include "emulator/run.hpp"
#include "host/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace ognivo::test {

using iskra::test::contains;
using iskra::test::ScratchFolder;

constexpr Options kO1{.level = Level::O1};

TEST_CASE("sources load in any order and any letter case") {
    const ScratchFolder folder;
    const std::vector paths{folder.write("seven.S", "seven: LDI R0, 7\nRET"),
                            folder.write("TASK.PY", "def seven(): ...\nprint(seven())")};
    const iskra::Result<Compilation> loaded = iskra::driver::load(iskra::disk(), paths, kO1);
    REQUIRE(loaded);
    REQUIRE(loaded->program);
    CHECK(iskra::run_image(loaded->program->image, {}).output == "7\n");
}

TEST_CASE("an image loads with or without a usable debug file") {
    const ScratchFolder folder;
    const iskra::Program program = *compile({iskra::SourceFile("a.py", "print(7)")}, kO1).program;
    const std::vector paths{folder.write("a.bin", to_file_contents(program.image))};

    const auto loads_with_note = [&] {
        const iskra::Result<Compilation> loaded = iskra::driver::load(iskra::disk(), paths, {});
        REQUIRE(loaded);
        CHECK(loaded->program->image == program.image);
        CHECK(loaded->program->debug.placements.empty());
        return iskra::test::english(loaded->note);
    };
    CHECK_THAT(loads_with_note(), contains("a.dbg"));
    folder.write("a.dbg",
                 to_debug_file(*compile({iskra::SourceFile("a.py", "print(8)")}, kO1).program));
    CHECK_THAT(loads_with_note(), contains("a.dbg"));
    folder.write("a.dbg", "{");
    CHECK_THAT(loads_with_note(), contains("a.dbg"));

    folder.write("a.dbg", to_debug_file(program));
    CHECK(iskra::driver::load(iskra::disk(), paths, {})->note.empty());
    CHECK(iskra::driver::load(iskra::disk(), paths, {})->program->debug == program.debug);
}

TEST_CASE("a bad call is a failure and a bad program is not") {
    const ScratchFolder folder;
    const std::string bad = folder.write("bad.py", "print(");
    const std::string text = folder.write("notes.txt", "print(1)");
    const auto failure = [](const std::vector<std::string>& paths) {
        const iskra::Result<Compilation> loaded = iskra::driver::load(iskra::disk(), paths, {});
        return loaded ? "none" : iskra::test::english(loaded.failure().message);
    };
    CHECK(failure({bad}) == "none");
    CHECK_THAT(failure({}), contains("no file"));
    CHECK_THAT(failure({folder.path("missing.py")}), contains("cannot read"));
    CHECK_THAT(failure({text}), contains("not an Iskra-8 image"));
    CHECK_THAT(failure({bad, text}), contains("is not a source"));
    CHECK_THAT(failure({bad, bad}), contains("one .py file"));
}

TEST_CASE("assembly of any name is built, and its image read back, in memory") {
    iskra::MemoryFiles files;
    files.put("task/main.txt", ".include \"end.inc\"");
    files.put("task/end.inc", "NOP\nHLT");
    const std::vector<std::string> paths{"task/main.txt"};
    const Compilation built =
        iskra::driver::assemble(files, *iskra::driver::read_assembly(files, paths));
    REQUIRE(built.program);
    CHECK(built.program->image.floor() == 2);

    files.put("main.bin", to_file_contents(built.program->image));
    CHECK(*iskra::driver::read_image(files, "main.bin") == built.program->image);
    CHECK(
        iskra::test::english(iskra::driver::read_image(files, "task/end.inc").failure().message) ==
        "'task/end.inc' is not an Iskra-8 image: it has 7 bytes, and an image has 256");
}

}  // namespace ognivo::test
