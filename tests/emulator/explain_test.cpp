#include "emulator/debug/explain.hpp"

#include "tests/emulator/helpers.hpp"
#include "tests/support/files.hpp"

using namespace iskra;
using namespace iskra::test;

namespace {

Explanation explained(const std::string& instruction) {
    Machine machine(assembled(instruction).image);
    machine.cpu.reg = {200, 100, 0, 0};
    return explain(machine, 0);
}

std::string effect_of(const std::string& instruction) {
    return english(explained(instruction).effect);
}

std::string fields_in(const Explanation& explanation, Language language) {
    std::string text;
    for (const BitField& field : explanation.fields) {
        text += (text.empty() ? "" : " | ") + field.bits + " " + field.name.in(language);
        if (!field.meaning.empty()) text += ": " + field.meaning.in(language);
    }
    return text;
}

}  // namespace

TEST_CASE("an instruction is split into its bit fields") {
    CHECK(fields_in(explained("ADD R0, R1"), Language::English) ==
          "0111 opcode: ADD | 00 register a: R0 | 01 register b: R1");
    CHECK(fields_in(explained("JC 5"), Language::English) ==
          "1110 opcode: group of JC | 00 unused | 11 operation: JC | 00000101 address: 0x05");
}

TEST_CASE("an explanation says what the instruction will do now") {
    CHECK(english(explained("ADD R0, R1").summary) == "adds R1 to R0");
    CHECK(effect_of("ADD R0, R1") == "R0 = 200 + 100 = 44; Z = 0, C = 1, N = 0");
    CHECK(effect_of("CMP R1, R0") == "100 - 200 = 156; Z = 0, C = 1, N = 1");
    CHECK(effect_of("JZ 9") == "does not jump");
    CHECK(effect_of("CALL 9") == "[0xEF] = 2; SP = 0xEF; jumps to 0x09");
    CHECK(effect_of("ST R1, [R0]") == "[0xC8] = 100");
    CHECK(effect_of("ST R1, [OUT]") == "prints 100 and ends the line");
    CHECK(effect_of("LD R2, [IN]") == "R2 = the next input number");
    CHECK(effect_of("RET") == "faults: stack underflow");
}

TEST_CASE("every operation and every port is explained in each language") {
    std::vector<Instruction> instructions;
    instructions.reserve(kOps.size());
    for (const OpInfo& op : kOps) {
        instructions.push_back(*decode(to_byte(op.opcode | (has_register_b(op.form) ? 1 : 0)), 9));
    }
    for (int port = kFirstPort; port < kMemorySize; ++port) {
        for (const Op op : {Op::Ld, Op::St})
            instructions.push_back({.op = op, .operand = to_byte(port)});
    }

    const Language language = GENERATE(Language::English, Language::Russian);
    std::string text;
    const auto add = [&](const std::string& title, const Image& image) {
        Machine machine(image);
        machine.cpu = {.reg = {200, 100, 0, 0}, .sp = 0xEF};
        const Explanation explanation = explain(machine, 0);
        text += title + ": " + explanation.summary.in(language) + "\n    " +
                fields_in(explanation, language) + "\n    " + explanation.effect.in(language) +
                "\n";
    };
    for (const Instruction& instruction : instructions) {
        add(format_instruction(instruction, std::to_string(instruction.operand)),
            image_of({first_byte(instruction), instruction.operand}));
    }
    add(".byte 3", image_of({3}));
    CHECK(text == golden(golden_path("explanations", language), text));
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
