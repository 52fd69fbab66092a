// Each node of the syntax tree becomes a function that evaluates it, so names are resolved, and
// mistakes are found, before the program runs.
#include "driver/condition.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/columns.hpp"
#include "common/text.hpp"
#include "common/trap_cause.hpp"
#include "driver/condition_syntax.hpp"
#include "emulator/debug/variables.hpp"
#include "ognivo/check/builtins.hpp"
#include "ognivo/check/constants.hpp"

namespace iskra::driver {
namespace {

using ognivo::front::Expression;
using ognivo::front::Operator;

constexpr std::size_t kLongestCondition = 200;  // In characters. It is evaluated at every pass.

// Operators

Byte on_bytes(Operator op, Byte a, Byte b) {
    return ognivo::check::apply(op, {.value = a}, {.value = b}).value;
}

Condition always(int value) {
    return [value](const Scope&) { return to_byte(value); };
}

Condition infix(Operator op, Condition left, Condition right) {
    return
        [op, left = std::move(left), right = std::move(right)](const Scope& scope) -> Result<Byte> {
            Result<Byte> a = left(scope);
            if (!a || (op == Operator::Or && *a != 0) || (op == Operator::And && *a == 0)) return a;
            Result<Byte> b = right(scope);
            if (!b || op == Operator::Or || op == Operator::And) return b;
            const bool divides = op == Operator::Divide || op == Operator::Remainder;
            if (divides && *b == 0) return Failure{kDivisionByZero};
            return on_bytes(op, *a, *b);
        };
}

Condition prefix(Operator op, Condition operand) {
    switch (op) {
        case Operator::Negate: return infix(Operator::Subtract, always(0), std::move(operand));
        case Operator::Invert: return infix(Operator::BitXor, always(0xFF), std::move(operand));
        case Operator::Not: return infix(Operator::Equal, always(0), std::move(operand));
        default: return operand;
    }
}

struct ComparisonLink {
    Operator op;
    Condition right;
};

/// `a < b < c` is `a < b and b < c`, with `b` evaluated once.
Condition comparisons(Condition first, std::vector<ComparisonLink> links) {
    return
        [first = std::move(first), links = std::move(links)](const Scope& scope) -> Result<Byte> {
            Result<Byte> start = first(scope);
            if (!start) return start;
            Byte left = *start;
            for (const ComparisonLink& link : links) {
                Result<Byte> right = link.right(scope);
                if (!right) return right;
                if (on_bytes(link.op, left, *right) == 0) return Byte{0};
                left = *right;
            }
            return Byte{1};
        };
}

Condition choice(Condition test, Condition if_true, Condition if_false) {
    return [test = std::move(test), if_true = std::move(if_true),
            if_false = std::move(if_false)](const Scope& scope) {
        Result<Byte> truth = test(scope);
        return !truth ? truth : *truth != 0 ? if_true(scope) : if_false(scope);
    };
}

// The state of the machine

/// What stands in the brackets after a list.
struct Subscript {
    Condition value;
    bool is_from_end = false;  // As in Ognivo, only a literal such as `a[-1]` counts backwards.

    [[nodiscard]] Result<Byte> within(int length, const Scope& scope) const {
        Result<Byte> written = value(scope);
        if (!written) return written;
        const int index = is_from_end ? length - to_byte(-*written) : *written;
        if (index < 0 || index >= length) return Failure{kIndexOutOfRange};
        return to_byte(index);
    }
};

Condition byte_of_memory(int start, int length, Subscript subscript) {
    return [start, length, subscript = std::move(subscript)](const Scope& scope) {
        Result<Byte> index = subscript.within(length, scope);
        return index ? scope.machine.memory[start + *index] : index;
    };
}

/// Which variable the name means depends on where the machine has stopped.
Condition variable_named(std::string name, std::optional<Subscript> subscript,
                         const DebugInfo& debug) {
    return [&debug, name = std::move(name),
            subscript = std::move(subscript)](const Scope& scope) -> Result<Byte> {
        const Variable* variable = find_variable(debug, name, scope.function);
        if (variable == nullptr) return Failure{say("there is no '{name}' here", name)};
        if (variable->length > 0 && !subscript) {
            return Failure{say("'{name}' is a list; name one item, as in {name}[0]", name)};
        }
        Result<Byte> item =
            subscript ? subscript->within(std::max(variable->length, 1), scope) : Byte{0};
        if (!item) return item;
        if (const std::optional<Byte> value = value_of(*variable, *item, scope.machine)) {
            return *value;
        }
        return Failure{say("'{name}' is optimised out", name)};
    };
}

/// In either letter case. An empty function if there is none of that name.
Condition register_or_flag(std::string name) {
    for (char& c : name) c = static_cast<char>(std::toupper(to_byte(c)));
    if (name == "PC") return [](const Scope& scope) { return scope.machine.cpu.pc; };
    if (name == "SP") return [](const Scope& scope) { return scope.machine.cpu.sp; };
    if (name == "ZF") return [](const Scope& scope) { return to_byte(scope.machine.cpu.z); };
    if (name == "CF") return [](const Scope& scope) { return to_byte(scope.machine.cpu.c); };
    if (name == "NF") return [](const Scope& scope) { return to_byte(scope.machine.cpu.n); };
    for (Byte number = 0; number < kRegisterCount; ++number) {
        if (name != name_of(register_place(number))) continue;
        return [number](const Scope& scope) { return scope.machine.cpu.reg[number]; };
    }
    return {};
}

// The tree

/// Keeps the first mistake. After one, what it returns is never evaluated.
class ConditionCompiler {
public:
    explicit ConditionCompiler(const DebugInfo& debug) : debug_(debug) {}

