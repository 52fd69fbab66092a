// The session on the interpreter. What it shares with the machine is in calls_test.cpp.
#include <string>
#include <vector>

#include "tests/support/files.hpp"
#include "tests/workbench/client.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

struct Interpreting : Client {
    explicit Interpreting(const std::string& text) {
        open("a.py", text);
        run_on("interpreter");
    }
};

}  // namespace

TEST_CASE("the interpreter has a stack of values in place of the machine") {
    Interpreting client("x: i16 = -300\nx *= 2\n");
    client.go("step_over");
    client.go("step_instruction");
    client.go("step_instruction");
    const Json stack = client.view("value_stack");
    CHECK(stack["values"] == Json{"2", "-300"});
    CHECK_THAT(stack["next"].get<std::string>(), contains("MUL"));

    const Json run = client.view("run");
    CHECK(run["position"] == "step 4 of 4");
    CHECK_THAT(client.view("stage", {{"tab", "ir"}}).at(run["ir_row"].get<int>()).dump(),
               contains("MUL"));
    CHECK(client.view("registers")["registers"].empty());
    CHECK(client.view("memory")["cells"].empty());
    CHECK(client.view("stack").empty());
    CHECK(client.view("disassembly").empty());
    CHECK(is_blank(client.view("instruction", {{"address", 0}})["summary"]));
    CHECK_FALSE(client.try_to("find_writer", {{"subject", {{"kind", "register"}}}}).empty());
    CHECK_FALSE(client.try_to("run_to_address", {{"address", 0}}).empty());
}

TEST_CASE("snake is played and wound back on the interpreter") {
    Interpreting client(contents_of(project_path("programs/games/snake.py")));
    CHECK(client.view("run")["reads_keys"] == true);
    client.toggle_breakpoint(28);
    std::vector<Json> screens;
    for (const int keys : {0, 2, 2, 8}) {
        client.send("set_keys", {{"held", keys}});
        client.go("run_or_pause");
        screens.push_back(client.view("screen")["rows"]);
    }
    CHECK(client.state() == "breakpoint at line 28");
    CHECK(client.variable("x")["text"] == "2");
    CHECK(client.variable("y")["text"] == "2");

    client.send("set_keys", {{"held", 0}});
    for (int frame = 2; frame >= 0; --frame) {
        client.go("run_back");
        CHECK(client.view("screen")["rows"] == screens[frame]);
    }
    for (int frame = 1; frame <= 3; ++frame) {
        client.go("run_or_pause");
        CHECK(client.view("screen")["rows"] == screens[frame]);
    }
}

TEST_CASE("the interpreter's pixels are traced and flipped and watched") {
    Interpreting client("plot(1, 2)\nplot(2, 2)\nscreen[2] |= 1\nplot(1, 2)\nprint(pixel(0, 0))\n");
    const auto pixel = [](int x, int y) {
        return Json{{"subject", {{"kind", "pixel"}, {"index", y}, {"item", x}}}};
    };
    for (const auto& [x, line] : {std::pair{1, 1}, std::pair{2, 2}, std::pair{7, 3}}) {
        client.go("run_or_pause");
        client.send("find_writer", pixel(x, 2));
        CHECK(client.line() == line);
    }
    client.send("flip", pixel(0, 0));
    client.go("run_or_pause");
    CHECK(client.output() == Json{"1"});
    client.send("find_writer", pixel(0, 0));
    CHECK(client.notice() == "you edited this pixel here");

    client.go("reset");
    client.send("toggle_watchpoint", pixel(0, 2));
    client.go("run_or_pause");
    CHECK(client.notice() == "[0xF2] changed from 0 to 64");
}

TEST_CASE("the interpreter has conditions and input and faults and the note on wraps") {
    Interpreting client(
        "t = 0\nfor i in range(3):\n    t += read()\nprint(t)\nprint(1 // (i - 2))\n");
    const auto stop_if = [&](const std::string& condition) {
        client.send("set_condition",
                    {{"breakpoint", {{"file", "a.py"}, {"line", 3}, {"condition", condition}}}});
    };
    stop_if("R0 == 1");
    client.go("run_or_pause");
    CHECK_THAT(client.notice(), contains("there is no 'R0' here"));
    stop_if("i == 2 and screen[0] == 0");
    client.go("run_or_pause");
    CHECK(client.state() == "waiting for input");
    client.send("type_input", {{"text", "200 100 1"}});
    CHECK(client.variable("t")["text"] == "44");

    client.go("run_or_pause");
    CHECK(client.state() == "trap at line 5");
    const Json problems = client.view("problems");
    CHECK(problems.at(0)["heading"] == "line 5: trap: division by zero");
    CHECK(problems.at(1)["severity"] == "note");
}

TEST_CASE("a watchpoint sees every item of a list that the machine could not hold") {
    Interpreting client(
        "a = [0] * 250\nb = [a, [0] * 250, [0] * 250, [0] * 250, [0] * 250]\nb[4][249] = 7\n");
    client.send("run_to_line", {{"line", {{"line", 3}}}});
    client.send("toggle_watchpoint", {{"subject", client.variable("b")["subject"]}});
    client.go("run_or_pause");
    CHECK(client.notice() == "b[4][249] changed from 0 to 7");
}

TEST_CASE("a watchpoint on the interpreter sees an assignment whole") {
    Interpreting client("p = (1, 2)\nfor i in range(2):\n    p = (p[1], p[0])\n");
    client.go("step_over");
    client.send("toggle_watchpoint", {{"subject", client.variable("p")["subject"]}});
    client.go("run_or_pause");
    CHECK(client.notice() == "p changed from (1, 2) to (2, 1)");
}

TEST_CASE("editing a comment or a space keeps the interpreter's place") {
    Interpreting client("x = 1\ny = 2\n");
    client.go("step_over");
    client.send("edit", {{"sources", {{{"name", "a.py"}, {"text", "x =  1  # why\ny = 2\n"}}}}});
    CHECK(client.state() == "paused at line 2");
}

TEST_CASE("an empty program and an endless recursion end on the interpreter") {
    Interpreting empty("# nothing\n");
    empty.go("run_or_pause");
    CHECK(empty.state() == "halted");

    Interpreting endless("def f(n):\n    f(n + 1)\nf(0)\n");
    endless.go("run_or_pause");
    CHECK(endless.state() == "stack overflow at line 2");
    CHECK(endless.view("calls").size() == 1001);
}

TEST_CASE("going back with a large table watched is done in many slices") {
    Interpreting client("a = [0] * 250\nfor i in range(250):\n    a[i] = 1\nprint(0)\n");
    client.send("run_to_line", {{"line", {{"line", 4}}}});
    client.send("toggle_watchpoint", {{"subject", client.variable("a")["subject"]}});
    client.session.execute(workbench::command::Go{workbench::Motion::RunBack});
    CHECK(client.state() == "running backwards");
    client.send("set_keys");
    CHECK(client.notice() == "a[249] changed from 0 to 1");
}

TEST_CASE("stops that need the machine say so on the interpreter") {
    Interpreting client("print(1)\n");
    client.send("toggle_address_breakpoint", {{"address", 2}});
    CHECK(client.view("stops")["rows"].at(0)["text"] == "address 0x02 (only on the machine)");
}
