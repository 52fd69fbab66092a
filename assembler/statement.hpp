// The parts of a line: its labels, and the instruction, directive or macro use after them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assembler/expression.hpp"
#include "assembler/lexer.hpp"

namespace iskra::assembler {

enum class Directive : std::uint8_t {
    None,
    Byte,
    Space,
    Org,
    Runnable,
    Equ,
    Assign,  // NAME = expr
    Macro,
    Endm,
    If,
    Else,
    Endif,
    Include,
};

/// In any letter case. `None` if `word` names no directive.
[[nodiscard]] Directive find_directive(std::string_view word);

/// line = { name ":" } [ head operands ]
struct Statement {
    Tokens labels{};              // Names and colons in turn.
    const Token* head = nullptr;  // Null if there are only labels.
    Directive directive = Directive::None;
    Tokens operands{};  // With their commas; after an Assign, what follows the `=`.
    UseId use = UseId::None;
};

/// Never fails, since it also reads lines that are skipped. The result points into `tokens`.
[[nodiscard]] Statement split_statement(Tokens tokens, UseId use);

/// The operands of a statement that takes exactly `count`; `usage` says how to write it.
[[nodiscard]] std::vector<Tokens> operands_of(const Statement& statement, std::size_t count,
                                              const Phrase& usage);

/// Whether `word` is a mnemonic or a directive, in any letter case.
[[nodiscard]] bool is_keyword(std::string_view word);

[[nodiscard]] std::vector<std::string> all_keywords();

/// Fails unless `tokens` are one name that a program may define.
const Token& expect_name(Tokens tokens);

}  // namespace iskra::assembler
