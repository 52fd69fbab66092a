// The way back from the stack IR's numbers to the values that the source names.
//
// A value is a row of numbers, its *slots*:
//
//     a number, a truth value, a character    itself, 1 or 0, its code
//     a tuple of few items                    the slots of each item in turn
//     a table in memory, a text               where it starts; then its length, unless that is
//     fixed
//
// A table in memory keeps its items in *columns*, one list for each slot of an item. Item i is at
// place start + i in every one of them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/number_type.hpp"
#include "common/source.hpp"
#include "common/value_kind.hpp"

namespace ognivo::ir {

/// A variable, or a constant.
struct Operand {
    std::optional<int> variable{};
    int number = 0;            // If there is no variable.
    bool is_on_stack = false;  // Neither: the slot of a result that Return hands over.

    bool operator==(const Operand&) const = default;
};

struct Shape {
    using Kind = iskra::ValueKind;

    Kind kind = Kind::Number;
    iskra::NumberType type = iskra::NumberType::Byte;  // Of a Number.
    /// Of a tuple that is not in memory, one for each item. Otherwise one for all, a Character for
    /// a Text.
    std::vector<Shape> items{};

    // The rest are of a Text, a List, or a Tuple in memory.
    std::vector<int> columns{};   // Indexes of lists. Never empty.
    std::optional<int> length{};  // If it is fixed.
    /// Places 0 to 7 are the screen's rows, and place 8 is the first item of the one column.
    bool follows_screen = false;
    /// A Text of length 1 has its character in place of its start.
    bool holds_lone_character = false;

    bool operator==(const Shape&) const = default;
};

/// A variable of the source.
struct Name {
    std::string text{};
    int function = 0;    // Whose local it is; 0 for a global.
    iskra::Span span{};  // Where it is first assigned; no line for `screen`.
    Shape shape{};
    std::vector<Operand> slots{};

    bool operator==(const Name&) const = default;
};

}  // namespace ognivo::ir
