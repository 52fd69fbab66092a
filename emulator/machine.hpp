// The Iskra-8 machine: a small copyable value, and the one definition of what each instruction
// does to it. Everything here also works at compile time.
//
//     Machine machine(image);
//     while (step(machine, ports) == Status::Running) {}
//
// emulator/devices.hpp has the standard ports, and emulator/run.hpp runs a program quickly.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>

#include "common/image.hpp"
#include "common/isa.hpp"
#include "common/memory_map.hpp"
#include "emulator/status.hpp"

namespace iskra {

/// What lies behind the addresses F8 to FF. A read that gives nothing is the fault
/// `input-exhausted`. A write returns `Running`, a reason to stop after it, or a fault to refuse
/// it.
template <typename T>
concept Ports = requires(T& ports, Byte address, Byte value, const Screen& screen) {
    { ports.read(address) } -> std::same_as<std::optional<Byte>>;
    { ports.write(address, value, screen) } -> std::same_as<Status>;
};

struct Cpu {
    std::array<Byte, kRegisterCount> reg{};
    Byte pc = 0;
    Byte sp = kRamSize;
    bool z = false;
    bool c = false;
    bool n = false;

    // `execute` goes through these, so that the fast loop can keep Z and N in another form.
    [[nodiscard]] constexpr bool is_zero() const { return z; }
    constexpr void set_flags(AluResult result) {
        z = result.value == 0;
        c = result.carry;
        n = result.value >= 0x80;
    }

    constexpr bool operator==(const Cpu&) const = default;
};

/// How the program got where it is. No instruction reads this: it lets an error message or a
/// debugger tell the calls on the stack from data that looks like them.
struct Trail {
    /// For each byte of the stack: the return address that a CALL put there, or 0 after a PUSH.
    std::array<Byte, kRamSize> return_addresses{};
    Byte last_jump = 0;  // The address of the latest jump, call or return that was taken.

    constexpr bool operator==(const Trail&) const = default;
};

struct Machine {
    std::array<Byte, kMemorySize> memory{};  // The ports stay 0, so looking at them is harmless.
    Cpu cpu{};
    Byte floor = 0;  // The stack may not grow below this address.
    Trail trail{};
    std::uint64_t cycles = 0;

    constexpr Machine() = default;

    /// The machine at reset.
    constexpr explicit Machine(const Image& image) : memory(image.bytes), floor(image.floor()) {
        for (int address = kFirstPort; address < kMemorySize; ++address) memory[address] = 0;
    }

    [[nodiscard]] constexpr Screen screen() const {
        Screen rows{};
        for (int y = 0; y < kScreenSize; ++y) rows[y] = memory[kScreen + y];
        return rows;
    }

