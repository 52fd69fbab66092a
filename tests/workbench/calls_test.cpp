// Calls in progress and their variables, which must be the same wherever a program runs as written.
#include <string>
#include <vector>

#include "tests/workbench/client.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

constexpr const char* kFactorial = R"(def fact(n):
    if n == 0:
        return 1
    r = n
    r = r * fact(n - 1)
    return r
print(fact(3))
)";

const std::vector<std::string> kEngines{"O0", "O1", "interpreter"};

struct AsWritten : Client {
    AsWritten(const std::string& engine, const std::string& text) {
        open("a.py", text);
        run_on(engine);
    }

    /// Leaves no breakpoint behind.
    void run_to(int line, int times = 1) {
        for (int i = 0; i < times; ++i) send("run_to_line", {{"line", {{"line", line}}}});
    }

    [[nodiscard]] std::string calls() const {
        std::string all;
        for (const Json& row : view("calls")) all += row["name"].get<std::string>() + ' ';
        return all;
    }

    void ask(const std::string& command, const std::string& name) {
        send(command, {{"subject", variable(name)["subject"]}});
    }
};

}  // namespace

TEST_CASE("calls show their arguments and choosing one shows its variables") {
    const std::string engine = GENERATE(from_range(kEngines));
    CAPTURE(engine);
    AsWritten client(engine, kFactorial);
    client.run_to(3);
    CHECK(client.calls() == "fact(n=0) fact(n=1) fact(n=2) fact(n=3) top level ");
    CHECK(client.variable("r")["absence"] == "no value");

    client.send("choose_call", {{"row", 2}});
    CHECK(client.view("calls").at(2)["is_chosen"] == true);
    CHECK(client.variable("n")["text"] == "2");
    CHECK(client.variable("r")["text"] == "2");
    CHECK(client.view("margin", {{"file", "a.py"}})["chosen_line"] == 5);
    CHECK(client.line() == 3);

    client.send("choose_call", {{"row", 4}});
    CHECK(client.variable("n").is_null());
    CHECK_FALSE(client.try_to("choose_call", {{"row", 5}}).empty());
    client.go("step_instruction");
    CHECK(client.view("calls").at(0)["is_chosen"] == true);
}

TEST_CASE("stepping out of a call shows its result") {
    const std::string engine = GENERATE(from_range(kEngines));
    CAPTURE(engine);
    AsWritten client(engine, kFactorial);
    client.run_to(3);
    for (const std::string result : {"1", "1", "2", "6"}) {
        client.go("step_out");
        CHECK(client.view("variables")["result"] == "fact returned " + result);
        CHECK(client.notice() == "fact returned " + result);
    }
    CHECK(client.line() == 7);
    client.go("step_instruction");
    CHECK(is_blank(client.view("variables")["result"]));
}

TEST_CASE("a result of any kind is shown also after stepping over the return") {
    const auto [value, shown] =
        GENERATE(std::pair{"n > 1", "True"}, std::pair{"n, n + 1", "(2, 3)"},
                 std::pair{"'ab' if n else 'c'", "\"ab\""});
    const std::string engine = GENERATE(from_range(kEngines));
    CAPTURE(engine);
    AsWritten client(engine, std::string("def f(n):\n    return ") + value + "\nx = f(2)\ny = 0\n");
    client.run_to(2);
    client.go("step_over");
    CHECK(client.line() == 4);
    CHECK(client.view("variables")["result"] == std::string("f returned ") + shown);
}

