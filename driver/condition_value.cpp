// Which variable a name means, and so whether an expression is exact, depends on where the machine
// has stopped. The tree is therefore walked afresh each time.
#include "driver/condition_value.hpp"

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "common/text.hpp"
#include "common/trap_cause.hpp"
#include "driver/condition_names.hpp"
#include "emulator/debug/variables.hpp"
#include "ognivo/check/constants.hpp"
#include "ognivo/integers.hpp"

namespace iskra::driver {
namespace {

using ognivo::Integer;
using ognivo::front::Expression;
using ognivo::front::Operator;

/// Is thrown where a condition has no value.
struct NoValue {
    Message reason;
};

/// Is thrown where a variable has none.
struct Absent {
    std::string name;
};

/// A table that is, or is part of, the variable `name`.
struct NamedTable {
    std::string name;
    Value value;
};

/// A character is a text of length 1, as in Python.
using Datum = std::variant<Integer, std::string, NamedTable>;

enum class Width : std::uint8_t { Byte, Exact };

// Numbers

Integer reduced(Integer value, Width width) {
    if (width == Width::Byte) return to_byte(value);
    if (std::abs(value) >= ognivo::kHuge) throw NoValue{kOverflow};
    return value;
}

Integer raised(Integer base, Integer exponent, Width width) {
    if (exponent < 0) throw NoValue{kNegativeExponent};
    Integer result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 != 0) result = reduced(result * base, width);
        if (exponent > 1) base = reduced(base * base, width);
    }
    return result;
}

Integer calculated(Operator op, Integer a, Integer b, Width width) {
    const bool divides = op == Operator::Divide || op == Operator::Remainder;
    const bool shifts = op == Operator::ShiftLeft || op == Operator::ShiftRight;
    if (divides && b == 0) throw NoValue{kDivisionByZero};
    if (shifts && b < 0) throw NoValue{kNegativeShift};
    return op == Operator::Power ? raised(a, b, width) : ognivo::check::in_python(op, a, b);
}

// Data

[[noreturn]] void refuse_table(const NamedTable& table) {
    throw NoValue{say("'{name}' is a list; name one item, as in {name}[0]", table.name)};
}

template <typename Wanted>
Wanted as(const Datum& datum) {
    if (const auto* wanted = std::get_if<Wanted>(&datum)) return *wanted;
    if (const auto* table = std::get_if<NamedTable>(&datum)) refuse_table(*table);
    throw NoValue{say("numbers and texts do not mix; ord(c) gives the code of a character")};
}

template <typename Known>
Known known(std::optional<Known> value, const std::string& name) {
    if (!value) throw Absent{name};
    return std::move(*value);
}

Datum datum_of(const Value& value, const std::string& name, Width width) {
    if (value.is_half_assigned()) throw NoValue{say("{name} is being assigned", name)};
    if (is_table(value.kind())) return NamedTable{name, value};
    if (value.kind() == ValueKind::Text || value.kind() == ValueKind::Character) {
        return known(value.characters(), name);
    }
    return reduced(known(value.number(), name), width);
}

int length_of(const Datum& sequence) {
    if (const auto* text = std::get_if<std::string>(&sequence)) {
        return static_cast<int>(to_code_points(*text).size());
    }
    const auto* table = std::get_if<NamedTable>(&sequence);
    if (table == nullptr) throw NoValue{say("a number has no items")};
    return known(table->value.length(), table->name);
}

Datum item_of(const Datum& sequence, int index, Width width) {
    if (const auto* text = std::get_if<std::string>(&sequence)) {
        return to_utf8(to_code_points(*text).substr(index, 1));
    }
    const auto& [name, table] = std::get<NamedTable>(sequence);
    return datum_of(table.item(index), name + '[' + std::to_string(index) + ']', width);
}

bool is_true(const Datum& datum) {
    const auto* number = std::get_if<Integer>(&datum);
    return number != nullptr ? *number != 0 : length_of(datum) > 0;
}

std::strong_ordering order_of(const Datum& a, const Datum& b) {
    if (const auto* text = std::get_if<std::string>(&a)) return *text <=> as<std::string>(b);
    const auto number = as<Integer>(a);
    return number <=> as<Integer>(b);
}

bool has_item(const Datum& sequence, const Datum& wanted, Width width) {
    if (const auto* text = std::get_if<std::string>(&sequence)) {
        return text->find(as<std::string>(wanted)) != std::string::npos;
    }
    const int length = length_of(sequence);
    for (int i = 0; i < length; ++i) {
        if (std::is_eq(order_of(wanted, item_of(sequence, i, width)))) return true;
    }
    return false;
}

