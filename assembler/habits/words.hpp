// The words that students bring from other assemblers and from Python, and what does their work
// here.
#pragma once

#include <span>
#include <string_view>

#include "common/message.hpp"

namespace iskra::assembler::habits {

struct Habit {
    std::string_view words;  // In lower case, between spaces.
    Phrase advice;
    std::string_view code{};  // Lines that assemble, given the labels `target` and `x`.

    [[nodiscard]] Message hint() const;
};

[[nodiscard]] std::span<const Habit> foreign_directives();

/// Whether a foreign directive is written after a name with no colon, as in `x DW 5`.
[[nodiscard]] bool follows_name(std::string_view directive);

[[nodiscard]] std::span<const Habit> foreign_instructions();

/// In any letter case, and with or without a dot. Null if the word is not among `habits`.
[[nodiscard]] const Habit* find_habit(std::string_view word, std::span<const Habit> habits);

/// The hint for a word of either kind; empty if it is neither.
[[nodiscard]] Message hint_for_word(std::string_view word);

/// Whether `word` is one of the `words` between spaces, in any letter case.
[[nodiscard]] bool is_among(std::string_view word, std::string_view words);

/// `advice`, and under it the lines of `code`, indented.
[[nodiscard]] Message with_code(const Message& advice, std::string_view code);

}  // namespace iskra::assembler::habits
