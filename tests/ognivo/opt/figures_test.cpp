// The optimiser's results on the example programs. `build/benchmarks/quality` prints them; when one
// improves, lower it here and in docs/optimiser.md.
#include "tests/support/figures.hpp"

#include <string>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace iskra::test {
namespace {

using ognivo::Level;

struct Record {
    std::string program;
    Figures o2;
    Figures os;
};

void check_no_worse(const Figures& figures, const Figures& record) {
    CHECK(figures.bytes <= record.bytes);
    CHECK(figures.cycles <= record.cycles);
}

TEST_CASE("no figure is worse than its record and O2 never loses to O1") {
    const Record record = GENERATE(values<Record>({
        {"bubble_sort", {54, 1472}, {50, 1525}},
        {"collatz", {58, 922}, {40, 1437}},
        {"digits", {20, 246}, {20, 246}},
        {"fib_recursive", {37, 3066}, {25, 6249}},
        {"fibonacci", {19, 232}, {14, 389}},
        {"gcd", {21, 352}, {21, 352}},
        {"line", {145, 1132}, {125, 1565}},
        {"multiply", {18, 137}, {15, 1479}},
        {"popcount", {14, 120}, {13, 144}},
        {"rectangle", {64, 867}, {52, 1186}},
        {"sierpinski", {23, 515}, {23, 515}},
        {"sieve", {105, 2758}, {104, 3325}},
        {"games/life", {163, 366849}, {154, 395409}},
        {"games/pong", {187, 5734}, {156, 7485}},
        {"games/scroll", {107, 19652}, {87, 23569}},
        {"games/snake", {230, 4307}, {195, 6483}},
        {"more/bar_chart", {28, 286}, {28, 286}},
        {"more/binary", {27, 712}, {26, 740}},
        {"more/binary_search", {51, 331}, {49, 310}},
        {"more/checkerboard", {25, 538}, {25, 538}},
        {"more/fizzbuzz", {71, 41520}, {69, 41791}},
        {"more/hanoi", {53, 197}, {47, 376}},
        {"more/insertion_sort", {44, 831}, {44, 831}},
        {"more/power", {40, 376}, {34, 1618}},
        {"more/primes", {35, 18186}, {35, 18186}},
        {"more/reverse", {41, 182}, {41, 182}},
        {"more/square_root", {14, 156}, {14, 156}},
        {"more/statistics", {33, 79}, {32, 82}},
        {"natural/breakout", {232, 1807}, {227, 1973}},
        {"natural/caesar", {69, 667}, {68, 667}},
        {"natural/counter16", {103, 7168}, {99, 7156}},
        {"natural/flappy", {179, 907}, {120, 1174}},
        {"natural/roman", {88, 936}, {88, 936}},
        {"natural/tictactoe", {187, 3815}, {159, 4030}},
        {"natural/transpose", {108, 371}, {97, 409}},
    }));
    CAPTURE(record.program);
    const std::string path = project_path("programs/" + record.program + ".py");
    const Figures o2 = measure(path, Level::O2).value();
    check_no_worse(o2, record.o2);
    const Figures os = measure(path, Level::Os).value();
    check_no_worse(os, record.os);
    CHECK(os.ram() <= o2.ram());
    if (const std::optional<Figures> o1 = measure(path, Level::O1)) check_no_worse(o2, *o1);
}

TEST_CASE("no large program takes more RAM than its record") {
    const auto [program, ram] = GENERATE(table<std::string, int>({
        {"breakout", 193},
        {"counter16", 98},
        {"flappy", 125},
        {"pong", 122},
        {"roman", 60},
        {"snake", 199},
        {"tictactoe", 157},
        {"transpose", 89},
    }));
    CAPTURE(program);
    CHECK(measure(project_path("programs/large/" + program + ".py"), Level::Os).value().ram() <=
          ram);
}

}  // namespace
}  // namespace iskra::test