bool are_related(Operator op, const Datum& a, const Datum& b, Width width) {
    switch (op) {
        case Operator::In: return has_item(b, a, width);
        case Operator::NotIn: return !has_item(b, a, width);
        case Operator::Less: return std::is_lt(order_of(a, b));
        case Operator::LessEqual: return std::is_lteq(order_of(a, b));
        case Operator::Greater: return std::is_gt(order_of(a, b));
        case Operator::GreaterEqual: return std::is_gteq(order_of(a, b));
        case Operator::Equal: return std::is_eq(order_of(a, b));
        default: return std::is_neq(order_of(a, b));
    }
}

bool has_declared_number(const ValueShape& shape) {
    if (shape.kind == ValueKind::Number) return shape.type != NumberType::Byte;
    return std::ranges::any_of(shape.items, has_declared_number);
}

// The tree

class ConditionEvaluator {
public:
    ConditionEvaluator(const DebugInfo& debug, const Scope& scope) : debug_(debug), scope_(scope) {}

    /// Of an expression that is not part of a larger one: a test, an index or an argument.
    [[nodiscard]] Datum alone(const Expression& node) const {
        if (node.kind == Kind::Logical) return logical(node, std::nullopt);
        return value(node, is_exact(node) ? Width::Exact : Width::Byte);
    }

private:
    using Kind = Expression::Kind;

    [[nodiscard]] bool is_exact(const Expression& node) const {
        switch (node.kind) {
            case Kind::Number: return node.number > 0xFF;
            case Kind::Name:
            case Kind::Item:
                return shape_of(node) != nullptr && has_declared_number(*shape_of(node));
            case Kind::Call: return node.text == "abs";
            case Kind::Conditional:
                for (std::size_t i = 0; i < node.operands.size(); i += 2) {
                    if (is_exact(node.operands[i])) return true;
                }
                return false;
            case Kind::Unary:
            case Kind::Binary:
            case Kind::Logical: return is_any_exact(node);
            default: return false;
        }
    }

    [[nodiscard]] bool is_any_exact(const Expression& node) const {
        return std::ranges::any_of(node.operands, [&](const Expression& operand) {
            const bool is_literal_table = operand.kind == Kind::Tuple || operand.kind == Kind::List;
            return is_literal_table ? is_any_exact(operand) : is_exact(operand);
        });
    }

    // Of a variable or an item of one, without evaluating anything. Null for all else.
    [[nodiscard]] const ValueShape* shape_of(const Expression& node) const {
        if (node.kind == Kind::Name) {
            const Variable* variable = find_variable(debug_, node.text, scope_.function);
            return variable != nullptr ? &variable->shape : nullptr;
        }
        const ValueShape* table = node.kind == Kind::Item ? shape_of(node.operands[0]) : nullptr;
        if (table == nullptr || table->items.empty()) return nullptr;
        if (table->is_in_memory()) return &table->items.front();
        // Each item of this tuple has its own shape. If any may be meant, the tuple speaks for it.
        const Expression& index = node.operands[1];
        const bool is_fixed = index.kind == Kind::Number && index.number < std::ssize(table->items);
        return is_fixed ? &table->items[index.number] : table;
    }

    [[nodiscard]] Datum value(const Expression& node, Width width) const {
        switch (node.kind) {
            case Kind::Number: return node.number;
            case Kind::Text: return node.text;
            case Kind::Name: return named(node.text, width);
            case Kind::Item: return item(node, width);
            case Kind::List: return byte_of({}, node.operands[0]);
            case Kind::Call: return call(node);
            case Kind::Unary: return unary(node, width);
            case Kind::Binary: return binary(node, width);
            case Kind::Logical: return logical(node, width);
            case Kind::Conditional: return conditional(node, width);
            case Kind::Comparison: return Integer{holds(node)};
            default:
                return Integer{is_true(alone(node.operands[0])) ==
                               (node.operators.size() % 2 == 0)};
        }
    }

    [[nodiscard]] Datum named(const std::string& name, Width width) const {
        if (const Variable* variable = find_variable(debug_, name, scope_.function)) {
            return datum_of(Value(*variable, scope_.storage), name, width);
        }
        const Machine* machine = scope_.storage.machine();
        if (const auto number = machine_number(name, debug_, machine)) return *number;
        throw NoValue{say("there is no '{name}' here", name)};
    }

    [[nodiscard]] Datum item(const Expression& node, Width width) const {
        const Expression& table = node.operands[0];
        if (table.kind == Kind::Name) {
            const ValueShape* shape = shape_of(table);
            const std::optional<MemoryRange> memory = memory_named(table.text);
            if (shape == nullptr && memory) return byte_of(*memory, node.operands[1]);
            // A label on one byte is a variable, and as good as a list of one.
            if (shape != nullptr && shape->kind == ValueKind::Number) {
                static_cast<void>(index_within(1, node.operands[1]));
                return named(table.text, width);
            }
        }
        const Datum sequence = value(table, width);
        return item_of(sequence, index_within(length_of(sequence), node.operands[1]), width);
    }

