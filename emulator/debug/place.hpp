// Registers and bytes of memory under one name, and which of them an instruction is about to use.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "emulator/machine.hpp"

namespace iskra {

struct Place {
    enum class Kind : std::uint8_t { Register, Memory };

    Kind kind = Kind::Memory;
    Byte index = 0;  // The register's number, or the address.

    bool operator==(const Place&) const = default;
};

[[nodiscard]] constexpr Place register_place(Byte number) {
    return {Place::Kind::Register, number};
}

[[nodiscard]] constexpr Place memory_place(Byte address) {
    return {Place::Kind::Memory, address};
}

[[nodiscard]] constexpr Byte value_at(Place place, const Machine& machine) {
    return place.kind == Place::Kind::Register ? machine.cpu.reg[place.index]
                                               : machine.memory[place.index];
}

/// Ignored for the ports.
constexpr void put_at(Place place, Byte value, Machine& machine) {
    if (place.kind == Place::Kind::Register) {
        machine.cpu.reg[place.index] = value;
    } else if (place.index < kFirstPort) {
        machine.memory[place.index] = value;
    }
}

/// "R2", "[0x3A]" or "[OUT]".
[[nodiscard]] std::string name_of(Place place);

struct Write {
    Place target{};
    std::optional<Place> source{};  // If the value is only copied.
};

/// What `instruction` would write now, besides PC, SP and the flags.
[[nodiscard]] std::optional<Write> write_of(const Instruction& instruction, const Cpu& cpu);

/// The same for the instruction at PC.
[[nodiscard]] std::optional<Write> next_write(const Machine& machine);

}  // namespace iskra
