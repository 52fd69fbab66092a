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

/// False, with nothing changed, if the instruction is not a plain one.
template <Byte kFirst>
bool execute_plain(Cpu& cpu, Machine& machine) {
    if constexpr (kDecoded[kFirst].size == 0) return false;
    constexpr Instruction kInstruction = kDecoded[kFirst].instruction;
    NoPorts ports;
    return execute<kInstruction.op>(kInstruction.a, kInstruction.b, cpu, machine, ports) ==
           Status::Running;
}

/// Field by field: a copy as a whole would make the compiler keep the fields packed together.
void copy(const Cpu& from, Cpu& to) {
    to.reg[0] = from.reg[0];
    to.reg[1] = from.reg[1];
    to.reg[2] = from.reg[2];
    to.reg[3] = from.reg[3];
    to.pc = from.pc;
    to.sp = from.sp;
    to.z = from.z;
    to.c = from.c;
    to.n = from.n;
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
// clang-format on

// The last byte of RAM is left to `step` too, so that a second byte needs no check of its own.
#define ISKRA_DISPATCH                                        \
    if (cycles_left == 0 || cpu.pc >= kRamSize - 1) goto out; \
    goto* kHandlers[machine.memory[cpu.pc]];

#define ISKRA_ADDRESS_OF_HANDLER(first) &&handler_##first,

#define ISKRA_HANDLER(first)                                             \
    handler_##first : if (!execute_plain<first>(cpu, machine)) goto out; \
    --cycles_left;                                                       \
    ISKRA_DISPATCH

// Everything that it calls is inlined, or `cpu` could not stay in registers.
[[gnu::flatten]] void run_plain_instructions(Machine& machine, std::uint64_t last_cycle) {
    static const void* const kHandlers[] = {ISKRA_EVERY_BYTE(ISKRA_ADDRESS_OF_HANDLER)};
    if (machine.cycles >= last_cycle) return;
    std::uint64_t cycles_left = last_cycle - machine.cycles;
    Cpu cpu;
    copy(machine.cpu, cpu);

    ISKRA_DISPATCH
    ISKRA_EVERY_BYTE(ISKRA_HANDLER)

out:
    copy(cpu, machine.cpu);
    machine.cycles = last_cycle - cycles_left;
}

}  // namespace iskra
