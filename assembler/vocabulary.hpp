// The words that the assembler knows before it has read a program, for an editor.
#pragma once

#include <cstdint>
#include <string_view>

#include "common/source.hpp"
#include "runtime-lib/routines.hpp"

namespace iskra::assembler {

enum class WordKind : std::uint8_t {
    Other,
    Instruction,  // ADD, and aliases such as HALT
    Directive,    // .byte with its dot, and DB
    Register,     // R0 to R3
    Address,      // A predefined name, such as OUT
};

/// Letter case matters only in an address, as it does in every name.
[[nodiscard]] WordKind kind_of_word(std::string_view word);

/// The routine's text, under the name that it has among a build's sources.
[[nodiscard]] SourceFile file_of(const runtime::Routine& routine);

}  // namespace iskra::assembler
