#include "runtime-lib/routines.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "assembler/assembler.hpp"
#include "emulator/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace iskra;

namespace {

// Calls one routine, and holds it to its row in kRoutines and in the manual.
class Caller {
public:
    explicit Caller(const std::string& name) : routine_(*runtime::find_routine(name)) {
        Sources sources{SourceFile("call.asm", "CALL " + name + "\nHLT")};
        Diagnostics diagnostics;
        reset_ = Machine(assembler::assemble_program(sources, diagnostics).value().image);
        REQUIRE(reset_.floor == 3 + routine_.size);
        reset_.floor = kRamSize - 1;  // Leaves room for the return address alone.
    }

    Machine& at_reset() { return reset_; }
    [[nodiscard]] const std::string& output() const { return output_; }
    [[nodiscard]] int cycles() const { return cycles_; }

    Machine call(int r0, int r1) {
        Machine machine = reset_;
        const std::array registers{to_byte(r0), to_byte(r1), to_byte(r0 * 7 + 1), to_byte(~r1)};
        machine.cpu = {.reg = registers, .z = r0 % 2 == 0, .c = r1 % 3 == 0};
        Devices devices(settings_);
        if (run(machine, devices, 10'000) != Status::Halted) FAIL("no return: " << r0 << " " << r1);

        for (int n = 0; n < kRegisterCount; ++n) {
            if (machine.cpu.reg[n] != registers[n]) changed_ |= 1 << n;
        }
        output_ = devices.output();
        cycles_ = static_cast<int>(machine.cycles) - 2;  // Without the CALL and the HLT.
        fewest_ = std::min(fewest_, cycles_);
        most_ = std::max(most_, cycles_);
        return machine;
    }

    void check_on_all_pairs(const std::function<bool(int, int, const Machine&)>& is_right) {
        for (int r0 = 0; r0 < 256; ++r0) {
            for (int r1 = 0; r1 < 256; ++r1) {
                if (!is_right(r0, r1, call(r0, r1))) FAIL("wrong for " << r0 << " and " << r1);
            }
        }
    }

    void check_contract() const {
        CHECK(changed_ == routine_.changed_registers);
        CHECK_THAT(test::contents_of(test::project_path("docs/runtime-library.md")),
                   test::contains(fmt::format("| `{}` | {} | {} | {} |", routine_.name,
                                              routine_.size, fewest_, most_)));
    }

private:
    const runtime::Routine& routine_;
    RunSettings settings_;
    Machine reset_;
    std::string output_;
    int changed_ = 0;
    int cycles_ = 0;
    int fewest_ = 10'000;
    int most_ = 0;
};

void check_arithmetic(const std::string& name, int (*result)(int, int), int (*cycles)(int, int)) {
    Caller caller(name);
    caller.check_on_all_pairs([&](int a, int b, const Machine& after) {
        return after.cpu.reg[0] == result(a, b) % 256 &&
               (cycles == nullptr || caller.cycles() == cycles(a, b));
    });
    caller.check_contract();
}

// Between them, the two pictures have every pixel both lit and dark.
void check_on_screen(const std::string& name,
                     const std::function<bool(Screen, int, int, const Machine&, int)>& is_right) {
    Caller caller(name);
    Screen picture{0x12, 0xFF, 0x00, 0xA5, 0x3C, 0x81, 0x7E, 0xC9};
    for (int round = 0; round < 2; ++round) {
        for (Byte& row : picture) row = to_byte(~row);
        std::ranges::copy(picture, caller.at_reset().memory.begin() + kScreen);
        caller.check_on_all_pairs([&](int x, int y, const Machine& after) {
            return is_right(picture, x % 8, y % 8, after, caller.cycles());
        });
    }
    caller.check_contract();
}

int quotient(int a, int b) {
    return b == 0 ? 0 : a / b;
}

}  // namespace

TEST_CASE("mul multiplies") {
    check_arithmetic(
        "__mul", [](int a, int b) { return a * b; }, nullptr);
}

TEST_CASE("div divides") {
    check_arithmetic("__div", quotient, [](int a, int b) { return 8 + 3 * quotient(a, b); });
}

TEST_CASE("mod gives the remainder") {
    check_arithmetic(
        "__mod", [](int a, int b) { return b == 0 ? a : a % b; },
        [](int a, int b) { return 6 + 2 * quotient(a, b); });
}

TEST_CASE("shl and shr shift") {
    check_arithmetic(
        "__shl", [](int a, int b) { return b < 8 ? a << b : 0; }, nullptr);
    check_arithmetic(
        "__shr", [](int a, int b) { return b < 8 ? a >> b : 0; }, nullptr);
}

TEST_CASE("plot lights one pixel in the course's time") {
    CHECK(runtime::find_routine("__plot")->size == 20);
    check_on_screen("__plot", [](Screen screen, int x, int y, const Machine& after, int cycles) {
        screen[y] = to_byte(screen[y] | 0x80 >> x);
        return after.screen() == screen && cycles == 12 + 5 * x;
    });
}

TEST_CASE("unplot darkens one pixel") {
    check_on_screen("__unplot", [](Screen screen, int x, int y, const Machine& after, int cycles) {
        screen[y] = to_byte(screen[y] & ~(0x80 >> x));
        return after.screen() == screen && cycles == 42 - 4 * x;
    });
}

TEST_CASE("pixel reads one pixel") {
    check_on_screen("__pixel", [](Screen screen, int x, int y, const Machine& after, int cycles) {
        return after.screen() == screen && after.cpu.reg[0] == (is_lit(screen, x, y) ? 1 : 0) &&
               cycles == 40 - 4 * x;
    });
}

TEST_CASE("clear darkens the screen") {
    check_on_screen("__clear", [](Screen, int, int, const Machine& after, int) {
        return after.screen() == Screen{};
    });
}

TEST_CASE("digits prints a number of two bytes") {
    Caller caller("__digits");
    caller.check_on_all_pairs([&](int low, int high, const Machine&) {
        return caller.output() == std::to_string(256 * high + low);
    });
    caller.check_contract();
}

TEST_CASE("print prints any bytes of any length that fits") {
    constexpr int kAddress = 12;
    Caller caller("__print");
    for (int length = 1; kAddress + length < kRamSize - 1; ++length) {
        std::string text;
        for (int i = 0; i < length; ++i) text += static_cast<char>(length + i);
        caller.at_reset().memory[kAddress] = to_byte(length);
        std::ranges::copy(text, caller.at_reset().memory.begin() + kAddress + 1);
        caller.call(kAddress, length);
        REQUIRE(caller.output() == text);
        REQUIRE(caller.cycles() == 2 + 5 * length);
    }
    caller.check_contract();
}
