// What lowering knows of a value: where each of its numbers is. ir/names.hpp says which numbers a
// text, a tuple or a table consists of.
#pragma once

#include <cstdint>
#include <vector>

#include "common/number_type.hpp"
#include "ognivo/check/types.hpp"
#include "ognivo/ir/names.hpp"

namespace ognivo::lower {

using check::TypeId;
using iskra::NumberType;

struct Slot {
    enum class Kind : std::uint8_t { Constant, Variable, Stack };

    Kind kind = Kind::Constant;
    int number = 0;                      // The constant, or the variable's index.
    NumberType type = NumberType::Byte;  // What it can be. A plain constant may be negative.

    [[nodiscard]] static Slot constant(int number) {
        return {Kind::Constant, number,
                iskra::fits(number, NumberType::Byte) ? NumberType::Byte : NumberType::Exact};
    }
    /// The top of the stack. It must be used or kept before anything else is worked out.
    [[nodiscard]] static Slot on_stack(NumberType type = NumberType::Byte) {
        return {Kind::Stack, 0, type};
    }

    [[nodiscard]] ir::Operand operand() const {
        return kind == Kind::Variable
                   ? ir::Operand{.variable = number}
                   : ir::Operand{.number = number, .is_on_stack = kind == Kind::Stack};
    }

    [[nodiscard]] bool is_constant() const { return kind == Kind::Constant; }
    [[nodiscard]] bool is(int value) const { return is_constant() && number == value; }
    [[nodiscard]] bool can_be_negative() const {
        return is_constant() ? number < 0 && type != NumberType::Byte : info(type).low < 0;
    }
};

struct Value {
    TypeId type = check::kNumberType;
    std::vector<Slot> slots{};  // Only a lone one is ever on the stack.
};

}  // namespace ognivo::lower
