#include "workbench/views/output.hpp"

#include "tests/support/catch.hpp"
#include "tests/workbench/client.hpp"

using namespace iskra::test;
using iskra::workbench::OutputRow;

namespace {

using OutputRows = std::vector<OutputRow>;

OutputRows rows_after_typing(Client& client, const std::string& numbers, int columns = 80) {
    client.send("type_input", {{"text", numbers}});
    return output_view(client.session, columns).rows;
}

}  // namespace

TEST_CASE("input is echoed where it was read and goes when the run goes back") {
    Client client;
    client.open("a.py", "print('a? ', end='')\na = read()\nb = read()\nprint(a + b)\n");
    client.go("run_or_pause");
    CHECK(rows_after_typing(client, "4") == OutputRows{{"a? ", "4"}});
    const OutputRows whole{{"a? ", "4"}, {"", "16"}, {"20", ""}};
    CHECK(rows_after_typing(client, "0x10 99") == whole);  // The 99 is never read.

    client.send("toggle_breakpoint", {{"file", "a.py"}, {"line", 3}});
    client.go("run_back");
    CHECK(output_view(client.session, 80).rows == OutputRows{{"a? ", "4"}});
    client.go("run_or_pause");
    CHECK(output_view(client.session, 80).rows == whole);
    client.go("reset");
    CHECK(output_view(client.session, 80).rows.empty());
}

TEST_CASE("an echo that does not fit after its prompt takes the next row") {
    Client client;
    client.open("a.py", "print('n: ', end='')\nprint(read())\n");
    client.go("run_or_pause");
    CHECK(rows_after_typing(client, "100", 5) == OutputRows{{"n: ", ""}, {"", "100"}, {"100", ""}});
}

TEST_CASE("of much input only the end is echoed with the output that followed it") {
    Client client;
    client.open("a.py", "while True:\n    print(read() + 1)\n");
    client.go("run_or_pause");
    std::string numbers = "1 2 3";
    for (std::size_t i = 1; i < iskra::workbench::kShownInputNumbers; ++i) numbers += " 7";
    const OutputRows rows = rows_after_typing(client, numbers);
    REQUIRE(rows.size() == 2 + 2 * iskra::workbench::kShownInputNumbers);
    CHECK(OutputRows(rows.begin(), rows.begin() + 4) ==
          OutputRows{{"(cut short)", ""}, {"3", ""}, {"", "3"}, {"4", ""}});
    CHECK(rows.back() == OutputRow{"8", ""});
}
