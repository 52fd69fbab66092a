#include "emulator/debug/explain.hpp"

#include <optional>

#include <fmt/core.h>

#include "emulator/debug/place.hpp"

namespace iskra {
namespace {

Message summary_of(const Instruction& instruction) {
    const std::string a = name_of(register_place(instruction.a));
    const std::string b = name_of(register_place(instruction.b));
    const Byte operand = instruction.operand;
    switch (instruction.op) {
        case Op::Hlt: return say("stops the machine");
        case Op::Nop: break;
        case Op::Trap: return say("stops the machine with a fault");
        case Op::Ldi: return say("puts {value} in {a}", operand, a);
        case Op::Ld: return say("loads {a} from address 0x{address:02X}", a, operand);
        case Op::St: return say("stores {a} at address 0x{address:02X}", a, operand);
        case Op::LdIndirect: return say("loads {a} from the address in {b}", a, b);
        case Op::StIndirect: return say("stores {a} at the address in {b}", a, b);
        case Op::Mov: return say("copies {b} to {a}", b, a);
        case Op::Add: return say("adds {b} to {a}", b, a);
        case Op::Sub: return say("subtracts {b} from {a}", b, a);
        case Op::And: return say("keeps the bits of {a} that {b} has too", a, b);
        case Op::Or: return say("sets the bits of {a} that {b} has", a, b);
        case Op::Xor: return say("flips the bits of {a} that {b} has", a, b);
        case Op::Cmp:
            return say("compares {a} with {b}: Z if they are equal, C if {a} is less", a, b);
        case Op::Shl: return say("shifts {a} left; its top bit goes to C", a);
        case Op::Shr: return say("shifts {a} right; its bottom bit goes to C", a);
        case Op::Inc: return say("adds 1 to {a}", a);
        case Op::Dec: return say("subtracts 1 from {a}", a);
        case Op::Jmp: return say("jumps to 0x{address:02X}", operand);
        case Op::Jz: return say("jumps to 0x{address:02X} if Z is set", operand);
        case Op::Jnz: return say("jumps to 0x{address:02X} if Z is clear", operand);
        case Op::Jc: return say("jumps to 0x{address:02X} if C is set", operand);
        case Op::Push: return say("pushes {a} on the stack", a);
        case Op::Pop: return say("pops the top of the stack into {a}", a);
        case Op::Call:
            return say("pushes the next instruction's address, and jumps to 0x{address:02X}",
                       operand);
        case Op::Ret: return say("pops an address, and jumps to it");
    }
    return say("does nothing");
}

BitField second_byte_field(const Instruction& instruction) {
    const Byte operand = instruction.operand;
    const std::string bits = fmt::format("{:08b}", operand);
    if (info(instruction.op).form == Form::RegValue) {
        return {bits, say_in("bit field", "value"), verbatim(std::to_string(operand))};
    }
    return {bits, say_in("bit field", "address"), verbatim(fmt::format("0x{:02X}", operand))};
}

std::vector<BitField> fields_of(const Instruction& instruction) {
    const OpInfo& op = info(instruction.op);
    const std::string bits = fmt::format("{:08b}", first_byte(instruction));
    const Message mnemonic = verbatim(op.mnemonic);
    int sharing_opcode = 0;
    for (const OpInfo& other : kOps) sharing_opcode += other.opcode >> 4 == op.opcode >> 4 ? 1 : 0;

    const auto register_field = [&](std::size_t start, char letter, Byte number) {
        return BitField{bits.substr(start, 2), say_in("bit field", "register {letter}", letter),
                        verbatim(name_of(register_place(number)))};
    };
    const Message unused = say_in("bit field", "unused");
    std::vector<BitField> fields{
        {bits.substr(0, 4), say_in("bit field", "opcode"),
         sharing_opcode > 1 ? say("group of {mnemonic}", mnemonic) : mnemonic},
        has_register_a(op.form) ? register_field(4, 'a', instruction.a)
                                : BitField{bits.substr(4, 2), unused},
        has_register_b(op.form) ? register_field(6, 'b', instruction.b)
        : sharing_opcode > 1 ? BitField{bits.substr(6), say_in("bit field", "operation"), mnemonic}
                             : BitField{bits.substr(6), unused},
    };
    if (has_second_byte(op.form)) fields.push_back(second_byte_field(instruction));
    return fields;
}

/// Ports for a rehearsal: they note which of them the instruction uses, and do nothing.
struct NotingPorts {
    std::optional<Byte> used;

