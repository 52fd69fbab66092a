// Texts as tables in memory. Each of three loops prints one form of them:
//
//     Print          the bytes as they are, up to an end that the loop is given
//     PrintPacked    ASCII: twice the letter's code, plus 1 if more follows. One SHR gives both
//     PrintCyrillic  ASCII as it is, a Cyrillic letter in one byte where UTF-8 has two, and then 0
#pragma once

#include <span>
#include <string>

#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/library.hpp"

namespace ognivo::opt {

/// The loop that is best for printing all of these.
[[nodiscard]] Routine loop_for(Context& context, std::span<const std::string> texts);

/// A Print of the text from its table.
[[nodiscard]] Instruction print_from_table(Module& module, Routine loop, const std::string& text,
                                           OriginId origin);

/// Writes a Print of `texts[index]`. None may be empty, and together they are at most
/// `kLongestChoiceOfTexts` bytes.
void print_one_of(Context& context, Writer& writer, std::span<const std::string> texts,
                  Value index);

inline constexpr std::size_t kLongestChoiceOfTexts = 250;

}  // namespace ognivo::opt
