// The Levels panel keeps its rows, and says what to do.
#include "workbench/views/levels.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "tests/support/files.hpp"
#include "tests/workbench/client.hpp"

namespace iskra::test {
namespace {

const std::vector<std::string> kLevelRows{"-O0", "fold", "peephole", "registers",
                                          "-O1", "-O2",  "-Os"};

std::vector<std::string> level_rows(const workbench::Session& session) {
    std::vector<std::string> names;
    for (const workbench::LevelRow& row : levels_view(session)) names.push_back(row.name);
    return names;
}

}  // namespace

TEST_CASE("the levels have the same rows whatever the program, and a note on what is missing") {
    const auto [source, note] = GENERATE(table<std::string, std::string>({
        {"print(1)", "Click a level"},
        {"print(read())", "run the program and type its input"},
        {"print(", "Mend the errors"},
        {"a = [0] * 250\nprint(a[1])", "fits at no level"},
        {"while True:\n frame(1)", "first 20 frames"},
    }));
    Client client;
    client.open("a.py", source);
    CHECK(level_rows(client.session) == kLevelRows);
    CHECK_THAT(client.view("levels_note").get<std::string>(), contains(note));
}

TEST_CASE("several switches add no row, and typed input brings the cycles") {
    Client client;
    client.open("a.py", "print(read())");
    client.send(
        "set_options",
        {{"options", {{"level", "O0"}, {"enabled", {{"fold", true}, {"registers", true}}}}}});
    CHECK(level_rows(client.session) == kLevelRows);
    CHECK(levels_note(client.session) == "Together: 5 bytes. Run the program and type its input.");
    client.go("run_or_pause");
    client.send("type_input", {{"text", "7"}});
    CHECK(levels_note(client.session) == "Together: 5 bytes; cycles: 3.");
}

TEST_CASE("no level is chosen while the interpreter runs") {
    Client client;
    client.open("a.py", "print(1)");
    const auto chosen = [&] {
        return std::ranges::count(levels_view(client.session), true,
                                  &workbench::LevelRow::is_chosen);
    };
    CHECK(chosen() == 1);
    client.send("step_as_written", {{"is_on", true}});
    CHECK(chosen() == 0);
    CHECK(level_rows(client.session) == kLevelRows);
}

TEST_CASE("the levels have their rows before anything is compared") {
    MemoryFiles files;
    workbench::Session session({.files = &files, .start_work = [](const workbench::Work&) {}});
    REQUIRE_FALSE(session.execute(workbench::command::Open{{{"a.py", "print(1)"}}}));
    CHECK(level_rows(session) == kLevelRows);
    CHECK_THAT(levels_note(session), contains("Comparing"));
}

TEST_CASE("the levels are compared a job at a time, and only while they are wanted") {
    MemoryFiles files;
    std::vector<workbench::Work> jobs;
    workbench::Session session(
        {.files = &files, .start_work = [&](const workbench::Work& job) { jobs.push_back(job); }});
    const auto jobs_after = [&](const workbench::Command& command) {
        REQUIRE_FALSE(session.execute(command));
        int count = 0;
        for (; !jobs.empty(); ++count) {
            std::exchange(jobs, {}).front()();
            session.tick({});
        }
        return count;
    };
    CHECK(jobs_after(workbench::command::CompareLevels{false}) == 0);
    CHECK(jobs_after(workbench::command::Open{{{"a.py", "print(1)"}}}) == 1);
    CHECK(levels_view(session).front().bytes == 0);
    CHECK(jobs_after(workbench::command::CompareLevels{true}) == 7);
    CHECK(levels_view(session).front().bytes == 7);
    CHECK(jobs_after(workbench::command::CompareLevels{true}) == 0);
}

TEST_CASE("the image is of the commands' level until one is chosen") {
    Client client(workbench::Setup{});
    client.open("a.py", contents_of(project_path("programs/sierpinski.py")));
    CHECK(client.view("memory")["size"] == 79);
    CHECK(client.view("image")["size"] == 23);
    client.run_on("O0");
    const Json image = client.view("image");
    CHECK(image["level"] == "-O0");
    CHECK(image["bytes"].size() == 256);
    CHECK(image["bytes"][0xF8] == 119);
    client.open("a.py", "print(");
    CHECK(client.view("image")["error"] == "the program has errors, so it has no image");
}

TEST_CASE("assembly has no levels") {
    Client client;
    client.open("a.asm", "HLT");
    CHECK(level_rows(client.session).empty());
    CHECK_THAT(levels_note(client.session), contains("Only Ognivo"));
}

}  // namespace iskra::test