    std::optional<Byte> read(Byte address) {
        used = address;
        return 0;
    }

    Status write(Byte address, Byte, const Screen&) {
        used = address;
        return Status::Running;
    }
};

Message describe_port_read(Byte address, const std::string& target) {
    switch (address) {
        case port::kIn: return say("{target} = the next input number", target);
        case port::kKeys: return say("{target} = the keys that are held", target);
        case port::kRandom: return say("{target} = a random number", target);
        default: return verbatim(target + " = 0");
    }
}

Message describe_port_write(Byte address, Byte value) {
    switch (address) {
        case port::kOut: return say("prints {value} and ends the line", value);
        case port::kDigits: return say("prints {value}", value);
        case port::kChar: return say("prints the character with code {value}", value);
        case port::kFrame: return say("shows the screen for {ticks}/60 s", value);
        default: return say("the port ignores {value}", value);
    }
}

/// For an operation that sets the flags: "200 + 100".
std::string formula_of(Op op, Byte a, Byte b) {
    switch (op) {
        case Op::Add: return fmt::format("{} + {}", a, b);
        case Op::And: return fmt::format("{} & {}", a, b);
        case Op::Or: return fmt::format("{} | {}", a, b);
        case Op::Xor: return fmt::format("{} ^ {}", a, b);
        case Op::Shl: return fmt::format("{} << 1", a);
        case Op::Shr: return fmt::format("{} >> 1", a);
        case Op::Inc: return fmt::format("{} + 1", a);
        case Op::Dec: return fmt::format("{} - 1", a);
        default: return fmt::format("{} - {}", a, b);  // SUB and CMP.
    }
}

Message describe_arithmetic(const Instruction& instruction, const Cpu& before, const Cpu& after) {
    const Byte a = before.reg[instruction.a];
    const Byte b = before.reg[instruction.b];
    return verbatim(
        fmt::format("{}{} = {}; Z = {:d}, C = {:d}, N = {:d}",
                    instruction.op == Op::Cmp ? "" : fmt::format("R{} = ", instruction.a),
                    formula_of(instruction.op, a, b), alu(instruction.op, a, b).value, after.z,
                    after.c, after.n));
}

/// Runs the instruction on a copy of the machine, and tells what came of it.
Message rehearse(const Instruction& instruction, const Machine& before) {
    Machine after = before;
    NotingPorts ports;
    const Status status = step(after, ports);
    if (is_fault(status)) return say("faults: {reason}", describe(status));
    if (status == Status::Halted) return say_in("instruction's effect", "halts");
    if (sets_flags(instruction.op)) return describe_arithmetic(instruction, before.cpu, after.cpu);

    const std::optional<Write> write = write_of(instruction, before.cpu);
    if (ports.used) {
        return write->target.kind == Place::Kind::Register
                   ? describe_port_read(*ports.used, name_of(write->target))
                   : describe_port_write(*ports.used, before.cpu.reg[instruction.a]);
    }

    std::vector<Message> effects;
    if (write) {
        effects.push_back(verbatim(
            fmt::format("{} = {}", name_of(write->target), value_at(write->target, after))));
    }
    if (after.cpu.sp != before.cpu.sp) {
        effects.push_back(verbatim(fmt::format("SP = 0x{:02X}", after.cpu.sp)));
    }
    if (info(instruction.op).form == Form::Address || instruction.op == Op::Ret) {
        effects.push_back(is_taken(instruction.op, before.cpu)
                              ? say("jumps to 0x{address:02X}", after.cpu.pc)
                              : say("does not jump"));
    }
    return effects.empty() ? say("changes nothing") : joined(effects, "; ");
}

}  // namespace

Explanation explain(const Machine& machine, Byte address) {
    const Byte first = machine.memory[address];
    const std::optional<Instruction> instruction =
        decode(first, machine.memory[to_byte(address + 1)]);
    Machine there = machine;
    there.cpu.pc = address;
    if (!instruction) {
        return {{{fmt::format("{:08b}", first), say_in("bit field", "illegal")}},
                say("is no instruction"),
                rehearse({}, there)};
    }
    return {fields_of(*instruction), summary_of(*instruction), rehearse(*instruction, there)};
}

}  // namespace iskra
