// Where a breakpoint goes, and what a hollow one says.
#include <string>
#include <vector>

#include "tests/workbench/client.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

constexpr const char* kBlocks = R"(x = read()
def f(n):
    """What it does."""

    return n + 1

def unused():
    print(0)
if x:
    # Why.
    print(f(x),
          x)
    # Afterwards.

else:
    pass
print(1)
)";

int line_for(const Client& client, int asked, const std::string& file = "a.py") {
    return client.view("breakpoint", {{"file", file}, {"line", asked}})["line"];
}

}  // namespace

TEST_CASE("a breakpoint stays in its function and its branch at every level") {
    Client client;
    client.open("a.py", kBlocks);
    client.run_on(GENERATE("O0", "O1", "O2", "Os", "interpreter"));
    const std::vector<int> expected{1, 5, 3, 5, 5, 6, 8, 8, 9, 11, 11, 11, 13, 14, 15, 16, 17, 18};
    std::vector<int> found;
    for (int line = 1; line <= 18; ++line) found.push_back(line_for(client, line));
    CHECK(found == expected);
}

TEST_CASE("a breakpoint that cannot stop is hollow and says why") {
    Client client;
    client.open("a.py", kBlocks);
    client.run_on(GENERATE("O0", "O2", "interpreter"));
    for (const auto& [line, why] :
         {std::pair{3, "nothing to do"}, std::pair{6, "no statement"},
          std::pair{8, "Nothing calls"}, std::pair{16, "nothing to do"}}) {
        client.toggle_breakpoint(line);
        CHECK(client.margin(line)["is_hollow"] == true);
        CHECK_THAT(client.margin(line)["remark"].get<std::string>(), contains(why));
    }
    client.go("run_or_pause");
    client.send("type_input", {{"text", "0"}});
    CHECK(client.state() == "halted");

    client.go("reset");
    client.send("run_to_line", {{"line", {{"line", 6}}}});
    CHECK_THAT(client.notice(), contains("no statement"));
    CHECK(client.line() == 1);
}

TEST_CASE("a line that the optimiser dropped is hollow until it is stepped as written") {
    Client client;
    client.open("a.py", "x = read()\nif x:\n    unused = x + 1\nprint(x)\n");
    client.run_on("O2");
    client.toggle_breakpoint(3);
    CHECK_THAT(client.margin(3)["remark"].get<std::string>(), contains("optimiser"));
    client.run_on("interpreter");
    CHECK(client.margin(3)["is_hollow"] == false);
}

TEST_CASE("a breakpoint on the first line stops before it") {
    Client client;
    client.open("a.py", "print(1)\nprint(2)\n");
    client.run_on(GENERATE("O0", "O1", "O2", "interpreter"));
    client.toggle_breakpoint(1);
    for (int run = 0; run < 2; ++run) {
        client.go("run_or_pause");
        CHECK(client.state() == "breakpoint at line 1");
        CHECK(client.output().empty());
        client.go("run_or_pause");
        CHECK(client.state() == "halted");
    }
}

TEST_CASE("a breakpoint on a first line that reads stops before it asks") {
    Client client;
    client.open("a.py", "x = read()\nprint(x)\n");
    client.run_on(GENERATE("O0", "O1", "O2", "interpreter"));
    client.toggle_breakpoint(1);
    client.go("run_or_pause");
    CHECK(client.state() == "breakpoint at line 1");
}

TEST_CASE("a breakpoint on a header that tests nothing stops on the way into its block") {
    Client client;
    client.open(
        "a.py",
        "def main():\n    x: i16\n    while True:\n        x = -1\n        break\nmain()\n");
    CHECK(line_for(client, 1) == 4);
    CHECK(line_for(client, 3) == 4);
}

TEST_CASE("in assembly a breakpoint on a label or a comment goes to its instruction") {
    Client client;
    client.open("a.asm", "CALL f\n\nHLT\n\n; Does nothing.\nf:\n    RET\ndata:\n    .byte 1\n");
    std::vector<int> found;
    for (int line = 1; line <= 9; ++line) found.push_back(line_for(client, line, "a.asm"));
    CHECK(found == std::vector{1, 3, 3, 4, 7, 7, 7, 8, 9});
    client.toggle_breakpoint(9, "a.asm");
    CHECK(client.margin(9, "a.asm")["remark"] == "No instruction starts on this line.");
}
