// What the stack IR's operations and comparisons give.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "ognivo/integers.hpp"
#include "ognivo/ir/stack_ir.hpp"

namespace ognivo::ir {

/// Python's result of an operation from Add to Max, on numbers of up to 31 bits, with the limits
/// that ognivo/integers.hpp gives.
[[nodiscard]] constexpr Integer in_python(Opcode operation, Integer a, Integer b) {
    switch (operation) {
        case Opcode::Add: return a + b;
        case Opcode::Sub: return a - b;
        case Opcode::Mul: return a * b;
        case Opcode::Div: return floor_divide(a, b);
        case Opcode::Mod: return floor_remainder(a, b);
        case Opcode::And: return a & b;
        case Opcode::Or: return a | b;
        case Opcode::Xor: return a ^ b;
        case Opcode::Shl: return shift_left(a, b);
        case Opcode::Shr: return shift_right(a, b);
        case Opcode::Min: return a < b ? a : b;
        default: return a < b ? b : a;
    }
}

/// How Python writes an operation from Add to Shr.
[[nodiscard]] constexpr std::string_view sign_of(Opcode operation) {
    constexpr std::array kSigns{"+", "-", "*", "//", "%", "&", "|", "^", "<<", ">>"};
    return kSigns.at(static_cast<std::size_t>(operation) - static_cast<std::size_t>(Opcode::Add));
}

/// What is left of Python's result, if it does not trap.
[[nodiscard]] constexpr int reduce(Integer value, Arithmetic arithmetic) {
    if (arithmetic == Arithmetic::Byte) return iskra::to_byte(value);
    const bool is_kept = arithmetic != Arithmetic::Masked && iskra::fits(value, NumberType::Exact);
    return static_cast<int>(is_kept ? value : value & 0xFFFF);
}

/// The result of an operation on bytes.
[[nodiscard]] constexpr Byte evaluate(Opcode operation, Byte a, Byte b) {
    return iskra::to_byte(in_python(operation, a, b));
}

[[nodiscard]] constexpr bool holds(Relation relation, Integer a, Integer b) {
    switch (relation) {
        case Relation::Less: return a < b;
        case Relation::LessEqual: return a <= b;
        case Relation::Greater: return a > b;
        case Relation::GreaterEqual: return a >= b;
        case Relation::Equal: return a == b;
        default: return a != b;
    }
}

/// The relation that holds just when this one does not.
[[nodiscard]] constexpr Relation opposite(Relation relation) {
    switch (relation) {
        case Relation::Less: return Relation::GreaterEqual;
        case Relation::LessEqual: return Relation::Greater;
        case Relation::Greater: return Relation::LessEqual;
        case Relation::GreaterEqual: return Relation::Less;
        case Relation::Equal: return Relation::NotEqual;
        default: return Relation::Equal;
    }
}

}  // namespace ognivo::ir
