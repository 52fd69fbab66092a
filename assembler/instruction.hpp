// Finds the machine instruction that a mnemonic and its operands mean.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assembler/statement.hpp"
#include "common/isa.hpp"

namespace iskra::assembler {

enum class Shape : std::uint8_t { Register, Indirect, Address, Value };  // R0, [R0], [x], x

struct Operand {
    Shape shape = Shape::Value;
    Byte register_number = 0;
    std::optional<Expression> expression{};
    Span span{};
    Tokens tokens{};  // Without its square brackets.
};

struct ParsedInstruction {
    Instruction instruction{};  // Its `operand` is 0: that byte is known only in pass two.
    std::optional<Expression> second_byte{};
};

/// In any letter case; aliases too. LD and ST each mean two, which their operands tell apart.
[[nodiscard]] std::vector<Op> operations_named(std::string_view word);

[[nodiscard]] bool is_mnemonic(std::string_view word);

[[nodiscard]] std::vector<std::string> all_mnemonics();

/// Requires a statement whose head is a mnemonic.
[[nodiscard]] ParsedInstruction parse_instruction(const Statement& statement);

}  // namespace iskra::assembler
