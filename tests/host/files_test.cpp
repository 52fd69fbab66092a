#include "host/files.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <vector>

#include "common/image.hpp"
#include "host/system_error.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace iskra;
using Paths = std::vector<std::string>;

TEST_CASE("a file is read up to the limit and refused past it") {
    const test::ScratchFolder folder;
    const std::string path = folder.write("f", "12345");
    CHECK(*disk().read(path, 5) == "12345");
    CHECK_THAT(test::english(disk().read(path, 4).failure().message),
               test::contains("limit of 4 bytes"));
    CHECK_THAT(test::english(disk().read(folder.path(), 4).failure().message),
               test::contains("cannot read"));
}

TEST_CASE("a file has one real path and one identity under all its names") {
    const test::ScratchFolder folder;
    const std::string path = folder.write("a/f", "");
    std::filesystem::create_symlink(path, folder.path("soft"));
    std::filesystem::create_symlink("missing", folder.path("broken"));
    std::filesystem::create_hard_link(path, folder.path("hard"));

    CHECK(disk().real_path(folder.path("soft")) == std::filesystem::canonical(path));
    CHECK(disk().real_path(folder.path("missing/../a/f")) == disk().real_path(path));
    CHECK(disk().real_path(folder.path("broken")).empty());
    CHECK(disk().identity(folder.path("soft")) == disk().identity(path));
    CHECK(disk().identity(folder.path("hard")) == disk().identity(path));
    CHECK(disk().identity(folder.write("g", "")) != disk().identity(path));
    CHECK(disk().identity(folder.path("a")).empty());
    CHECK(disk().is_link(folder.path("broken")));
    CHECK(!disk().is_link(folder.path("hard")));
}

TEST_CASE("the system's reasons are worded in Russian too") {
    CHECK(test::english(describe_errno(ENOENT)) == "No such file or directory");
    CHECK(test::russian(describe_errno(ENOENT)) == "нет такого файла или папки");
    const std::string rare = std::generic_category().message(EDOM);
    CHECK(test::english(describe_errno(EDOM)) == rare);
    CHECK(test::russian(describe_errno(EDOM)) == "системная ошибка (" + rare + ")");
}

TEST_CASE("no file is replaced unless all can be written") {
    const test::ScratchFolder folder;
    const std::string kept = folder.write("kept.bin", "old");
    const std::vector<OutputFile> files{{kept, "new"}, {folder.path("missing/x.dbg"), "new"}};
    CHECK(write_files(files).has_value());
    CHECK(test::contents_of(kept) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("an output may not overwrite a source or another output") {
    const test::ScratchFolder folder;
    const std::string input = folder.write("in.bin", "");
    std::filesystem::create_symlink(folder.write("a.py", ""), folder.path("link.bin"));
    CHECK(check_output_paths(Paths{folder.path("TASK.PY")}, {}).has_value());
    CHECK(check_output_paths(Paths{folder.path("link.bin")}, {}).has_value());
    CHECK(check_output_paths(Paths{folder.path("./in.bin")}, Paths{input}).has_value());
    CHECK(check_output_paths(Paths{folder.path("x"), folder.path("./x")}, {}).has_value());
    CHECK_FALSE(check_output_paths(Paths{"/dev/null", "/dev/null"}, Paths{input}).has_value());
}

TEST_CASE("only 256 bytes with a sane last row are an image") {
    std::string bytes(256, '\0');
    bytes[0xF8] = '\xF0';
    CHECK(parse_image(bytes)->floor() == 0xF0);
    CHECK_FALSE(parse_image(bytes + '\0'));
    bytes[GENERATE(0xF8, 0xF9, 0xFF)] = '\xF1';
    CHECK_FALSE(parse_image(bytes));
}
