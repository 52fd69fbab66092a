// What a variable, a result, a column of a table or an expression can hold.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/number_type.hpp"
#include "common/source.hpp"

namespace ognivo::check {

inline constexpr int kNone = -1;  // In place of an index.

/// The most items of a table, and the most bytes of a text that is used as a value.
inline constexpr int kLongestTable = 255;

using TypeId = int;  // An index into `Facts::types`.

/// A set of things that some value of a type is. They only ever accumulate.
using Traits = std::uint16_t;

namespace trait {

inline constexpr Traits kNumber = 1U << 0U;
inline constexpr Traits kTruth = 1U << 1U;
inline constexpr Traits kCharacter = 1U << 2U;  // An ASCII text of length 1.
inline constexpr Traits kText = 1U << 3U;       // Any other.
inline constexpr Traits kTable = 1U << 4U;
inline constexpr Traits kBroken = 1U << 5U;  // The subject of an error that is reported elsewhere.
inline constexpr Traits kNotAscii = 1U << 6U;
inline constexpr Traits kNeedsEscapes = 1U << 7U;  // When it is shown in quotes.

inline constexpr Traits kI8 = 1U << 8U;
inline constexpr Traits kI16 = 1U << 9U;
inline constexpr Traits kU16 = 1U << 10U;
inline constexpr Traits kExact = 1U << 11U;  // Exact without a declaration, as a range's item is.

inline constexpr Traits kNegative = 1U << 12U;  // A negative constant in a plain byte.

inline constexpr Traits kNumeric = kNumber | kTruth;
inline constexpr Traits kTextual = kCharacter | kText;
inline constexpr Traits kDeclared = kI8 | kI16 | kU16;
/// What goes along when a value is copied. A declaration stays with its variable.
inline constexpr Traits kCopied =
    kNumeric | kTextual | kTable | kBroken | kNotAscii | kNeedsEscapes | kNegative;
inline constexpr Traits kAll = kCopied | kDeclared | kExact;

}  // namespace trait

enum class ValueKind : std::uint8_t { Number, Truth, Character, Text, Table };

struct Type {
    Traits traits = 0;
    int table = kNone;  // An index into `Facts::tables`, if it has the trait.

    [[nodiscard]] bool has(Traits any_of) const { return (traits & any_of) != 0; }

    /// Nothing ever gives it a value, as with a parameter of a function that is never called.
    [[nodiscard]] bool is_unknown() const { return !has(trait::kCopied); }

    /// Whether it has more than one of numbers, texts and tables.
    [[nodiscard]] bool is_mixed() const {
        const bool is_numeric = has(trait::kNumeric);
        const bool is_textual = has(trait::kTextual);
        return (is_numeric && is_textual) || ((is_numeric || is_textual) && has(trait::kTable));
    }

    /// The kind that can hold all of its values. Number if it is unknown.
    [[nodiscard]] ValueKind kind() const {
        if (has(trait::kTable)) return ValueKind::Table;
        if (has(trait::kText)) return ValueKind::Text;
        if (has(trait::kCharacter)) return ValueKind::Character;
        return has(trait::kTruth) && !has(trait::kNumber) ? ValueKind::Truth : ValueKind::Number;
    }

    [[nodiscard]] bool is_numeric() const { return !has(trait::kTextual | trait::kTable); }

    [[nodiscard]] iskra::NumberType number_type() const {
        using iskra::NumberType;
        return has(trait::kI8)      ? NumberType::I8
               : has(trait::kI16)   ? NumberType::I16
               : has(trait::kU16)   ? NumberType::U16
               : has(trait::kExact) ? NumberType::Exact
                                    : NumberType::Byte;
    }

    [[nodiscard]] bool is_declared() const { return has(trait::kDeclared | trait::kExact); }
};

// The first types are these, for all the expressions that need no type of their own.
inline constexpr TypeId kNumberType = 0;
inline constexpr TypeId kTruthType = 1;
inline constexpr TypeId kCharacterType = 2;
inline constexpr TypeId kExactType = 3;
inline constexpr TypeId kBrokenType = 4;

/// All the lists and tuples that can go by the same name. They have one layout.
struct Table {
    /// A tuple that is only taken apart needs no memory: it is passed around as its items, and each
    /// has its own type here. Empty for a table in memory.
    std::vector<TypeId> parts{};
    TypeId item = 0;  // Of a table in memory.
    bool has_list = false;
    bool has_tuple = false;
    bool has_screen = false;
    bool is_changed = false;      // Some statement assigns an item.
    bool is_stored = false;       // Not used on the spot, as `(x, y)` is in `(x, y) != (5, 7)`.
    std::optional<int> length{};  // If all have the same.
    bool is_single = false;       // Just one lies in memory, so where it starts is known.
    iskra::Span span{};           // Where one is made.

    [[nodiscard]] bool is_in_memory() const { return parts.empty(); }

    /// The type of item `index`, which must exist.
    [[nodiscard]] TypeId type_at(std::size_t index) const {
        return is_in_memory() ? item : parts[index];
    }

    /// The types of its items, each once.
    [[nodiscard]] std::vector<TypeId> item_types() const {
        return is_in_memory() ? std::vector{item} : parts;
    }
};

}  // namespace ognivo::check
