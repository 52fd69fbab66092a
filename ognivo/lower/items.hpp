// Lowering's part for the items of tables and texts. A character counts as a text of one item.
#pragma once

#include <cstddef>

#include "ognivo/lower/lowering.hpp"

namespace ognivo::lower {

/// The result is never on the stack, and the sequence no longer is.
[[nodiscard]] Slot length_of(Lowering& to, const Value& sequence);

/// What `len` gives, which for a text that is not ASCII is less than its length in bytes.
[[nodiscard]] Slot count_items(Lowering& to, const Value& sequence);

/// For a sequence whose items are its slots, how many there are: it takes only constant indexes.
/// More than any table has for one in memory.
[[nodiscard]] int count_of_parts(const Lowering& to, const Value& sequence);

/// These two check nothing. The sequence is not on the stack; the index may be, above the item.
[[nodiscard]] Value item_of(Lowering& to, const Value& sequence, Slot index);
void set_item(Lowering& to, const Value& table, Slot index, const Value& item);

/// What `a[i]` names.
struct Location {
    Value sequence{};
    Slot index{};  // Checked. It may be on the stack.
};

[[nodiscard]] Location locate(Lowering& to, const Expression& item);
[[nodiscard]] Value evaluate_item(Lowering& to, const Expression& item);

}  // namespace ognivo::lower
