#include "emulator/debug/explain.hpp"

#include "tests/emulator/helpers.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

Explanation explained(const std::string& instruction) {
    Machine machine(assembled(instruction).image);
    machine.cpu.reg = {200, 100, 0, 0};
    return explain(machine, 0);
}

}  // namespace

TEST_CASE("an instruction is split into its bit fields") {
    CHECK(explained("ADD R0, R1").fields == std::vector<BitField>{{"0111", "opcode", "ADD"},
                                                                  {"00", "register a", "R0"},
                                                                  {"01", "register b", "R1"}});
    CHECK(explained("JC 5").fields == std::vector<BitField>{{"1110", "opcode", "group of JC"},
                                                            {"00", "unused"},
                                                            {"11", "operation", "JC"},
                                                            {"00000101", "address", "0x05"}});
}

TEST_CASE("an explanation says what the instruction will do now") {
    CHECK(explained("ADD R0, R1").summary == "adds R1 to R0");
    CHECK(explained("ADD R0, R1").effect == "R0 = 200 + 100 = 44; Z = 0, C = 1, N = 0");
    CHECK(explained("CMP R1, R0").effect == "100 - 200 = 156; Z = 0, C = 1, N = 1");
    CHECK(explained("JZ 9").effect == "does not jump");
    CHECK(explained("CALL 9").effect == "[0xEF] = 2; SP = 0xEF; jumps to 0x09");
    CHECK(explained("ST R1, [R0]").effect == "[0xC8] = 100");
    CHECK(explained("ST R1, [OUT]").effect == "prints 100 and ends the line");
    CHECK(explained("LD R2, [IN]").effect == "R2 = the next input number");
    CHECK(explained("RET").effect == "faults with stack-underflow");
}

TEST_CASE("every first byte has an explanation that accounts for all its bits") {
    for (int first = 0; first < 256; ++first) {
        const Explanation explanation = explain(Machine(image_of({to_byte(first), 0xA5})), 0);
        std::string bits;
        for (const BitField& field : explanation.fields) bits += field.bits;
        const bool has_second = kDecoded[first].size == 2;
        CHECK(std::stoi(bits, nullptr, 2) == (has_second ? first * 256 + 0xA5 : first));
        CHECK_FALSE(explanation.summary.empty());
        CHECK_FALSE(explanation.effect.empty());
    }
}