TEST_CASE("a watchpoint follows one call's variable through recursion") {
    const std::string engine = GENERATE(from_range(kEngines));
    CAPTURE(engine);
    AsWritten client(engine, kFactorial);
    client.run_to(5, 2);
    REQUIRE(client.variable("r")["text"] == "2");
    client.send("choose_call", {{"row", 1}});
    client.ask("toggle_watchpoint", "r");
    CHECK(client.variable("r")["is_watched"] == true);
    CHECK(client.view("stops")["rows"].at(0)["text"] == "r changes in call 1 of fact");
    client.send("choose_call", {{"row", 0}});
    CHECK(client.variable("r")["is_watched"] == false);

    client.go("run_or_pause");
    CHECK(client.notice() == "r changed from 3 to 6");
    CHECK(client.calls() == "fact(n=3) top level ");
    client.go("run_back");
    CHECK(client.notice() == "r is now 3");
    CHECK(client.calls() == "fact(n=3) top level ");
}

TEST_CASE("a watchpoint in a function that does not recurse is for each call") {
    const std::string engine = GENERATE(from_range(kEngines));
    CAPTURE(engine);
    AsWritten client(engine, "def f(n):\n    m = n\n    print(m)\nf(1)\nf(1)\n");
    client.run_to(3);
    client.ask("toggle_watchpoint", "m");
    client.go("run_or_pause");
    CHECK(client.notice() == "m is now 1");
}

TEST_CASE("who wrote this follows one call's variable through recursion") {
    const std::string engine = GENERATE(from_range(kEngines));
    CAPTURE(engine);
    AsWritten client(engine, kFactorial);
    client.run_to(6, 3);
    REQUIRE(client.calls() == "fact(n=3) top level ");
    for (const int line : {5, 4}) {
        client.ask("find_writer", "r");
        CHECK(client.line() == line);
        CHECK(client.calls() == "fact(n=3) top level ");
    }

    client.run_to(3);
    client.send("choose_call", {{"row", 2}});
    client.ask("find_writer", "r");
    CHECK(client.line() == 4);
    CHECK(client.calls() == "fact(n=2) fact(n=3) top level ");

    // A parameter is written by the call.
    client.ask("find_writer", "n");
    CHECK(client.line() == 5);
    CHECK(client.calls() == "fact(n=3) top level ");
}

TEST_CASE("a caller's variable can be changed and its table is seen as it is now") {
    const std::string engine = GENERATE(from_range(kEngines));
    CAPTURE(engine);
    AsWritten client(engine,
                     "def g(t):\n    t[0] = 9\n    print(t[0])\n"
                     "def f(n):\n    a = [n, n]\n    g(a)\n    print(n)\nf(read())\n");
    client.go("step_over");
    client.send("type_input", {{"text", "1"}});
    client.go("run_back");
    client.run_to(3);
    client.send("choose_call", {{"row", 1}});
    CHECK(client.variable("a")["text"] == "[9, 1]");
    client.send("set_value", {{"subject", client.variable("n")["subject"]}, {"text", "5"}});
    CHECK(client.variable("n")["text"] == "5");
    client.ask("find_writer", "n");
    CHECK(client.notice() == "you edited n here");
    client.go("run_or_pause");
    CHECK(client.output() == Json{"9", "5"});
}

TEST_CASE("no variable is optimised out at any instruction") {
    const std::string engine = GENERATE(from_range(kEngines));
    CAPTURE(engine);
    AsWritten client(
        engine,
        "def f(n, unused):\n    if n > 1:\n        dead = n * n\n    if n:\n        f(n - 1, 0)\n"
        "N = 2\nnever = [1, 2]\nf(N, 7)\n");
    while (client.view("run")["can_go_on"]) {
        const Json rows = client.view("variables")["rows"];
        for (const Json& row : rows) REQUIRE(row["absence"] != "optimised out");
        client.go("step_instruction");
    }
    client.go("reset");
    client.run_to(4);
    CHECK(client.variable("dead")["text"] == "4");
    CHECK(client.variable("unused")["text"] == "7");
    client.run_to(4);
    CHECK(client.variable("dead")["absence"] == "no value");
}

