// The fast loop: `execute`, specialised for each of the 256 first bytes. Each copy ends in a jump
// of its own to the next (a computed goto, which GCC and Clang have), so that the host's branch
// predictor learns which instruction follows which.
#include "emulator/run.hpp"

namespace iskra {
namespace {

/// Turns every use of a port into a fault. That changes nothing, and leaves it to `step`.
struct NoPorts {
    static std::optional<Byte> read(Byte) { return std::nullopt; }
    static Status write(Byte, Byte, const Screen&) { return Status::Trap; }
};

/// A result from which Z and N follow as they are. No byte gives both, but a host may set both.
unsigned result_behind(const Cpu& cpu) {
    if (cpu.z) return cpu.n ? 0x100 : 0;
    return cpu.n ? 0x80 : 1;
}

/// `Cpu` in the form that is quickest on the host. PC is as wide as an index, and Z and N are
/// worked out from the latest result only when they are needed.
struct FastCpu {
    std::array<Byte, kRegisterCount> reg;
    std::size_t pc;
    Byte sp;
    unsigned result;
    bool c;

    // Registers go one by one: a copy as a whole would make the compiler keep them packed together.
    explicit FastCpu(const Cpu& cpu)
        : reg{cpu.reg[0], cpu.reg[1], cpu.reg[2], cpu.reg[3]},
          pc(cpu.pc),
          sp(cpu.sp),
          result(result_behind(cpu)),
          c(cpu.c) {}

    void copy_to(Cpu& cpu) const {
        cpu.reg[0] = reg[0];
        cpu.reg[1] = reg[1];
        cpu.reg[2] = reg[2];
        cpu.reg[3] = reg[3];
        cpu.pc = to_byte(pc);
        cpu.sp = sp;
        cpu.z = is_zero();
        cpu.c = c;
        cpu.n = result >= 0x80;
    }

    [[nodiscard]] bool is_zero() const { return to_byte(result) == 0; }
    void set_flags(AluResult latest) {
        result = latest.value;
        c = latest.carry;
    }
};

/// False, with nothing changed, if the instruction is not a plain one or lies outside RAM.
template <Byte kFirst>
bool execute_plain(FastCpu& cpu, Machine& machine) {
    constexpr Instruction kInstruction = kDecoded[kFirst].instruction;
    constexpr int kSize = kDecoded[kFirst].size;
    if (kSize == 0 || cpu.pc > kRamSize - kSize) return false;
    NoPorts ports;
    return execute<kInstruction.op>(kInstruction.a, kInstruction.b, cpu, machine, ports) ==
           Status::Running;
}

}  // namespace

// clang-format off
#define ISKRA_ROW(X, high) \
    X(high##0) X(high##1) X(high##2) X(high##3) X(high##4) X(high##5) X(high##6) X(high##7) \
    X(high##8) X(high##9) X(high##A) X(high##B) X(high##C) X(high##D) X(high##E) X(high##F)
#define ISKRA_EVERY_BYTE(X) \
    ISKRA_ROW(X, 0x0) ISKRA_ROW(X, 0x1) ISKRA_ROW(X, 0x2) ISKRA_ROW(X, 0x3) \
    ISKRA_ROW(X, 0x4) ISKRA_ROW(X, 0x5) ISKRA_ROW(X, 0x6) ISKRA_ROW(X, 0x7) \
    ISKRA_ROW(X, 0x8) ISKRA_ROW(X, 0x9) ISKRA_ROW(X, 0xA) ISKRA_ROW(X, 0xB) \
    ISKRA_ROW(X, 0xC) ISKRA_ROW(X, 0xD) ISKRA_ROW(X, 0xE) ISKRA_ROW(X, 0xF)

#define ISKRA_ADDRESS_OF_HANDLER(first) &&handler_##first,

// The checks come first. At the end they would be alike in every handler, and Clang would merge
// them, and the jumps with them.
#define ISKRA_HANDLER(first)                                                            \
    handler_##first:                                                                    \
    if (cycles_left == 0 || !execute_plain<first>(cpu, machine)) [[unlikely]] goto out; \
    --cycles_left;                                                                      \
    goto* kHandlers[machine.memory[cpu.pc]];
// clang-format on

// Everything that it calls is inlined, or `cpu` could not stay in registers.
[[gnu::flatten]] void run_plain_instructions(Machine& machine, std::uint64_t last_cycle) {
    static const void* const kHandlers[] = {ISKRA_EVERY_BYTE(ISKRA_ADDRESS_OF_HANDLER)};
    if (machine.cycles >= last_cycle) return;
    std::uint64_t cycles_left = last_cycle - machine.cycles;
    FastCpu cpu(machine.cpu);

    if (cpu.pc >= kRamSize) goto out;  // Not needed, but without it Clang 16 spills `cpu`.
    goto* kHandlers[machine.memory[cpu.pc]];
    ISKRA_EVERY_BYTE(ISKRA_HANDLER)

out:
    cpu.copy_to(machine.cpu);
    machine.cycles = last_cycle - cycles_left;
}

}  // namespace iskra
