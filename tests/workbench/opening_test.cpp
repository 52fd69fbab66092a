// Which level a program opens at, and what the banner says of it.
#include <string>
#include <vector>

#include "driver/load.hpp"
#include "tests/support/files.hpp"
#include "tests/workbench/client.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

const workbench::Setup kNoLevelGiven{};

std::string example(const std::string& name) {
    return contents_of(project_path("programs/" + name));
}

Program built(const std::string& text, ognivo::Level level = ognivo::Level::O2) {
    return *ognivo::compile({SourceFile("a.py", text)}, {.level = level}).program;
}

std::string level_of(const Client& client) {
    return client.view("run")["options"]["level"];
}

bool is_interpreted(const Client& client) {
    return client.view("run")["is_interpreted"];
}

std::string too_big_for_any_level() {
    std::string text = "total: u16 = 0\n";
    for (int i = 0; i < 60; ++i) text += "total += read()\n";
    return text + "print(total)\n";
}

}  // namespace

TEST_CASE("a source with no level given opens at -O1 and lights its first line") {
    Client client(kNoLevelGiven);
    client.open("a.py", example("sierpinski.py"));
    CHECK(level_of(client) == "O1");
    CHECK(client.state() == "paused at line 1");
    CHECK(client.banner().empty());
    CHECK(client.view("memory")["size"] == 79);
}

TEST_CASE("a level that is given or chosen is kept and a chosen one ends with its program") {
    Client given({.is_level_given = true});
    given.open("a.py", "print(1)");
    CHECK(level_of(given) == "O2");
    CHECK(given.banner().empty());

    Client client(kNoLevelGiven);
    client.open("a.py", "print(1)");
    client.run_on("Os");
    client.send("edit", {{"sources", {{{"name", "a.py"}, {"text", "print(2)"}}}}});
    CHECK(level_of(client) == "Os");
    client.open("b.py", "print(3)");
    CHECK(level_of(client) == "O1");
}

TEST_CASE("a source too big for -O1 opens at -O2 with a banner that leads to the interpreter") {
    Client client(kNoLevelGiven);
    client.open("a.py", example("games/snake.py"));
    CHECK(level_of(client) == "O2");
    CHECK(client.view("problems").empty());
    CHECK_THAT(client.banner(), contains("lines are merged"));

    // The banner does not come and go while a line is half typed.
    const auto edit = [&](const std::string& text) {
        client.send("edit", {{"sources", {{{"name", "a.py"}, {"text", text}}}}});
    };
    edit(example("games/snake.py") + "x = ");
    CHECK_THAT(client.banner(), contains("lines are merged"));
    edit(example("games/snake.py"));

    client.send("follow_banner");
    CHECK(is_interpreted(client));
    CHECK(client.view("banner")["button"] == "Back to the machine");
    client.send("follow_banner");
    CHECK_FALSE(is_interpreted(client));

    edit("print(1)");
    CHECK(level_of(client) == "O1");
    CHECK(client.banner().empty());
    CHECK_FALSE(client.try_to("follow_banner").empty());
}

TEST_CASE("a program that fits at no level runs on the interpreter and shows its bytes") {
    Client client({.input = std::vector<Byte>(60, 100)});
    client.open("a.py", too_big_for_any_level());
    CHECK(is_interpreted(client));
    CHECK_THAT(client.banner(), contains("does not fit"));
    CHECK_THAT(client.view("problems").at(0)["message"].get<std::string>(), contains("not fit"));
    CHECK(client.view("memory")["fits"] == false);

    CHECK(client.view("run")["margin"] == "bytes");
    const Json line = client.margin(30);
    CHECK(line["bytes"] > 0);
    CHECK(line["label"] == line["bytes"].dump());

    client.go("run_or_pause");
    CHECK(client.output() == Json{"6000"});
    client.send("set_margin", {{"measure", "cycles"}});
    CHECK(client.margin(30)["label"] == client.margin(30)["cycles"].dump());
    CHECK(client.margin(30)["cycles"] > 0);
}

TEST_CASE("a program that does not fit at a chosen level has its bytes and an offer") {
    Client client;
    client.open("a.py", example("games/snake.py"));
    CHECK(client.view("run")["has_program"] == false);
    CHECK(client.margin(14)["bytes"] > 0);
    client.send("follow_banner");
    CHECK(client.state() == "paused at line 2");
    CHECK_THAT(client.banner(), contains("at this level"));
}

TEST_CASE("a program that the optimiser gives up on has its bytes at -O1") {
    std::string text = "x = read()\n";
    for (int i = 0; i < 600; ++i) text += "x = x * 3 + read()\nprint(x)\n";
    Client client(kNoLevelGiven);
    client.open("a.py", text);
    CHECK(is_interpreted(client));
    CHECK(client.view("memory")["size"] > 240);
    CHECK(client.margin(2)["bytes"] > 0);
}

