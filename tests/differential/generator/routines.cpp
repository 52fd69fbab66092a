// Routines in assembly. Each has a twin in Ognivo, for the interpreter and
// CPython, which takes one line like the declaration, so that the other lines keep their numbers.

#include <fmt/core.h>

#include "tests/differential/generator/generator.hpp"

namespace iskra::differential {

// The routine works on a total in R0, which its twin calls p0.
void Generator::define_routine() {
    const int inputs = dice_.between(0, kRegisterCount);
    const Function routine{.name = fmt::format("routine{}", functions_.size()),
                           .parameters = std::vector<Parameter>(inputs),
                           .result = Type{},
                           .is_assembly = true,
                           .rounds = 1};
    std::string twin;
    const auto step = [&](const std::string& in_assembly, const std::string& in_ognivo) {
        assembly_ += in_assembly + "\n";
        twin += in_ognivo + "; ";
    };
    assembly_ += routine.name + ":\n";
    if (inputs == 0) step("LDI R0, 77", "p0 = 77");

    std::string parameters = inputs == 0 ? "" : "p0";
    for (int r = 1; r < inputs; ++r) {
        const auto [mnemonic, sign] =
            dice_.pick<std::pair<const char*, char>>({{"ADD", '+'}, {"SUB", '-'}, {"XOR", '^'}});
        step(fmt::format("{} R0, R{}", mnemonic, r), fmt::format("p0 {}= p{}", sign, r));
        parameters += fmt::format(", p{}", r);
    }
    for (int count = dice_.between(0, 2); count > 0; --count) {
        const int row = dice_.pick({0, 0, 1, 7});
        switch (dice_.between(0, 5)) {
            case 0: step("ST R0, [OUT]", "print(p0)"); break;
            case 1: step("LD R1, [IN]\nADD R0, R1", "p0 += read()"); break;
            case 2: step("LDI R1, 5\nCALL __mul", "p0 *= 5"); break;
            case 3: step("PUSH R0\nMOV R1, R0\nCALL __plot\nPOP R0", "plot(p0, p0)"); break;
            case 4:
                step(fmt::format("LD R1, [SCREEN + {}]\nXOR R0, R1", row),
                     fmt::format("p0 ^= screen[{}]", row));
                break;
            default:
                step(fmt::format("ST R0, [SCREEN + {}]", row), fmt::format("screen[{}] = p0", row));
        }
    }
    // It may change every register and flag, so it does.
    assembly_ += fmt::format("LDI R1, {}\nMOV R2, R1\nMOV R3, R1\nSHL R3\nRET\n", dice_.byte());

    const std::string header = fmt::format("def {}({}): ", routine.name, parameters);
    twins_.emplace_back(header + "...", header + twin + "return p0");
    line(twins_.back().first);
    functions_.push_back(routine);
}

}  // namespace iskra::differential
