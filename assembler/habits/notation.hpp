// Other assemblers' ways to write numbers, registers, addresses and comments. Each function gives
// nothing, or an empty hint, unless it knows the habit.
#pragma once

#include <optional>
#include <string_view>

#include "assembler/lexer.hpp"

namespace iskra::assembler::habits {

/// For a word that starts with a digit and is no number: `0FFh`.
[[nodiscard]] Message hint_for_number(std::string_view word);

/// For a name that is not defined: `FFh`, `AX`, `printf`.
[[nodiscard]] Message hint_for_name(std::string_view name, bool is_jump_target);

/// For the name of a register that other machines have: `AX`, `R7`, `SP`.
[[nodiscard]] Message hint_for_register(std::string_view name);

/// For a name in a register's place that may as well be a variable: `A`, `x1`.
[[nodiscard]] Message hint_for_likely_register(std::string_view name);

/// For a character that starts no token, with the `word` that touches it: `#5`, `$FF`.
[[nodiscard]] Message hint_for_stray(char32_t character, std::string_view word, bool starts_line);

/// Why operands that could not be read are wrong: `%1010`, `(R1)`, `OFFSET x`, `two:`.
[[nodiscard]] std::optional<Diagnostic> explain_notation(Tokens operands);

}  // namespace iskra::assembler::habits
