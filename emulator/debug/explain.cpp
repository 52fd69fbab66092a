#include "emulator/debug/explain.hpp"

#include <array>
#include <string_view>

#include <fmt/core.h>

#include "emulator/debug/place.hpp"

namespace iskra {
namespace {

/// In `summary`, {0} and {1} are the registers and {2} is the second byte. In `formula`, {0} and
/// {1} are the registers' values.
struct Wording {
    std::string_view summary;
    std::string_view formula{};
};

/// In the order of `Op`.
constexpr std::array<Wording, kOps.size()> kWordings{{
    {"stops the machine"},
    {"does nothing"},
    {"stops the machine with a fault"},
    {"puts {2} in {0}"},
    {"loads {0} from address 0x{2:02X}"},
    {"stores {0} at address 0x{2:02X}"},
    {"loads {0} from the address in {1}"},
    {"stores {0} at the address in {1}"},
    {"copies {1} to {0}"},
    {"adds {1} to {0}", "{0} + {1}"},
    {"subtracts {1} from {0}", "{0} - {1}"},
    {"keeps the bits of {0} that {1} has too", "{0} & {1}"},
    {"sets the bits of {0} that {1} has", "{0} | {1}"},
    {"flips the bits of {0} that {1} has", "{0} ^ {1}"},
    {"compares {0} with {1}: Z if they are equal, C if {0} is less", "{0} - {1}"},
    {"shifts {0} left; its top bit goes to C", "{0} << 1"},
    {"shifts {0} right; its bottom bit goes to C", "{0} >> 1"},
    {"adds 1 to {0}", "{0} + 1"},
    {"subtracts 1 from {0}", "{0} - 1"},
    {"jumps to 0x{2:02X}"},
    {"jumps to 0x{2:02X} if Z is set"},
    {"jumps to 0x{2:02X} if Z is clear"},
    {"jumps to 0x{2:02X} if C is set"},
    {"pushes {0} on the stack"},
    {"pops the top of the stack into {0}"},
    {"pushes the next instruction's address, and jumps to 0x{2:02X}"},
    {"pops an address, and jumps to it"},
}};

std::vector<BitField> fields_of(const Instruction& instruction) {
    const OpInfo& op = info(instruction.op);
    const std::string bits = fmt::format("{:08b}", first_byte(instruction));
    const std::string mnemonic(op.mnemonic);
    int sharing_opcode = 0;
    for (const OpInfo& other : kOps) sharing_opcode += other.opcode >> 4 == op.opcode >> 4 ? 1 : 0;

    const auto register_field = [&](std::size_t start, const char* name, Byte number) {
        return BitField{bits.substr(start, 2), name, name_of(register_place(number))};
    };
    std::vector<BitField> fields{
        {bits.substr(0, 4), "opcode", sharing_opcode > 1 ? "group of " + mnemonic : mnemonic},
        has_register_a(op.form) ? register_field(4, "register a", instruction.a)
                                : BitField{bits.substr(4, 2), "unused"},
        has_register_b(op.form) ? register_field(6, "register b", instruction.b)
        : sharing_opcode > 1    ? BitField{bits.substr(6), "operation", mnemonic}
                                : BitField{bits.substr(6), "unused"},
    };
    if (has_second_byte(op.form)) {
        const Byte operand = instruction.operand;
        const bool is_value = op.form == Form::RegValue;
        fields.push_back(
            {fmt::format("{:08b}", operand), is_value ? "value" : "address",
             is_value ? fmt::format("{}", operand) : fmt::format("0x{:02X}", operand)});
    }
    return fields;
}

/// Ports for a rehearsal: they note what the instruction asks of them, and do nothing.
struct DescribingPorts {
    std::string description;

    std::optional<Byte> read(Byte address) {
        description = address == port::kIn       ? "the next input number"
                      : address == port::kKeys   ? "the keys that are held"
                      : address == port::kRandom ? "a random number"
                                                 : "0";
        return 0;
    }

    Status write(Byte address, Byte value, const Screen&) {
        std::string_view wording = "the port ignores {}";
        if (address == port::kOut) wording = "prints {} and ends the line";
        if (address == port::kDigits) wording = "prints {}";
        if (address == port::kChar) wording = "prints the character with code {}";
        if (address == port::kFrame) wording = "shows the screen for {}/60 s";
        description = fmt::format(fmt::runtime(wording), value);
        return Status::Running;
    }
};

std::string describe_arithmetic(const Instruction& instruction, const Cpu& before,
                                const Cpu& after) {
    const Byte a = before.reg[instruction.a];
    const Byte b = before.reg[instruction.b];
    const std::string_view formula = kWordings[static_cast<std::size_t>(instruction.op)].formula;
    return fmt::format("{}{} = {}; Z = {:d}, C = {:d}, N = {:d}",
                       instruction.op == Op::Cmp ? "" : fmt::format("R{} = ", instruction.a),
                       fmt::format(fmt::runtime(formula), a, b), alu(instruction.op, a, b).value,
                       after.z, after.c, after.n);
}

/// Runs the instruction on a copy of the machine, and tells what came of it.
std::string rehearse(const Instruction& instruction, const Machine& before) {
    Machine after = before;
    DescribingPorts ports;
    const Status status = step(after, ports);
    if (is_fault(status)) return fmt::format("faults with {}", name_of(status));
    if (status == Status::Halted) return "halts";
    if (sets_flags(instruction.op)) return describe_arithmetic(instruction, before.cpu, after.cpu);

    const std::optional<Write> write = write_of(instruction, before.cpu);
    if (!ports.description.empty()) {
        const bool reads = write->target.kind == Place::Kind::Register;
        return reads ? name_of(write->target) + " = " + ports.description : ports.description;
    }

    std::string effect;
    const auto add = [&](const std::string& part) {
        effect += (effect.empty() ? "" : "; ") + part;
    };
    if (write) add(fmt::format("{} = {}", name_of(write->target), value_at(write->target, after)));
    if (after.cpu.sp != before.cpu.sp) add(fmt::format("SP = 0x{:02X}", after.cpu.sp));
    if (info(instruction.op).form == Form::Address || instruction.op == Op::Ret) {
        add(is_taken(instruction.op, before.cpu) ? fmt::format("jumps to 0x{:02X}", after.cpu.pc)
                                                 : "does not jump");
    }
    return effect.empty() ? "changes nothing" : effect;
}

}  // namespace

Explanation explain(const Machine& machine, Byte address) {
    const Byte first = machine.memory[address];
    const std::optional<Instruction> instruction =
        decode(first, machine.memory[to_byte(address + 1)]);
    Machine there = machine;
    there.cpu.pc = address;
    if (!instruction) {
        return {
            {{fmt::format("{:08b}", first), "illegal"}}, "is no instruction", rehearse({}, there)};
    }
    const Wording& wording = kWordings[static_cast<std::size_t>(instruction->op)];
    return {fields_of(*instruction),
            fmt::format(fmt::runtime(wording.summary), name_of(register_place(instruction->a)),
                        name_of(register_place(instruction->b)), instruction->operand),
            rehearse(*instruction, there)};
}

}  // namespace iskra
