#include "tests/support/files.hpp"

#include <cstdio>
#include <filesystem>

#include "desktop/files/document.hpp"
#include "desktop/files/file_chooser.hpp"
#include "desktop/settings.hpp"
#include "tests/support/catch.hpp"
#include "workbench/examples.hpp"

using namespace iskra;
using namespace iskra::test;
using namespace iskra::desktop;
using namespace iskra::workbench;

namespace {

Document opened(const ScratchFolder& folder, const std::string& contents) {
    return {SourceFile(folder.write("a.py", contents), contents), Document::Kind::File};
}

bool notices_change(Document& document) {
    CHECK(!document.poll());
    return document.poll();
}

std::vector<std::string> names_in(const FileChooser& chooser) {
    std::vector<std::string> names;
    names.reserve(chooser.entries().size());
    for (const FileChooser::Entry& entry : chooser.entries()) names.push_back(entry.name);
    return names;
}

}  // namespace

TEST_CASE("a document is unsaved exactly while it differs from its file") {
    const ScratchFolder folder;
    Document document = opened(folder, "x = 1\r\n");
    document.text().insert("y");
    CHECK(document.is_unsaved());
    document.text().undo();
    CHECK(!document.is_unsaved());
    document.text().redo();
    CHECK(document.save_as(folder.path("missing/a.py")));
    CHECK(document.is_unsaved());
    CHECK(!document.save_as(document.path()));
    CHECK(!document.is_unsaved());
    CHECK(contents_of(folder.path("a.py")) == "yx = 1\r\n");
    CHECK(!notices_change(document));
}

TEST_CASE("a file changed elsewhere reloads with its breakpoints on their statements") {
    const ScratchFolder folder;
    Document document = opened(folder, "a = 1\nb = 2\nprint(a)\n");
    document.set_breakpoint(1, "a > 0");
    folder.write("a.py", "");  // Caught in the middle of being saved.
    CHECK(!document.poll());
    folder.write("a.py", "# new\na = 1\nif a:\n    b = 2\nprint(b)\n");
    CHECK(notices_change(document));
    CHECK(document.breakpoint_rows() == std::vector{3});
    CHECK(*document.breakpoint_at(3) == "a > 0");
    CHECK(!document.is_unsaved());
}

TEST_CASE("a change elsewhere never replaces unsaved text by itself") {
    const ScratchFolder folder;
    Document document = opened(folder, "old");
    document.text().insert("mine ");
    folder.write("a.py", "theirs");
    CHECK(!notices_change(document));
    CHECK(document.has_conflict());
    CHECK(document.text().contents() == "mine old");
    document.reload();
    CHECK(document.text().contents() == "theirs");
    document.text().undo();
    CHECK(document.text().contents() == "mine old");
}

TEST_CASE("a text whose file is gone counts as unsaved") {
    const ScratchFolder folder;
    Document document = opened(folder, "only here");
    std::remove(document.path().c_str());
    CHECK(!notices_change(document));
    CHECK(document.is_unsaved());
    CHECK(document.text().contents() == "only here");
}

TEST_CASE("the file chooser lists folders and then the files that it can open") {
    const ScratchFolder folder;
    for (const char* name : {"b.py", "A.PY", "notes.txt", ".hidden.py", "Мои задачи/урок 1.py"}) {
        folder.write(name, "");
    }
    FileChooser chooser(folder.path(), {".py"});
    CHECK(names_in(chooser) == std::vector<std::string>{"..", "Мои задачи", "A.PY", "b.py"});
    chooser.name().insert("missing.py");
    CHECK(!chooser.accept());
    CHECK(english(chooser.problem()) == "there is no such file");
    chooser.select(1);
    CHECK(!chooser.accept());
    chooser.select(1);
    CHECK_THAT(chooser.accept().value(), contains("/Мои задачи/урок 1.py"));
}

TEST_CASE("a name to save under gets its extension and survives a change of folder") {
    const ScratchFolder folder;
    folder.write("inner/x.py", "");
    FileChooser chooser(folder.path(), {".py"}, "untitled.py");
    chooser.name().insert("lesson 1.2");
    chooser.select(1);
    CHECK(!chooser.accept());
    CHECK_THAT(chooser.accept().value(), contains("/inner/lesson 1.2.py"));
}

TEST_CASE("the examples are the sources in programs") {
    for (const EmbeddedFile& file : example_files()) {
        CHECK(file.contents == contents_of(project_path("programs/" + std::string(file.name))));
    }
    for (const ExampleGroup& group : example_groups()) CHECK(group.programs.size() >= 4);
}

TEST_CASE("settings come back as they were saved") {
    const ScratchFolder folder;
    const Settings settings{.dark = false,
                            .zoom = 150,
                            .base = Base::Hex,
                            .panes = {.stack = 0.3F},
                            .text_zoom = 125,
                            .hidden = {Panel::Memory, Panel::Levels},
                            .recent = {{"/a.py", "/b.asm"}, {"/урок.bin"}},
                            .margin = Measure::Bytes};
    CHECK(!save_settings(settings, folder.path("new/folder/settings.json")));
    CHECK(load_settings(folder.path("new/folder/settings.json")) == settings);
}

TEST_CASE("folders made for the settings are private and those that were there stay as they were") {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    fs::permissions(folder.path(), fs::perms(0755));
    CHECK(!save_settings({}, folder.path("config/iskra/workbench.json")));
    CHECK(fs::status(folder.path()).permissions() == fs::perms(0755));
    CHECK(fs::status(folder.path("config")).permissions() == fs::perms(0700));
    CHECK(fs::status(folder.path("config/iskra")).permissions() == fs::perms(0700));
}

TEST_CASE("settings of format 1 stay readable") {
    CHECK(load_settings(project_path("tests/desktop/settings_format_1.json")) ==
          Settings{false, 125, 1600, 900, 6, Base::Binary, false,
                   Panes{0.75F, 0.5F, 0.625F, 0.25F, 0.125F, 0.375F, 0.875F}});
}

TEST_CASE("damaged settings give the defaults") {
    const std::string json =
        GENERATE(as<std::string>{}, "", "{", "[1]", "\xFF", std::string(100'000, '['),
                 R"({"zoom": 0, "speed": -1, "width": 1e99, "dark": "no", "base": 3, "panes": 4})",
                 R"({"panes": {"code": 7, "stack": null}})",
                 R"({"text_zoom": 1, "hidden": "memory", "recent": "/a.py"})",
                 R"({"hidden": ["source", 3], "recent": [[], [1], "/a.py", ["/a.py", null]]})");
    CHECK(parse_settings(json) == Settings{});
    CHECK(load_settings("") == Settings{});
}
