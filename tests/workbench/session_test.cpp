#include <string>
#include <vector>

#include "common/debug_file.hpp"
#include "ognivo/compiler.hpp"
#include "tests/support/files.hpp"
#include "tests/workbench/client.hpp"
#include "workbench/views/run.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

constexpr const char* kSum = R"(total = 0
for i in range(read()):
    total += i

print(total)
)";

constexpr const char* kSumCases = R"([[case]]
name = "up to four"
input = [4]
output = "10\n"
)";

Json source(const std::string& name, const std::string& text) {
    return {{"name", name}, {"text", text}};
}

}  // namespace

TEST_CASE("a program is edited and debugged and graded through JSON alone") {
    Client client;
    client.open("sum.py", "total = 0\nprint(totl)\n");
    CHECK(client.state() == "1 error");
    const Json problem = client.view("problems").at(0);
    CHECK(problem["span"] == Json{{"file", 0}, {"line", 2}, {"offset", 6}, {"length", 4}});
    CHECK_THAT(problem["detail"].get<std::string>(), contains("'total'"));
    client.go("run_or_pause");
    CHECK(client.view("run")["notice"] == "the program cannot run until its errors are fixed");

    client.send("edit", {{"sources", {source("sum.py", kSum)}}});
    CHECK(client.state() == "paused at line 1");
    CHECK(client.view("problems").empty());

    client.send("toggle_breakpoint", {{"file", "sum.py"}, {"line", 5}});
    CHECK(client.view("stops")["rows"].at(0)["text"] == "line 5");
    client.send("set_condition",
                {{"breakpoint", {{"file", "sum.py"}, {"line", 3}, {"condition", "i == 2"}}}});
    client.go("run_or_pause");
    CHECK(client.state() == "waiting for input");
    client.send("type_input", {{"text", "4"}});
    CHECK(client.state() == "breakpoint at line 3");
    CHECK(client.variable("total")["text"] == "1");

    client.go("step_over");
    CHECK(client.variable("total")["text"] == "3");
    client.go("step_line_back");
    CHECK(client.view("run")["line"]["line"] == 3);
    CHECK(client.variable("total")["text"] == "1");

    client.go("run_or_pause");
    CHECK(client.state() == "breakpoint at line 5");
    client.go("run_or_pause");
    CHECK(client.view("run")["status"] == "halted");
    CHECK(client.output() == Json{"6"});

    client.send("grade", {{"cases", source("sum.toml", kSumCases)}});
    const Json failed = client.view("grade");
    CHECK(failed["verdict"] == "fail");
    CHECK(failed["checks"].at(0)["name"] == "up to four");
    CHECK_THAT(failed["checks"].at(0)["failure"].get<std::string>(), contains("10"));

    std::string mended = kSum;
    mended.replace(mended.find("read()"), 6, "read() + 1");
    client.send("edit", {{"sources", {source("sum.py", mended)}}});
    CHECK(client.view("grade")["verdict"].get<std::string>().empty());
    client.send("grade", {{"cases", source("sum.toml", kSumCases)}});
    CHECK(client.view("grade")["verdict"] == "pass");
}

TEST_CASE("includes and linked files and images come from the host's files") {
    Client client;
    client.files.put("lib/twice.inc", "ADD R0, R0\n");
    client.files.put("lib/twice.asm", "twice: .include \"twice.inc\"\nRET\n");
    client.files.put("main.py", "print('what was saved')\n");
    const std::string main = "def twice(a): ...\nprint(twice(5))\n";
    const std::string cases = "link = ['lib/twice.asm']\n[[case]]\noutput = \"10\\n\"\n";

    client.open("main.py", main);
    client.send("grade", {{"cases", source("main.toml", cases)}});
    CHECK(client.view("grade")["verdict"] == "pass");

    // The session's text of a linked file counts, and that file is linked once.
    client.send("edit",
                {{"sources", {source("main.py", main), source("lib/twice.asm", "twice: RET")}}});
    client.send("grade", {{"cases", source("main.toml", cases)}});
    CHECK(client.view("grade")["verdict"] == "fail");

    client.send("grade", {{"cases", source("main.toml", "[[case]]\ninput = [256]\n")}});
    CHECK_THAT(client.view("grade")["error"].get<std::string>(), contains("main.toml:2:"));

    const Program program = *ognivo::compile({SourceFile("a.py", "print(7)")}, {}).program;
    client.files.put("a.bin", to_file_contents(program.image));
    client.files.put("a.dbg", to_debug_file(program));
    CHECK_THAT(client.try_to("open_image", {{"path", "b.bin"}}), contains("b.bin"));
    CHECK(client.view("program")["files"].at(0)["source"]["name"] == "main.py");
    client.send("open_image", {{"path", "a.bin"}});
    CHECK(client.view("program")["files"].at(0)["source"] == source("a.py", "print(7)"));
    client.go("run_or_pause");
    CHECK(client.output() == Json{"7"});
}

