// Finds the machine instruction that a mnemonic and its operands mean.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assembler/statement.hpp"
#include "common/isa.hpp"

namespace iskra::assembler {

struct ParsedInstruction {
    Instruction instruction{};  // Its `operand` is 0: that byte is known only in pass two.
    std::optional<Expression> second_byte{};
};

/// In any letter case; aliases too.
[[nodiscard]] bool is_mnemonic(std::string_view word);

[[nodiscard]] std::vector<std::string> all_mnemonics();

/// Requires a statement whose head is a mnemonic.
[[nodiscard]] ParsedInstruction parse_instruction(const Statement& statement);

/// What to write for an instruction that other machines have and this one lacks; or else empty.
[[nodiscard]] std::string hint_for_foreign_mnemonic(std::string_view word);

}  // namespace iskra::assembler