    constexpr bool operator==(const Machine&) const = default;
};

struct Decoded {
    Instruction instruction{};
    Byte size = 0;  // 0 for an illegal first byte.
};

/// What each first byte means.
inline constexpr auto kDecoded = [] {
    std::array<Decoded, kMemorySize> table{};
    for (int first = 0; first < kMemorySize; ++first) {
        if (const std::optional<Instruction> legal = decode(to_byte(first))) {
            table[first] = {*legal, to_byte(size_of(legal->op))};
        }
    }
    return table;
}();

/// `Running`, or the fault that keeps the instruction at PC from being fetched.
[[nodiscard]] constexpr Status check_fetch(const Machine& machine) {
    const int pc = machine.cpu.pc;
    const int size = kDecoded[machine.memory[pc]].size;
    if (pc >= kRamSize || pc + size > kRamSize) return Status::PcOutOfRam;
    return size == 0 ? Status::IllegalInstruction : Status::Running;
}

/// The instruction at PC, if it can be fetched.
[[nodiscard]] constexpr std::optional<Instruction> next_instruction(const Machine& machine) {
    if (check_fetch(machine) != Status::Running) return std::nullopt;
    auto [instruction, size] = kDecoded[machine.memory[machine.cpu.pc]];
    if (size == 2) instruction.operand = machine.memory[machine.cpu.pc + 1];
    return instruction;
}

/// Whether the jump `op` is taken with these flags.
template <typename AnyCpu>
[[nodiscard]] constexpr bool is_taken(Op op, const AnyCpu& cpu) {
    if (op == Op::Jz) return cpu.is_zero();
    if (op == Op::Jnz) return !cpu.is_zero();
    return op != Op::Jc || cpu.c;
}

/// Carries out the instruction at PC, which is `op` on the registers `a` and `b`, without counting
/// its cycle. Each `op` makes a function of its own, of which the compiler keeps a single case.
/// `cpu` stands in for `machine.cpu`: the fast loop has its own kind, in the host's registers.
template <Op op, Ports P, typename AnyCpu = Cpu>
constexpr Status execute(Byte a, Byte b, AnyCpu& cpu, Machine& machine, P& ports) {
    constexpr int kSize = size_of(op);
    const Byte operand = kSize == 2 ? machine.memory[cpu.pc + 1] : Byte{0};
    auto next = cpu.pc;
    next += kSize;
    Status status = Status::Running;

    switch (op) {
        case Op::Hlt: return Status::Halted;
        case Op::Trap: return Status::Trap;
        case Op::Nop: break;
        case Op::Ldi: cpu.reg[a] = operand; break;
        case Op::Mov: cpu.reg[a] = cpu.reg[b]; break;

        case Op::Ld:
        case Op::LdIndirect: {
            const Byte address = op == Op::Ld ? operand : cpu.reg[b];
            if (address < kFirstPort) [[likely]] {
                cpu.reg[a] = machine.memory[address];
            } else if (const std::optional<Byte> value = ports.read(address)) {
                cpu.reg[a] = *value;
            } else {
                return Status::InputExhausted;
            }
            break;
        }

        case Op::St:
        case Op::StIndirect: {
            const Byte address = op == Op::St ? operand : cpu.reg[b];
            if (address < kFirstPort) [[likely]] {
                machine.memory[address] = cpu.reg[a];
            } else {
                status = ports.write(address, cpu.reg[a], machine.screen());
                if (is_fault(status)) return status;
            }
            break;
        }

        case Op::Jmp:
        case Op::Jz:
        case Op::Jnz:
        case Op::Jc:
            if (!is_taken(op, cpu)) break;
            machine.trail.last_jump = to_byte(cpu.pc);
            next = operand;
            break;

        case Op::Push:
            if (cpu.sp <= machine.floor) return Status::StackOverflow;
            machine.memory[--cpu.sp] = cpu.reg[a];
            machine.trail.return_addresses[cpu.sp] = 0;
            break;

        case Op::Pop:
            if (cpu.sp >= kRamSize) return Status::StackUnderflow;
            cpu.reg[a] = machine.memory[cpu.sp++];
            break;

        case Op::Call:
            if (cpu.sp <= machine.floor) return Status::StackOverflow;
            machine.memory[--cpu.sp] = to_byte(next);
            machine.trail.return_addresses[cpu.sp] = to_byte(next);
            machine.trail.last_jump = to_byte(cpu.pc);
            next = operand;
            break;

        case Op::Ret:
            if (cpu.sp >= kRamSize) return Status::StackUnderflow;
            machine.trail.last_jump = to_byte(cpu.pc);
            next = machine.memory[cpu.sp++];
            break;

        default: {
            const AluResult result = alu(op, cpu.reg[a], cpu.reg[b]);
            if (op != Op::Cmp) cpu.reg[a] = result.value;
            cpu.set_flags(result);
        }
    }
    cpu.pc = next;
    return status;
}

/// `execute` for each operation, in the order of `Op`.
template <Ports P>
inline constexpr auto kExecutors = []<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
    return std::array{&execute<kOps[kIndex].op, P>...};
}(std::make_index_sequence<kOps.size()>());

/// Runs one instruction, which takes one cycle unless it faults.
template <Ports P>
constexpr Status step(Machine& machine, P& ports) {
    if (const Status fault = check_fetch(machine); is_fault(fault)) return fault;
    const Instruction& instruction = kDecoded[machine.memory[machine.cpu.pc]].instruction;
    const auto executor = kExecutors<P>[static_cast<std::size_t>(instruction.op)];
    const Status status = executor(instruction.a, instruction.b, machine.cpu, machine, ports);
    if (!is_fault(status)) ++machine.cycles;
    return status;
}

}  // namespace iskra