    Result<Condition> whole(const Expression& tree) {
        Condition condition = compile(tree);
        if (failure_) return *failure_;
        return condition;
    }

private:
    using Kind = Expression::Kind;

    Condition compile(const Expression& node) {
        switch (node.kind) {
            case Kind::Number: return number(node);
            case Kind::Name: return name(node.text);
            case Kind::Item: return item(node);
            case Kind::List: return address(node);
            case Kind::Unary:
            case Kind::Not: return prefix_chain(node);
            case Kind::Binary:
            case Kind::Logical: return infix_chain(node);
            case Kind::Comparison: return comparison_chain(node);
            case Kind::Conditional: return conditional(node, 0);
            case Kind::Call: return fail(say("a breakpoint's condition cannot call a function"));
            default:
                return fail(say("a breakpoint's condition works only on numbers from 0 to 255"));
        }
    }

    Condition number(const Expression& node) {
        if (node.number <= 0xFF) return always(node.number);
        return fail(say("'{text}' is not a number from 0 to 255", node.text));
    }

    Condition name(const std::string& word) {
        if (is_variable(word)) return variable_named(word, std::nullopt, debug_);
        if (Condition value = register_or_flag(word)) return value;
        for (const Symbol& symbol : debug_.symbols) {
            if (symbol.name == word) return always(symbol.value);
        }
        for (const auto& [known, value] : kNamedAddresses) {
            if (known == word) return always(value);
        }
        return fail(say("there is no variable, label or register '{name}'", to_printable(word)));
    }

    Condition item(const Expression& node) {
        const Subscript index = subscript(node.operands[0]);
        if (is_variable(node.text)) return variable_named(node.text, index, debug_);
        if (node.text == "mem") return byte_of_memory(0, kMemorySize, index);
        if (node.text == ognivo::check::kScreenName)
            return byte_of_memory(kScreen, kScreenSize, index);
        return fail(say("there is no list '{name}'", to_printable(node.text)));
    }

    // To Ognivo, `[0x80]` is a list of one item.
    Condition address(const Expression& node) {
        if (node.operands.size() != 1)
            return fail(say("write one address in the brackets, as in [0x80]"));
        return byte_of_memory(0, kMemorySize, subscript(node.operands[0]));
    }

    Subscript subscript(const Expression& node) {
        return {compile(node), ognivo::front::negated_literal(node).has_value()};
    }

    Condition prefix_chain(const Expression& node) {
        Condition value = compile(node.operands[0]);
        for (auto use = node.operators.rbegin(); use != node.operators.rend(); ++use) {
            value = prefix(use->op, std::move(value));
        }
        return value;
    }

    Condition infix_chain(const Expression& node) {
        Condition value = compile(node.operands[0]);
        for (std::size_t i = 0; i < node.operators.size(); ++i) {
            value = infix(node.operators[i].op, std::move(value), compile(node.operands[i + 1]));
        }
        return value;
    }

    Condition comparison_chain(const Expression& node) {
        Condition first = compile(node.operands[0]);
        std::vector<ComparisonLink> links;
        for (std::size_t i = 0; i < node.operators.size(); ++i) {
            links.push_back({node.operators[i].op, compile(node.operands[i + 1])});
        }
        return comparisons(std::move(first), std::move(links));
    }

    // The operands are: value, test, value, test, ..., value.
    Condition conditional(const Expression& node, std::size_t from) {
        Condition value = compile(node.operands[from]);
        if (from + 1 == node.operands.size()) return value;
        Condition test = compile(node.operands[from + 1]);
        return choice(std::move(test), std::move(value), conditional(node, from + 2));
    }

    [[nodiscard]] bool is_variable(const std::string& word) const {
        return std::ranges::count(debug_.variables, word, &Variable::name) > 0;
    }

    Condition fail(Message message) {
        if (!failure_) failure_ = Failure{std::move(message)};
        return always(0);
    }

    const DebugInfo& debug_;
    std::optional<Failure> failure_;
};

}  // namespace

Result<Condition> compile_condition(std::string_view text, const DebugInfo& debug) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) return Condition();
    if (width_of(text) > kLongestCondition) {
        return Failure{say_plural("a condition may have up to {count} character",
                                  "a condition may have up to {count} characters",
                                  kLongestCondition)};
    }
    const Result<Expression> tree = parse_condition(text, debug);
    if (!tree) return tree.failure();
    return ConditionCompiler(debug).whole(*tree);
}

}  // namespace iskra::driver
