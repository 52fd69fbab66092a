// The Iskra-8 instruction set. The assembler, the disassembler, the emulator and the compiler all
// take their encodings and their arithmetic from here.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace iskra {

using Byte = std::uint8_t;

/// Any integer, modulo 256.
template <typename Integer>
[[nodiscard]] constexpr Byte to_byte(Integer value) {
    return static_cast<Byte>(value);
}

inline constexpr int kRegisterCount = 4;

// clang-format off
enum class Op : Byte {
    Hlt, Nop, Trap,
    Ldi, Ld, St, LdIndirect, StIndirect, Mov,
    Add, Sub, And, Or, Xor, Cmp, Shl, Shr, Inc, Dec,
    Jmp, Jz, Jnz, Jc,
    Push, Pop, Call, Ret,
};
// clang-format on

/// How the operands are written, which also decides their encoding and the instruction's length.
enum class Form : Byte {
    None,         // HLT
    Reg,          // INC Ra
    RegReg,       // ADD Ra, Rb
    RegIndirect,  // LD Ra, [Rb]
    RegValue,     // LDI Ra, n
    RegAddress,   // LD Ra, [addr]
    Address,      // JMP addr
};

struct OpInfo {
    Op op;
    std::string_view mnemonic;
    Byte opcode;  // The first byte, with its register fields 0.
    Form form;
};

/// In the order of `Op`.
inline constexpr std::array kOps{
    OpInfo{Op::Hlt, "HLT", 0x00, Form::None},
    OpInfo{Op::Nop, "NOP", 0x01, Form::None},
    OpInfo{Op::Trap, "TRAP", 0x02, Form::None},
    OpInfo{Op::Ldi, "LDI", 0x10, Form::RegValue},
    OpInfo{Op::Ld, "LD", 0x20, Form::RegAddress},
    OpInfo{Op::St, "ST", 0x30, Form::RegAddress},
    OpInfo{Op::LdIndirect, "LD", 0x40, Form::RegIndirect},
    OpInfo{Op::StIndirect, "ST", 0x50, Form::RegIndirect},
    OpInfo{Op::Mov, "MOV", 0x60, Form::RegReg},
    OpInfo{Op::Add, "ADD", 0x70, Form::RegReg},
    OpInfo{Op::Sub, "SUB", 0x80, Form::RegReg},
    OpInfo{Op::And, "AND", 0x90, Form::RegReg},
    OpInfo{Op::Or, "OR", 0xA0, Form::RegReg},
    OpInfo{Op::Xor, "XOR", 0xB0, Form::RegReg},
    OpInfo{Op::Cmp, "CMP", 0xC0, Form::RegReg},
    OpInfo{Op::Shl, "SHL", 0xD0, Form::Reg},
    OpInfo{Op::Shr, "SHR", 0xD1, Form::Reg},
    OpInfo{Op::Inc, "INC", 0xD2, Form::Reg},
    OpInfo{Op::Dec, "DEC", 0xD3, Form::Reg},
    OpInfo{Op::Jmp, "JMP", 0xE0, Form::Address},
    OpInfo{Op::Jz, "JZ", 0xE1, Form::Address},
    OpInfo{Op::Jnz, "JNZ", 0xE2, Form::Address},
    OpInfo{Op::Jc, "JC", 0xE3, Form::Address},
    OpInfo{Op::Push, "PUSH", 0xF0, Form::Reg},
    OpInfo{Op::Pop, "POP", 0xF1, Form::Reg},
    OpInfo{Op::Call, "CALL", 0xF2, Form::Address},
    OpInfo{Op::Ret, "RET", 0xF3, Form::None},
};

[[nodiscard]] constexpr const OpInfo& info(Op op) {
    return kOps[static_cast<std::size_t>(op)];
}

[[nodiscard]] constexpr bool has_register_a(Form form) {
    return form != Form::None && form != Form::Address;
}

[[nodiscard]] constexpr bool has_register_b(Form form) {
    return form == Form::RegReg || form == Form::RegIndirect;
}

[[nodiscard]] constexpr bool has_second_byte(Form form) {
    return form == Form::RegValue || form == Form::RegAddress || form == Form::Address;
}

[[nodiscard]] constexpr int size_of(Op op) {
    return has_second_byte(info(op).form) ? 2 : 1;
}

/// Fields that the operation's form lacks are 0.
struct Instruction {
    Op op = Op::Nop;
    Byte a = 0;
    Byte b = 0;
    Byte operand = 0;  // The second byte.

    constexpr bool operator==(const Instruction&) const = default;
};

[[nodiscard]] constexpr Byte first_byte(const Instruction& instruction) {
    return to_byte(info(instruction.op).opcode | instruction.a << 2 | instruction.b);
}

/// Nothing if `first` is illegal. `second` is ignored by one-byte instructions.
[[nodiscard]] constexpr std::optional<Instruction> decode(Byte first, Byte second = 0) {
    for (const OpInfo& entry : kOps) {
        const Instruction candidate{
            .op = entry.op,
            .a = to_byte(has_register_a(entry.form) ? first >> 2 & 3 : 0),
            .b = to_byte(has_register_b(entry.form) ? first & 3 : 0),
            .operand = to_byte(has_second_byte(entry.form) ? second : 0),
        };
        if (first_byte(candidate) == first) return candidate;
    }
    return std::nullopt;
}

/// Whether the operation goes through the ALU. These, and no others, set the flags.
[[nodiscard]] constexpr bool sets_flags(Op op) {
    return op >= Op::Add && op <= Op::Dec;
}

[[nodiscard]] constexpr bool writes_register_a(Op op) {
    return op == Op::Ldi || op == Op::Ld || op == Op::LdIndirect || op == Op::Mov ||
           op == Op::Pop || (sets_flags(op) && op != Op::Cmp);
}

/// Z and N follow from `value`.
struct AluResult {
    Byte value;
    bool carry;
};

/// Requires `sets_flags(op)`. One-register operations ignore `b`.
[[nodiscard]] constexpr AluResult alu(Op op, Byte a, Byte b) {
    switch (op) {
        case Op::Add: return {to_byte(a + b), a + b > 255};
        case Op::And: return {to_byte(a & b), false};
        case Op::Or: return {to_byte(a | b), false};
        case Op::Xor: return {to_byte(a ^ b), false};
        case Op::Shl: return {to_byte(a << 1), a >= 128};
        case Op::Shr: return {to_byte(a >> 1), (a & 1) != 0};
        case Op::Inc: return {to_byte(a + 1), a == 255};
        case Op::Dec: return {to_byte(a - 1), a == 0};
        default: return {to_byte(a - b), a < b};  // SUB and CMP
    }
}

/// The instruction in assembly, with `operand` standing for its second byte: "LD R0, [v_x]".
[[nodiscard]] std::string format_instruction(const Instruction& instruction,
                                             std::string_view operand);

}  // namespace iskra
