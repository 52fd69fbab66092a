// The figures that the course publishes.
#include <algorithm>
#include <utility>

#include "tests/ognivo/back/helpers.hpp"
#include "tests/support/files.hpp"

namespace ognivo::test {

TEST_CASE("Sierpinski has the course's bytes and cycles") {
    const std::string source =
        iskra::test::contents_of(iskra::test::project_path("programs/sierpinski.py"));
    const Compilation literal = build(source, kO0);
    CHECK(literal.size == 119);
    CHECK(run(literal).cycles == 3210);

    const Compilation optimised = build(source, kO1);
    CHECK(optimised.size == 79);
    CHECK(run(optimised).cycles == 1744);
    CHECK(run(optimised).screen == iskra::Screen{0xFF, 0xAA, 0xCC, 0x88, 0xF0, 0xA0, 0xC0, 0x80});
    CHECK(run(literal).screen == run(optimised).screen);
    CHECK(build(source, course_levels().back()).program->image == optimised.program->image);

    SECTION("and each optimisation alone buys its own share") {
        CHECK(build(source, kFold).size == 119);
        CHECK(build(source, kPeephole).size == 104);
        CHECK(run(build(source, kPeephole)).cycles == 2740);
        CHECK(build(source, kRegisters).size == 79);
    }
}

TEST_CASE("adding one takes ten instructions literally and three optimised") {
    const auto measure = [](const Options& options) {
        const Compilation compilation = build("x = read()\nx = x + 1\nprint(x)", options);
        std::pair<int, int> instructions_and_bytes;
        for (const iskra::Placement& placement : compilation.program->debug.placements) {
            if (placement.origin.line != 2) continue;
            ++instructions_and_bytes.first;
            instructions_and_bytes.second += placement.size;
        }
        return instructions_and_bytes;
    };
    CHECK(measure(kO0) == std::pair(10, 13));
    CHECK(measure(kO1) == std::pair(3, 5));
}

TEST_CASE("folding alone takes 27 IR lines to 18 and saves about two fifths of the bytes") {
    const std::string source = R"(y = 0
while y < 2 * 4:
    plot(8 - 1 - y, y)
    if 1 == 0:
        print(y)
    y = y + 1
)";
    const Compilation folded = build(source, kFold);
    const auto lines = [&](Stage stage) {
        return std::ranges::count(emitted(folded, stage), '\n');
    };
    CHECK(lines(Stage::Ir) == 27);
    CHECK(lines(Stage::IrOpt) == 18);
    CHECK(build(source, kO0).size == 117);
    CHECK(folded.size == 73);
}

}  // namespace ognivo::test
