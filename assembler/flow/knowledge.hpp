// What is known about the machine at some point of a program, whatever its input.
#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "common/image.hpp"

namespace iskra::assembler::flow {

/// A byte, or nothing if it may have several values.
using Value = std::optional<Byte>;

struct Knowledge {
    std::array<Value, kRegisterCount> reg{0, 0, 0, 0};
    /// The pairs of flags that may hold: bit 0 for neither, 1 for C, 2 for Z, 3 for both. Pairs
    /// remember more than two flags would: after a CMP, Z rules out C.
    std::bitset<4> flags{1};
    int sp = kRamSize;
    std::array<Value, kRamSize> ram{};

    /// The machine at reset.
    explicit Knowledge(const Image& image);

    /// Keeps only what also holds in `other`, which has the same flags and SP. Returns whether
    /// anything was lost.
    bool merge(const Knowledge& other);

    void forget_registers();

    /// Nothing for the screen, a port or an unknown address.
    [[nodiscard]] Value load(Value address) const;

    /// Carries out an instruction that `sets_flags`.
    void compute(const Instruction& instruction);

    /// Those of the flags under which `jump` is taken.
    [[nodiscard]] std::bitset<4> flags_that_take(Op jump) const;
};

}  // namespace iskra::assembler::flow