TEST_CASE("whatever the session builds it also grades") {
    Client client;
    client.files.put("up.inc", "LDI R0, 7\nST R0, [OUT]\n");
    client.open(GENERATE("sub/a.asm", "/sub/../sub/a.asm"), ".include \"../up.inc\"\nHLT\n");
    client.files.put("/up.inc", "LDI R0, 7\nST R0, [OUT]\n");
    client.send("reload");
    client.send("grade", {{"cases", source("a.toml", "[[case]]\noutput = \"7\\n\"\n")}});
    CHECK(client.view("grade")["verdict"] == "pass");
}

TEST_CASE("a grade and the allocator's reasons follow a change of language") {
    Client client;
    client.open("line.py", contents_of(project_path("programs/line.py")));
    client.send("set_options", {{"options", {{"level", "O2"}}}});
    client.send("grade", {{"cases", source("a.toml", "[[case]]\noutput = \"\"\n")}});
    const auto allocation = [&] { return client.view("stage", {{"tab", "allocation"}}).dump(); };
    CHECK(client.view("grade")["checks"].at(0)["name"] == "case 1");
    CHECK_THAT(allocation(), contains("spilled, as"));

    client.send("set_language", {{"language", "ru"}});
    CHECK(client.view("grade")["checks"].at(0)["name"] == "тест 1");
    CHECK_THAT(client.view("grade")["checks"].at(0)["failure"].get<std::string>(),
               contains("ввод"));
    CHECK_THAT(allocation(), contains("в памяти, потому что"));
}

TEST_CASE("a command waits for the build that the host has not done yet") {
    const MemoryFiles files;
    std::vector<workbench::Work> queue;
    workbench::Session session(
        {.files = &files,
         .start_work = [&](const workbench::Work& work) { queue.push_back(work); }},
        {.options = {.level = ognivo::Level::O0}});
    session.execute(workbench::command::Open{{SourceFile("a.py", "x = 1\nprint(x)\n")}});
    session.execute(workbench::command::ToggleBreakpoint{"a.py", 2});
    session.execute(workbench::command::Go{workbench::Motion::RunOrPause});
    CHECK(!session.tick({}));
    CHECK(run_view(session).state == "building");
    CHECK(session.awaits_work());

    queue.at(0)();
    CHECK(session.tick({}));
    CHECK(run_view(session).state == "breakpoint at line 2");
}