    [[nodiscard]] Integer byte_of(MemoryRange memory, const Expression& index) const {
        const int place = index_within(memory.length, index);
        if (memory.start == kScreen) return *scope_.storage.read(screen_rows(), place);
        const Machine* machine = scope_.storage.machine();
        if (machine == nullptr) throw NoValue{say("the interpreter has no memory")};
        return machine->memory[place];
    }

    // As in Ognivo, only a literal such as `a[-1]` counts from the end.
    [[nodiscard]] int index_within(int length, const Expression& node) const {
        const int from_end = ognivo::front::negated_literal(node).value_or(0);
        const Integer index = from_end > 0 ? length - from_end : as<Integer>(alone(node));
        if (index < 0 || index >= length) throw NoValue{kIndexOutOfRange};
        return static_cast<int>(index);
    }

    [[nodiscard]] Integer call(const Expression& node) const {
        if (node.text == "abs") return std::abs(as<Integer>(value(node.operands[0], Width::Exact)));
        const Datum argument = alone(node.operands[0]);
        if (node.text == "len") return length_of(argument);
        const std::u32string characters = to_code_points(as<std::string>(argument));
        if (characters.size() != 1) throw NoValue{kNotOneCharacter};
        return characters[0];
    }

    [[nodiscard]] Integer unary(const Expression& node, Width width) const {
        auto number = as<Integer>(value(node.operands[0], width));
        for (auto use = node.operators.rbegin(); use != node.operators.rend(); ++use) {
            if (use->op == Operator::Negate) number = -number;
            if (use->op == Operator::Invert) number = ~number;
        }
        return reduced(number, width);
    }

    [[nodiscard]] Integer binary(const Expression& node, Width width) const {
        auto left = as<Integer>(value(node.operands[0], width));
        for (std::size_t i = 0; i < node.operators.size(); ++i) {
            const auto right = as<Integer>(value(node.operands[i + 1], width));
            left = reduced(calculated(node.operators[i].op, left, right, width), width);
        }
        return left;
    }

    // Without a width, it is tested, and each operand stands alone.
    [[nodiscard]] Datum logical(const Expression& node, std::optional<Width> width) const {
        const bool stops_at = node.operators[0].op == Operator::Or;
        for (const Expression* operand = node.operands.data();; ++operand) {
            Datum datum = width ? value(*operand, *width) : alone(*operand);
            if (operand == &node.operands.back() || is_true(datum) == stops_at) return datum;
        }
    }

    // The operands are: value, test, value, test, ..., value.
    [[nodiscard]] Datum conditional(const Expression& node, Width width) const {
        std::size_t chosen = 0;
        while (chosen + 1 < node.operands.size() && !is_true(alone(node.operands[chosen + 1]))) {
            chosen += 2;
        }
        return value(node.operands[chosen], width);
    }

    // `a < b < c` is `a < b and b < c`, with `b` evaluated once.
    [[nodiscard]] bool holds(const Expression& node) const {
        const Width width = is_any_exact(node) ? Width::Exact : Width::Byte;
        Datum left = value(node.operands[0], width);
        for (std::size_t i = 1; i < node.operands.size(); ++i) {
            const Operator op = node.operators[i - 1].op;
            if (i + 1 == node.operands.size() && lists_choices(op, node.operands[i])) {
                return is_among(left, node.operands[i], width) == (op == Operator::In);
            }
            Datum right = value(node.operands[i], width);
            if (!are_related(op, left, right, width)) return false;
            left = std::move(right);
        }
        return true;
    }

    [[nodiscard]] bool is_among(const Datum& wanted, const Expression& table, Width width) const {
        return std::ranges::any_of(table.operands, [&](const Expression& choice) {
            return std::is_eq(order_of(wanted, value(choice, width)));
        });
    }

    const DebugInfo& debug_;
    const Scope& scope_;
};

}  // namespace

bool lists_choices(Operator op, const Expression& right) {
    return (op == Operator::In || op == Operator::NotIn) &&
           (right.kind == Expression::Kind::Tuple || right.kind == Expression::Kind::List);
}

Result<int> evaluate_condition(const Expression& tree, const DebugInfo& debug, const Scope& scope) {
    try {
        const Datum datum = ConditionEvaluator(debug, scope).alone(tree);
        if (std::holds_alternative<std::string>(datum)) return length_of(datum);
        return static_cast<int>(as<Integer>(datum));
    } catch (const NoValue& no_value) {
        return Failure{no_value.reason};
    } catch (const Absent& absent) {
        return Failure{explain_absence(absent.name, debug)};
    }
}

}  // namespace iskra::driver
