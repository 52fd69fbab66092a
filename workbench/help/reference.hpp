// The reference: an entry for each row of the tools' own tables. A row that is added to one of them
// does not compile until it is described.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/isa.hpp"
#include "workbench/help/meaning.hpp"

namespace iskra::workbench::help {

struct Entry {
    WordKind kind = WordKind::Instruction;
    std::vector<std::string> words{};  // Its name, and then any other names.
    std::string heading{};             // No two entries have the same.
    Message description{};
    std::vector<Message> facts{};  // Sizes, flags, addresses.
    std::string code{};            // An example in assembly, or a routine's own text.

    [[nodiscard]] Meaning meaning() const;
};

/// Ognivo's built-ins and types, and then assembly's instructions, directives, ports and routines.
[[nodiscard]] const std::vector<Entry>& reference();

/// Null if there is none. Instructions and directives take any letter case.
[[nodiscard]] const Entry* find_entry(WordKind kind, std::string_view word);

[[nodiscard]] const Entry& entry_of(Op op);

/// The title of the reference's part that has entries of this kind.
[[nodiscard]] Message section_of(WordKind kind);

}  // namespace iskra::workbench::help
