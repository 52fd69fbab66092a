#include <string>

#include "tests/support/files.hpp"
#include "tests/workbench/client.hpp"
#include "workbench/views/output.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

std::string text_of(const Json& line) {
    std::string text;
    for (const Json& span : line["spans"]) text += span["text"].get<std::string>();
    return text;
}

// One of each, as a front end would show them for the cursor on line 2.
Json all_views(const Client& client) {
    Json views;
    for (const char* name :
         {"run", "banner", "value_stack", "problems", "tabs", "graph", "disassembly", "screen",
          "registers", "stack", "variables", "calls", "stops", "levels", "grade"}) {
        views[name] = client.view(name);
    }
    views["memory"] = client.view("memory");
    views["memory"]["cells"] = views["memory"]["cells"].at(0);
    views["margin"] = client.view("margin", {{"file", "a.py"}});
    views["breakpoint"] = client.view("breakpoint", {{"file", "a.py"}, {"line", 2}});
    views["one_line"] = client.view("one_line", {{"line", {{"line", 2}}}});
    views["instruction"] = client.view("instruction", {{"address", views["run"]["pc"]}});
    views["output"] = client.view("output", {{"columns", 20}});
    views["subject"] = client.view("subject", {{"subject", {{"kind", "memory"}, {"index", 239}}}});
    return views;
}

}  // namespace

TEST_CASE("every view of a stopped program is as recorded in both languages") {
    const std::string language = GENERATE("en", "ru");
    Client client;
    client.send("set_language", {{"language", language}});
    client.open("a.py", "def f(n):\n    return 6 // n\nprint(f(read()))\n");
    client.send("set_condition",
                {{"breakpoint", {{"file", "a.py"}, {"line", 2}, {"condition", "n > 0"}}}});
    client.go("run_or_pause");
    client.send("type_input", {{"text", "0"}});

    std::string text;  // A line for each row of a view.
    const Json views = all_views(client);
    for (const auto& [name, view] : views.items()) {
        for (const Json& row : view.is_array() ? view : Json::array({view})) {
            text += name + " " + row.dump() + "\n";
        }
    }
    CHECK(text == golden(project_path("tests/workbench/views." + language + ".txt"), text));
}

TEST_CASE("a session with no program has every view") {
    const Client client;
    const Json views = all_views(client);
    CHECK(views["run"]["has_program"] == false);
    CHECK(views["one_line"].empty());
}

TEST_CASE("the disassembly has a row at PC even inside an instruction") {
    Client client;
    client.open("a.asm", "start: LDI R0, 1\nJMP 1\ncount: .byte 7\n");
    const auto texts = [&] {
        std::string all;
        for (const Json& row : client.view("disassembly")) all += text_of(row["code"]) + '|';
        return all;
    };
    CHECK_THAT(texts(), contains("start:|LDI R0, 1|JMP "));
    CHECK_THAT(texts(), contains("count:|.byte 7|"));
    client.go("step_instruction");
    client.go("step_instruction");
    CHECK_THAT(texts(), contains("start:|.byte 16|NOP|JMP "));
}

TEST_CASE("output is wrapped and of a long one the end is shown") {
    Client client;
    client.open("a.py", "print('семь')\nprint()\nprint('abc')\n");
    client.go("run_or_pause");
    CHECK(client.output(3) == Json{"сем", "ь", "", "abc"});

    client.open("a.py",
                "for i in range(200):\n    for j in range(200):\n        print()\nprint('end')");
    client.go("run_or_pause");
    const Json rows = client.output();
    CHECK(rows.size() <= workbench::kShownOutputBytes);
    CHECK(rows.front() == "(cut short)");
    CHECK(rows.back() == "end");
}

TEST_CASE("a source line is found in the stages that it went through") {
    Client client;
    client.open("a.py", "x = 1\nprint(2 * 4)\n");
    client.send("set_options", {{"options", {{"level", "O1"}}}});
    Json words;
    for (const Json& stage : client.view("one_line", {{"line", {{"line", 2}}}})) {
        std::string all;
        for (const Json& line : stage["lines"])
            all += (line["removed"] ? "-" : "") + text_of(line) + '|';
        words[stage["name"].get<std::string>()] = all;
    }
    CHECK(words["Tokens"] == "print|(|2|*|4|)|NEWLINE|END|");
    CHECK_THAT(words["Folded"].get<std::string>(), contains("-MUL|PUSH 8|"));
    CHECK_THAT(words["Bytes"].get<std::string>(), contains("LDI R0, 8|"));
}

TEST_CASE("text in Windows-1251 reaches the views as its letters") {
    Client client;
    client.files.put("old.inc", "NOP ; \xE4\xE0\n");
    client.open("a.asm", ".include \"old.inc\"\nHLT\n");
    CHECK(client.view("program")["files"].at(1)["source"]["text"] == "NOP ; да\n");
}
