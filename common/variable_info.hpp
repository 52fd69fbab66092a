// How the machine's bytes make up the variables of the source.
//
// A value is a row of numbers, its *slots*:
//
//     a number, a truth value, a character    itself, 1 or 0, its code
//     a tuple that is not in memory           the slots of each item in turn
//     a table in memory, a text               its start; then its length, unless that is fixed
//
// A table in memory keeps its items in *columns*, one for each slot of an item. Item i is at place
// start + i in every one of them. ognivo/ir/names.hpp says the same of the stack IR.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/isa.hpp"
#include "common/memory_map.hpp"
#include "common/number_type.hpp"
#include "common/value_kind.hpp"

namespace iskra {

/// Where a byte is while `from <= PC < to`, before the instruction at PC runs.
struct Location {
    enum class Kind : std::uint8_t { Register, Memory, Constant };

    int from = 0;
    int to = kMemorySize;
    Kind kind = Kind::Memory;
    Byte index = 0;  // The register's number, the address, or the value itself.
    Byte bias = 0;   // Added, modulo 256, to what is found there: a counter may live as a pointer.
    /// The address holds an earlier call's byte, until the present call has stored to it.
    bool needs_store = false;

    bool operator==(const Location&) const = default;
};

/// Wherever none applies, the byte is optimised out.
using Locations = std::vector<Location>;

/// What holds a number on the interpreter, which has no registers or addresses.
struct Cell {
    enum class Kind : std::uint8_t { None, Constant, Variable, List, Screen, TopOfStack };

    Kind kind = Kind::None;
    int index = 0;  // The constant itself, or which variable or list of the IR.

    bool operator==(const Cell&) const = default;
};

/// A number of one or two bytes. As a column, `count` of them: each location is then that of the
/// first, and the others follow it.
struct Slot {
    Locations low{};
    std::optional<Locations> high{};  // None if one byte holds every value that it ever has.
    bool is_signed = false;           // In two's complement.
    int count = 1;
    int base = 0;  // Added to what the bytes make: a result from -1 to 200 comes in one byte.
    Cell cell{};   // In place of the locations, on the interpreter.

    bool operator==(const Slot&) const = default;
};

struct ValueShape {
    ValueKind kind = ValueKind::Number;
    NumberType type = NumberType::Byte;  // Of a Number.
    /// Of a tuple that is not in memory, one for each item. Otherwise one for all.
    std::vector<ValueShape> items{};

    // The rest are of a text, a list, or a tuple in memory.
    std::vector<Slot> columns{};
    std::optional<int> length{};  // If it is fixed.
    /// Places 0 to 7 are the screen's rows, and place 8 is the first of the one column.
    bool follows_screen = false;
    /// A text of length 1 has its character in place of its start.
    bool holds_lone_character = false;

    [[nodiscard]] bool is_in_memory() const { return !columns.empty(); }
    [[nodiscard]] std::size_t slot_count() const;

    bool operator==(const ValueShape&) const = default;
};

/// The instructions at `from <= PC < to`.
struct CodeRange {
    int from = 0;
    int to = 0;

    bool operator==(const CodeRange&) const = default;
};

struct Variable {
    std::string name{};
    std::string function{};  // Empty for a global.
    ValueShape shape{};
    std::vector<Slot> slots{Slot{}};
    /// Where an assignment has stored some of its bytes and not yet the others.
    std::vector<CodeRange> half_assigned{};
    /// The code has its value wherever it is used, so changing its bytes would do nothing.
    bool is_folded = false;

    bool operator==(const Variable&) const = default;
};

/// For a number from -32768 to 65535.
[[nodiscard]] Slot constant_slot(int number);

/// A plain byte if `length` is 0, and otherwise a list of them that starts at `locations`.
[[nodiscard]] Variable plain_variable(std::string name, std::string function, int length,
                                      Locations locations);

/// Whether it is past `limits::kShapeDepth` or `limits::kShapeParts`, which no debug file may be.
[[nodiscard]] bool is_too_intricate(const ValueShape& shape);

}  // namespace iskra
