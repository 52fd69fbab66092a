// What the generator knows of a value, so that it writes only what the compiler must accept.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/number_type.hpp"

namespace iskra::differential {

struct Type {
    enum class Kind : std::uint8_t {
        Number,
        Step,  // A plain byte that may hold a negative constant: good for + - * == != only.
        Truth,
        Character,
        Text,
        List,
        Tuple,   // Its items are alike.
        Record,  // A tuple whose items may differ, and so take only a constant index.
    };
    static constexpr int kLongest = 8;

    Kind kind = Kind::Number;
    NumberType number = NumberType::Byte;
    int length = 0;
    bool may_be_longer = false;  // Up to kLongest.
    std::vector<Type> items{};   // One for all, but in a Record.

    bool operator==(const Type&) const = default;

    [[nodiscard]] bool is_number() const { return kind == Kind::Number; }
    [[nodiscard]] bool is_table() const { return kind == Kind::List || kind == Kind::Tuple; }
    [[nodiscard]] bool is_sequence() const { return is_table() || kind == Kind::Text; }
    [[nodiscard]] int most_items() const { return may_be_longer ? kLongest : length; }

    // These look at the value itself, and at all that is inside it.
    [[nodiscard]] bool has(Kind wanted) const;
    [[nodiscard]] bool has_table() const { return has(Kind::List) || has(Kind::Tuple); }
    [[nodiscard]] bool is_declared() const;

    /// Whether a variable of this type can be given a value of the other.
    [[nodiscard]] bool accepts(const Type& other) const;

    /// "list[i8]"
    [[nodiscard]] std::string annotation() const;
};

[[nodiscard]] Type number_of(NumberType number);
[[nodiscard]] Type text_of(int least_length);
[[nodiscard]] Type table_of(Type::Kind kind, Type item, int length);
[[nodiscard]] Type record_of(std::vector<Type> items);

}  // namespace iskra::differential
