#include "tests/workbench/client.hpp"
#include "workbench/views/source.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

constexpr const char* kDoubling = "x = 200\nx = x * 2\nprint(x)\nprint(0)\n";

/// Its heading, or empty.
std::string note_in(const Client& client) {
    for (const Json& problem : client.view("problems")) {
        if (problem["severity"] == "note") return problem["heading"];
    }
    return "";
}

}  // namespace

TEST_CASE("the note on a wrap is there from its place in the run onwards") {
    Client client;
    client.open("a.py", kDoubling);
    client.go("step_over");
    client.go("step_over");
    CHECK(note_in(client).empty());
    client.go("step_over");
    CHECK(note_in(client) ==
          "line 3: Python would go another way here: 200 * 2 = 400 wrapped to 144 on line 2");
    CHECK_THAT(client.view("problems").at(0)["detail"].get<std::string>(), contains("`x: u16`"));

    client.go("run_or_pause");
    CHECK(!note_in(client).empty());
    client.send("edit", {{"sources", {{{"name", "a.py"}, {"text", "x = 200\nprint(x)\n"}}}}});
    CHECK(note_in(client).empty());
    client.open("a.py", kDoubling);
    client.go("run_or_pause");
    client.send("seek", {{"cycle", 2}});
    CHECK(note_in(client).empty());
}

TEST_CASE("a run that the user has changed gets no note") {
    Client client;
    client.open("a.py", kDoubling);
    client.go("step_over");
    const Json x = client.view("variables")["rows"].at(0)["subject"];
    client.send("set_value", {{"subject", x}, {"text", "1"}});
    client.go("run_or_pause");
    CHECK(client.output() == Json{"2", "0"});
    CHECK(note_in(client).empty());

    client.go("run_or_pause");
    CHECK(!note_in(client).empty());
}

TEST_CASE("the note follows what was typed and pressed") {
    Client client;
    client.open("a.py", "while True:\n    print(keys() * read())\n");
    client.go("run_or_pause");
    client.send("set_keys", {{"held", 32}});
    client.send("type_input", {{"text", "100 7"}});
    CHECK(client.output() == Json{"0", "224"});
    CHECK(note_in(client).empty());
    client.send("type_input", {{"text", "8"}});
    CHECK_THAT(note_in(client), contains("32 * 8 = 256"));
}

TEST_CASE("pausing an endless loop shows the wrap that made it so") {
    Client client;
    client.open("a.py", "x = 250\nwhile x >= 1:\n    x += 4\n    x |= 1\n");
    client.send("go", {{"motion", "run_or_pause"}});
    client.go("pause");
    CHECK(note_in(client).empty());  // Python's loop is endless too.

    client.open("a.py", "x = 5\nwhile x > 0:\n    x -= 2\n");
    client.go("run_or_pause");
    CHECK(note_in(client).empty());
    client.go("pause");
    CHECK_THAT(note_in(client), contains("1 - 2 = -1 wrapped to 255"));
}

TEST_CASE("a session can do without the note") {
    const bool is_wanted = GENERATE(false, true);
    const MemoryFiles files;
    workbench::Session session({.files = &files}, {.wrap_note = is_wanted});
    session.execute(workbench::command::Open{{SourceFile("a.py", kDoubling)}});
    session.execute(workbench::command::Go{workbench::Motion::RunOrPause});
    CHECK(problems_view(session).size() == (is_wanted ? 1 : 0));
}