TEST_CASE("the margin switches between cycles and bytes") {
    Client client;
    client.open("a.py", "for i in range(5):\n    print(i)\n");
    client.go("run_or_pause");
    CHECK(client.margin(2)["label"] == "20");
    client.send("set_margin", {{"measure", "bytes"}});
    CHECK(client.margin(2)["label"] == "6");
}

TEST_CASE("a recursion that only -O2 has the stack for says so") {
    Client client({.input = {70}});
    client.open("a.py",
                "def f(n, a, b):\n    if n == 0:\n        return a + b\n"
                "    return f(n - 1, b, a)\nprint(f(read(), 1, 2))\n");
    client.go("run_or_pause");
    CHECK(client.view("run")["status"] == "stack-overflow");
    client.send("follow_banner");
    client.go("run_or_pause");
    CHECK(client.output() == Json{"3"});

    client.open("a.py", "def f(n):\n    f(n)\n    print(n)\nf(1)\n");
    client.go("run_or_pause");
    CHECK(client.view("run")["status"] == "stack-overflow");
    CHECK(client.banner().empty());
}

TEST_CASE("a grade is at the default level whatever the program opened at") {
    Client client(kNoLevelGiven);
    client.open("a.py", example("sierpinski.py"));
    client.send("grade",
                {{"cases", {{"name", "a.toml"}, {"text", "[[case]]\nmax_cycles = 1000\n"}}}});
    CHECK(client.view("grade")["verdict"] == "pass");
    client.run_on("O1");
    client.send("grade",
                {{"cases", {{"name", "a.toml"}, {"text", "[[case]]\nmax_cycles = 1000\n"}}}});
    CHECK(client.view("grade")["verdict"] != "pass");
}

TEST_CASE("an optimised image has its stages and levels and one click steps it as written") {
    const Program program = built(example("sierpinski.py"));
    Client client;
    client.open_image(program);
    CHECK(level_of(client) == "O2");
    CHECK(client.view("memory")["size"] == program.image.floor());
    for (const Json& tab : client.view("tabs")) CHECK(is_blank(tab["why_empty"]));
    CHECK(Client::row_with("name", "-O1", client.view("levels"))["bytes"] == 79);
    CHECK_THAT(client.banner(), contains("image is optimised"));

    client.send("follow_banner");
    CHECK(client.state() == "paused at line 1");

    client.run_on("O1");
    CHECK(client.view("memory")["size"] == 79);
    CHECK_THAT(client.banner(), contains("not the image"));
    client.send("follow_banner");
    CHECK(client.view("memory")["size"] == program.image.floor());
}

TEST_CASE("an image is compiled again with its own options and files") {
    MemoryFiles elsewhere;
    elsewhere.put("lib/twice.inc", "ADD R0, R0\n");
    const ognivo::Options options{
        .level = ognivo::Level::O0, .enabled = {.peephole = true}, .unchecked = true};
    const Program program =
        *driver::build(elsewhere,
                       {SourceFile("a.py", "def twice(x): ...\nprint(twice(12 // read()))\n"),
                        SourceFile("lib/b.asm", "twice:\n.include \"twice.inc\"\nRET\n")},
                       options)
             .program;
    Client client(kNoLevelGiven);
    client.open_image(program);
    CHECK(client.banner().empty());
    CHECK(client.view("run")["options"]["unchecked"] == true);
    CHECK_FALSE(client.view("stage", {{"tab", "assembly"}}).empty());
    CHECK_THAT(client.try_to("step_as_written"), contains("assembly"));
}

TEST_CASE("an image that its source no longer gives still runs and says so") {
    Program program = built("print(1)\n", ognivo::Level::O1);
    const auto [text, remark] =
        GENERATE(std::pair{"print(2)\n", "other bytes"}, std::pair{"print(\n", "finds errors"});
    program.debug.sources[0] = SourceFile("a.py", text);
    Client client;
    client.open_image(program);
    CHECK_THAT(client.banner(), contains(remark));
    client.go("run_or_pause");
    CHECK(client.output() == Json{"1"});
}

TEST_CASE("an image of the first release has stages") {
    Client client;
    client.files.put("a.bin",
                     contents_of(project_path("tests/emulator/fixtures/sums-0.1.0.image")));
    client.files.put("a.dbg", contents_of(project_path("tests/emulator/fixtures/sums-0.1.0.json")));
    client.send("open_image", {{"path", "a.bin"}});
    CHECK_FALSE(client.view("stage", {{"tab", "tree"}}).empty());
    CHECK(client.view("run")["can_interpret"] == true);
}

TEST_CASE("a variable that the optimiser transformed says how") {
    Client client;
    client.open_image(built(example("sierpinski.py")));
    client.toggle_breakpoint(6);
    client.go("run_or_pause");
    const Json y = client.variable("y");
    CHECK(y["text"] == "0");
    CHECK_THAT(y["place"].get<std::string>(), contains(" - 240"));
    CHECK_THAT(client.view("subject", {{"subject", y["subject"]}})["remark"].get<std::string>(),
               contains("optimiser"));
}
