// What a line means when its first word is no instruction, directive or macro.
#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>

#include "assembler/statement.hpp"

namespace iskra::assembler::habits {

/// What the whole of a file does with names. It tells a label that lacks its colon, such as `loop`
/// or `end`, from another assembler's word.
struct Mentions {
    std::set<std::string_view> in_operands{};  // Of instructions.
    std::set<std::string_view> as_macros{};

    /// The result points into `file`.
    explicit Mentions(const SourceFile& file);
};

struct UnknownWord {
    Diagnostic error{};
    /// Whether the word is known from elsewhere. Then the rest of the line is likely to be foreign
    /// too, and an error there matters less.
    bool is_habit = false;
};

/// `macros` are those defined so far.
[[nodiscard]] UnknownWord explain_unknown_word(const Statement& statement, const Mentions& mentions,
                                               std::span<const std::string> macros);

}  // namespace iskra::assembler::habits
