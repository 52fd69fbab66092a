// The optimiser writes its own forms of the runtime routines (see ognivo/opt/ssa/library.hpp).
// These tests hold each form to the assembly in runtime-lib/, on all inputs.
#include "runtime-lib/routines.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "tests/ognivo/opt/lab.hpp"
#include "tests/support/catch.hpp"

namespace ognivo::test {
namespace {

using iskra::test::contains;

struct RoutineUse {
    std::string_view routine;
    std::string_view statements;  // They use `a` and `b`, and print all that they find.
    bool uses_screen = false;
};

// A row that is changed is put back, so that every call finds the same picture.
constexpr std::array kRoutineUses{
    RoutineUse{"__mul", "print(a * b)"},
    RoutineUse{"__div", "if b: print(a // b)"},
    RoutineUse{"__mod", "if b: print(a % b)"},
    RoutineUse{"__shl", "print(a << b)"},
    RoutineUse{"__shr", "print(a >> b)"},
    RoutineUse{"__pixel", "print(pixel(a, b))", true},
    RoutineUse{"__plot", "r = screen[b & 7]; plot(a, b); print(screen[b & 7]); screen[b & 7] = r",
               true},
    RoutineUse{"__unplot",
               "r = screen[b & 7]; unplot(a, b); print(screen[b & 7]); screen[b & 7] = r", true},
};
static_assert(kRoutineUses.size() + 3 == iskra::runtime::kRoutines.size(),
              "every routine needs a row here, but for __clear, __print and __digits, which are "
              "tested apart");

constexpr std::string_view kReadPicture = "for y in range(8): screen[y] = read()\n";

// With several copies, -Os may make one routine for them instead of writing each out.
std::string loop_over_pairs(const RoutineUse& use, int copies) {
    std::string source = std::string(kReadPicture) + "while True:\n";
    for (int i = 0; i < copies; ++i) {
        source.append(" a = read(); b = read()\n ").append(use.statements).append("\n");
    }
    return source;
}

iskra::Image with_library(const std::string& source, std::string_view routine) {
    const Compilation built = build(source, Level::O1);
    REQUIRE_THAT(text_of(built, Stage::Asm), contains("CALL " + std::string(routine)));
    return built.program->image;
}

iskra::Image with_own_form(const std::string& source, Level level) {
    const Compilation built = build(source, level);
    REQUIRE_THAT(text_of(built, Stage::Asm), !contains("CALL __"));
    return built.program->image;
}

bool do_the_same(const iskra::RunResult& one, const iskra::RunResult& other) {
    return one.status == other.status && one.output == other.output && one.screen == other.screen;
}

// Between them, the two pictures have every pixel both lit and dark.
std::vector<iskra::Byte> picture(bool is_negative) {
    std::vector<iskra::Byte> rows{0x12, 0xFF, 0x00, 0xA5, 0x3C, 0x81, 0x7E, 0xC9};
    for (iskra::Byte& row : rows) row = is_negative ? iskra::to_byte(~row) : row;
    return rows;
}

void check_on_all_pairs(const RoutineUse& use) {
    CAPTURE(use.routine);
    const iskra::Image library = with_library(loop_over_pairs(use, 1), use.routine);
    const std::array forms{with_own_form(loop_over_pairs(use, 1), Level::O2),
                           with_own_form(loop_over_pairs(use, 3), Level::Os)};

    for (const bool is_negative : {false, true}) {
        if (is_negative && !use.uses_screen) break;
        for (int a = 0; a < 256; ++a) {
            iskra::RunSettings settings{.input = picture(is_negative)};
            for (int b = 0; b < 256; ++b) {
                settings.input.insert(settings.input.end(), {iskra::to_byte(a), iskra::to_byte(b)});
            }
            CAPTURE(a, is_negative);
            const iskra::RunResult expected = iskra::run_image(library, settings);
            REQUIRE(expected.status == iskra::Status::InputExhausted);
            REQUIRE(std::ranges::count(expected.output, '\n') >= 255);
            for (const iskra::Image& form : forms) {
                REQUIRE(do_the_same(iskra::run_image(form, settings), expected));
            }
        }
    }
}

TEST_CASE("the optimiser's routines agree with the library's on all pairs of arguments") {
    for (const RoutineUse& use : kRoutineUses) check_on_all_pairs(use);
}

TEST_CASE("the optimiser's clear agrees with the library's") {
    const std::string source = std::string(kReadPicture) + "clear()";
    const iskra::RunSettings settings{.input = picture(GENERATE(false, true))};
    const iskra::RunResult expected = iskra::run_image(with_library(source, "__clear"), settings);
    for (const Level level : {Level::O2, Level::Os}) {
        CHECK(do_the_same(iskra::run_image(with_own_form(source, level), settings), expected));
    }
}

TEST_CASE("the optimiser's print agrees with the library's on texts of every length") {
    constexpr int kLongest = 200;  // That leaves room for the code.
    std::string text = "abc";      // A shorter one is spelt out at every level.
    while (text.size() < kLongest) {
        text += static_cast<char>('a' + text.size() % 26);
        // Every other text is printed three times, so that its loop becomes a routine.
        std::string source;
        for (int copy = 0; copy < (text.size() % 2 == 0 ? 1 : 3); ++copy) {
            source.append("print('").append(text).append("')\nread()\n");
        }
        CAPTURE(source);
        const iskra::RunSettings settings{.input = {0, 0, 0}};
        REQUIRE(do_the_same(iskra::run_image(with_own_form(source, Level::Os), settings),
                            iskra::run_image(with_library(source, "__print"), settings)));
    }
}

}  // namespace
}  // namespace ognivo::test
