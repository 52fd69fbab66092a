// From bytes back to assembly.
#pragma once

#include <span>
#include <string>

#include "common/debug_info.hpp"

namespace iskra::assembler {

struct DisassembledLine {
    std::string text{};  // "JNZ loop", or ".byte 0x07" where no instruction starts.
    int size = 1;
};

/// The instruction at `address`, which may be anywhere in `memory`. Addresses in it are written as
/// the ports' names and the labels among `symbols`, where one has that value.
[[nodiscard]] DisassembledLine disassemble_at(std::span<const Byte, kMemorySize> memory,
                                              int address, std::span<const Symbol> symbols = {});

/// The whole image as a source file. For any image that the assembler made (one that is 0 from its
/// floor to the screen), that file assembles to the same 256 bytes.
[[nodiscard]] std::string disassemble(const Image& image);

}  // namespace iskra::assembler
