#include <functional>

#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

/// `exact` gives the result as an integer of any size; `carries` is the C flag.
struct Operation {
    const char* name;
    Byte first;  // With R1 as a, and R2 as b.
    std::function<int(int, int)> exact;
    std::function<bool(int, int)> carries;
};

bool never(int, int) {
    return false;
}

}  // namespace

TEST_CASE("every ALU operation is right on all pairs of operands") {
    const std::vector<Operation> operations{
        {"ADD", 0x76, std::plus(), [](int a, int b) { return a + b >= 256; }},
        {"SUB", 0x86, std::minus(), std::less()},
        {"AND", 0x96, std::bit_and(), never},
        {"OR", 0xA6, std::bit_or(), never},
        {"XOR", 0xB6, std::bit_xor(), never},
        {"CMP", 0xC6, std::minus(), std::less()},
        {"SHL", 0xD4, [](int a, int) { return a * 2; }, [](int a, int) { return a / 128 == 1; }},
        {"SHR", 0xD5, [](int a, int) { return a / 2; }, [](int a, int) { return a % 2 == 1; }},
        {"INC", 0xD6, [](int a, int) { return a + 1; }, [](int a, int) { return a == 255; }},
        {"DEC", 0xD7, [](int a, int) { return a - 1; }, [](int a, int) { return a == 0; }},
    };
    for (const Operation& operation : operations) {
        Machine stepped(image_of({operation.first}));
        Machine fast = stepped;
        for (int pair = 0; pair < 65536; ++pair) {
            const int a = pair / 256;
            const int b = pair % 256;
            const int result = (operation.exact(a, b) + 256) % 256;
            const Cpu expected{
                .reg = {0, to_byte(operation.first == 0xC6 ? a : result), to_byte(b), 0},
                .pc = 1,
                .z = result == 0,
                .c = operation.carries(a, b),
                .n = result >= 128};
            // Each flag starts out wrong.
            stepped.cpu = fast.cpu = {.reg = {0, to_byte(a), to_byte(b), 0},
                                      .z = !expected.z,
                                      .c = !expected.c,
                                      .n = !expected.n};
            step_alone(stepped);
            run_plain_instructions(fast, fast.cycles + 1000);  // It stops at the HLT that follows.
            if (stepped.cpu != expected || fast.cpu != expected) {
                FAIL(operation.name << " " << a << ", " << b);
            }
        }
        CHECK(stepped.cycles == 65536);
        CHECK(fast.cycles == 65536);
    }
}
