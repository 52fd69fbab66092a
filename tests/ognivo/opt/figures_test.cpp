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
        {"bubble_sort", {56, 1571}, {56, 1571}},
        {"collatz", {72, 1265}, {46, 1621}},
        {"digits", {23, 246}, {21, 246}},
        {"fib_recursive", {25, 6249}, {25, 6249}},
        {"fibonacci", {19, 232}, {14, 389}},
        {"gcd", {21, 352}, {21, 352}},
        {"line", {170, 1278}, {149, 1866}},
        {"multiply", {18, 137}, {18, 137}},
        {"popcount", {14, 120}, {14, 120}},
        {"rectangle", {61, 879}, {51, 3475}},
        {"sierpinski", {23, 515}, {23, 515}},
        {"sieve", {109, 2761}, {106, 2878}},
        {"games/life", {170, 390861}, {162, 595974}},
        {"games/pong", {234, 9622}, {210, 12370}},
        {"games/scroll", {110, 21298}, {93, 23311}},
        {"games/snake", {221, 4463}, {218, 6501}},
        {"more/bar_chart", {28, 286}, {28, 286}},
        {"more/binary", {27, 712}, {26, 740}},
        {"more/binary_search", {51, 331}, {51, 331}},
        {"more/checkerboard", {32, 585}, {26, 673}},
        {"more/fizzbuzz", {74, 41523}, {71, 41794}},
        {"more/hanoi", {49, 264}, {49, 264}},
        {"more/insertion_sort", {47, 834}, {44, 831}},
        {"more/power", {44, 452}, {44, 452}},
        {"more/primes", {37, 18192}, {37, 18192}},
        {"more/reverse", {42, 182}, {42, 182}},
        {"more/square_root", {14, 156}, {14, 156}},
        {"more/statistics", {33, 79}, {32, 82}},
    }));
    CAPTURE(record.program);
    const std::string path = project_path("programs/" + record.program + ".py");
    const Figures o2 = measure(path, Level::O2).value();
    check_no_worse(o2, record.o2);
    check_no_worse(measure(path, Level::Os).value(), record.os);
    if (const std::optional<Figures> o1 = measure(path, Level::O1)) check_no_worse(o2, *o1);
}

}  // namespace
}  // namespace iskra::test