TEST_CASE("a step marks the variables that it changed") {
    const std::string engine = GENERATE(from_range(kEngines));
    CAPTURE(engine);
    AsWritten client(engine, "a = [0, 0]\nx = 1\ny = 2\na[1] = x\nprint(a[1], y)\n");
    client.run_to(3);
    client.go("step_over");
    CHECK(client.variable("y")["has_changed"] == true);
    CHECK(client.variable("x")["has_changed"] == false);
    client.go("step_over");
    CHECK(client.variable("a")["has_changed"] == true);
    CHECK(client.variable("a[1]")["has_changed"] == true);
    CHECK(client.variable("a[0]")["has_changed"] == false);
}

TEST_CASE("nobody wrote a text that never changes") {
    const std::string engine = GENERATE(from_range(kEngines));
    AsWritten client(engine, "x = 1\nx = 2\ns = 'ab'\nprint(s[x - 1])\n");
    client.run_to(4);
    client.ask("find_writer", "s");
    CHECK_THAT(client.notice(), contains("no instruction wrote it"));
}

TEST_CASE("a call that was chosen in a program with errors goes with its run") {
    AsWritten client("O0", "def f():\n    assert 0\nf()\n");
    client.go("run_or_pause");
    client.send("edit", {{"sources", {{{"name", "a.py"}, {"text", "("}}}}});
    client.send("choose_call", {{"row", 1}});
    client.go("run_or_pause");
    CHECK(client.view("calls").at(0)["is_chosen"] == true);
}

TEST_CASE("a step that leaves several calls shows the last one's result") {
    const std::string engine = GENERATE(from_range(kEngines));
    AsWritten client(engine,
                     "def f(n):\n    if n == 0:\n        return 1\n    return 2 * f(n - 1)\nx = "
                     "f(3)\nprint(x)\n");
    client.run_to(3);
    client.toggle_breakpoint(6);
    client.go("step_over");
    CHECK(client.view("variables")["result"] == "f returned 8");
}

TEST_CASE("a watchpoint on a caller's variable stops only when that changes") {
    const std::string engine = GENERATE(from_range(kEngines));
    CAPTURE(engine);
    AsWritten client(
        engine, "def g():\n    print(1)\ndef f(a):\n    g()\n    print(a)\n    a += 1\nf(4)\n");
    client.run_to(2);
    client.send("choose_call", {{"row", 1}});
    client.ask("toggle_watchpoint", "a");
    client.go("run_or_pause");
    CHECK(client.notice() == "a changed from 4 to 5");
}

TEST_CASE("a change to a caller's variable in a recursion is refused or has its effect") {
    const std::string engine = GENERATE(from_range(kEngines));
    AsWritten client(
        engine, "def f(n):\n    t = n + 10\n    if n > 0:\n        f(n - 1)\n    print(t)\nf(1)\n");
    client.run_to(2, 2);
    client.send("choose_call", {{"row", 1}});
    const bool is_changed =
        client.try_to("set_value", {{"subject", client.variable("t")["subject"]}, {"text", "77"}})
            .empty();
    CHECK(is_changed == (engine == "interpreter"));
    client.go("run_or_pause");
    CHECK(client.output() == Json{"10", is_changed ? "77" : "11"});
}

TEST_CASE("a change to a constant is refused or has its effect") {
    const std::string engine = GENERATE(from_range(kEngines));
    AsWritten client(engine, "speed = 2\nprint(1)\nprint(speed)\n");
    client.run_to(2);
    const std::string refusal = client.try_to(
        "set_value", {{"subject", client.variable("speed")["subject"]}, {"text", "7"}});
    client.go("run_or_pause");
    CHECK(client.output() == Json{"1", engine == "O1" ? "2" : "7"});
    if (engine == "O1") CHECK_THAT(refusal, contains("change it in the source"));
}

TEST_CASE("a test of a value in optimised code did not write it") {
    AsWritten client("O2", "x = read()\nif x:\n    print(x)\n");
    client.toggle_breakpoint(3);
    client.go("run_or_pause");
    client.send("type_input", {{"text", "1"}});
    client.ask("find_writer", "x");
    CHECK(client.line() == 1);
}