TEST_CASE("a value is changed and watched and traced") {
    Client client;
    client.open("a.py", "x = 1\nx = x + 1\nplot(x, 3)\n");
    client.go("step_over");
    const Json x = client.variable("x")["subject"];
    CHECK_THAT(client.try_to("set_value", {{"subject", x}, {"text", "300"}}), contains("0 to 255"));
    client.send("set_value", {{"subject", x}, {"text", "0x04"}});
    client.send("toggle_watchpoint", {{"subject", x}});
    client.go("run_or_pause");
    CHECK(client.view("run")["notice"] == "x changed from 4 to 5");

    client.send("remove_stop", {{"row", 0}});
    client.go("run_or_pause");
    CHECK(client.view("screen")["rows"][3] == 0b0000'0100);
    const Json pixel{{"kind", "pixel"}, {"index", 3}, {"item", 5}};
    client.send("find_writer", {{"subject", pixel}});
    CHECK(client.state() == "paused at line 3");
    client.send("flip", {{"subject", pixel}});
    CHECK(client.view("subject", {{"subject", pixel}})["summary"] == "pixel(5, 3) = 1");

    client.send("find_writer", {{"subject", {{"kind", "memory"}, {"index", 200}}}});
    REQUIRE(!client.view("run")["notice"].get<std::string>().empty());
    client.open("b.py", "");
    CHECK(client.view("run")["notice"].get<std::string>().empty());
}

TEST_CASE("a table has a row of its own and one for each item") {
    Client client;
    client.open("a.py", "t = [(1, 'a'), (3, 'b')]\nd: i8 = -5\nt[0] = (2, 'c')\nframe(0)\n");
    client.send("toggle_breakpoint", {{"file", "a.py"}, {"line", 4}});
    client.go("run_or_pause");
    const Json view = client.view("variables");
    std::vector<std::string> rows;
    for (const Json& row : view["rows"]) {
        rows.push_back(row["name"].get<std::string>() + " " + row["text"].get<std::string>());
    }
    CHECK(rows == std::vector<std::string>{"t [(2, 'c'), (3, 'b')]", "d -5", "t[0][0] 2",
                                           "t[0][1] 'c'", "t[1][0] 3", "t[1][1] 'b'"});
    const auto value_on = [&](int line) -> Json {
        return client.view("hover", {{"file", "a.py"}, {"line", line}, {"offset", 0}})["value"];
    };
    CHECK(value_on(1) == "t = [(2, 'c'), (3, 'b')]");
    CHECK(value_on(2) == "d = -5 = -0x05 = -0b00000101");

    const Json whole = client.view("subject", {{"subject", client.variable("t")["subject"]}});
    CHECK((whole["can_watch"] == true && whole["can_set"] == false && whole["can_trace"] == false));
}

TEST_CASE("each kind of value is typed as it is shown") {
    Client client;
    client.open("a.py",
                "w: i16 = read() - read()\nsmall: u16 = read()\nyes = w < 0\nc = chr(read())\n");
    client.send("type_input", {{"text", "1 6 7 97"}});
    client.go("run_or_pause");
    const auto after_typing = [&](const std::string& name, const std::string& text) {
        const std::string refusal = client.try_to(
            "set_value", {{"subject", client.variable(name)["subject"]}, {"text", text}});
        return refusal.empty() ? client.variable(name)["text"].get<std::string>() : refusal;
    };
    CHECK(after_typing("w", "-0xC8") == "-200");
    CHECK(after_typing("w", "40000") == "write a number from -32768 to 32767");
    CHECK(after_typing("small", "1000") == "the compiler left room here only for 0 to 255");
    CHECK(after_typing("yes", " False ") == "False");
    CHECK(after_typing("yes", "2") == "write True or False");
    CHECK(after_typing("c", R"('\n')") == R"('\n')");
    CHECK(after_typing("c", R"("z")") == "'z'");
    CHECK_THAT(after_typing("c", "'я'"), contains("one ASCII character"));
}

TEST_CASE("a condition that an edit has made wrong stops and says why") {
    Client client;
    client.open("a.py", "x = 1\nprint(x)\n");
    const auto stop_if = [&](const char* condition) {
        return client.try_to(
            "set_condition",
            {{"breakpoint", {{"file", "a.py"}, {"line", 2}, {"condition", condition}}}});
    };
    CHECK_THAT(stop_if("y == 9"), contains("'y'"));
    CHECK(client.view("stops")["rows"].empty());
    CHECK(stop_if("x == 9").empty());
    client.send("edit", {{"sources", {source("a.py", "y = 1\nprint(y)\n")}}});
    client.go("run_or_pause");
    CHECK(client.state() == "breakpoint at line 2");
    CHECK_THAT(client.view("run")["notice"].get<std::string>(), contains("'x'"));
}

TEST_CASE("a malformed or impossible command is refused and changes nothing") {
    Client client;
    client.open("a.py", "a = [1, 2]\nprint(a[read()])\n");
    const Json before = client.view("run");
    const std::string request = GENERATE(
        as<std::string>{}, "", "[]", "7", R"({"command": 1})", R"({"command": "dance"})",
        R"({"command": "go", "motion": "sideways"})", R"({"command": "go", "moton": "reset"})",
        R"({"command": "edit"})", R"({"command": "edit", "sources": [{"name": "a.py"}]})",
        R"({"command": "seek", "cycle": -1})", R"({"command": "seek", "cycle": 1.5})",
        R"({"command": "set_speed", "speed": 20})", R"({"command": "set_keys", "held": 256})",
        R"({"command": "run_to_address", "address": 4294967296})",
        R"({"command": "toggle_address_breakpoint", "address": -1})",
        R"({"command": "toggle_breakpoint", "file": "a.py", "line": -4})",
        R"({"command": "remove_stop", "row": 0})", R"({"command": "type_input", "text": "1 x"})",
        R"({"command": "flip", "subject": {"kind": "flag", "index": 3}})",
        R"({"command": "flip", "subject": {"kind": "register"}})",
        R"({"command": "find_writer", "subject": {"kind": "pc"}})",
        R"({"command": "find_writer", "subject": {"kind": "variable", "item": 2}})",
        R"({"command": "toggle_watchpoint", "subject": {"kind": "variable", "index": 9}})",
        R"({"command": "set_value", "text": "1", "subject": {"kind": "memory", "index": 255}})",
        R"({"command": "go", "motion": )" + std::string(100'000, '[') + std::string(100'000, ']') +
            "}");
    CAPTURE(request.substr(0, 100));
    CHECK(Json::parse(execute_json(client.session, request)).contains("error"));
    CHECK(Json::parse(view_json(client.session, request)).contains("error"));
    CHECK(client.view("run") == before);
}
