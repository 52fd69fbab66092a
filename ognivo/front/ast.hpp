// The syntax tree.
//
// A chain (`a + b - c`, `- - x`, `if`, `elif`, `elif`) is one node, however long. So only brackets
// and blocks make the tree deep, the lexer limits those, and every stage may walk it by recursion.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/source.hpp"

namespace ognivo::front {

// clang-format off
enum class Operator : std::uint8_t {
    Add, Subtract, Multiply, Divide, Remainder, BitAnd, BitOr, BitXor, ShiftLeft, ShiftRight,
    Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual,
    Negate, Plus, Invert, Not, And, Or,
};
// clang-format on

[[nodiscard]] std::string_view spelling(Operator op);

struct OperatorUse {
    Operator op = Operator::Add;
    iskra::Span span{};
};

struct Expression {
    enum class Kind : std::uint8_t {
        Number,       // `number`, written as `text`; True and False too.
        Name,         // `text`
        Unary,        // `operators` (- + ~), outermost first, before one operand.
        Not,          // Likewise.
        Binary,       // `operands` with `operators` of one precedence between them.
        Comparison,   // Likewise.
        Logical,      // Likewise: all `and`, or all `or`.
        Conditional,  // `operands` as written: value, test, value, test, ..., value.
        Call,         // Of the name `text`, on `operands`.
        Item,         // `text[operands[0]]`
        // Each of the rest has a meaning in certain places only.
        Keyword,  // The argument `text=operands[0]`.
        Text,     // `text`
        Format,   // An f-string: its `operands` are Text and values.
        List,
        Tuple,
        None,
        Ellipsis,
        Invalid,  // Already reported.
    };

    Kind kind = Kind::Invalid;
    int id = 0;          // Unique in the module, so that later stages can keep tables beside it.
    iskra::Span span{};  // As much of the expression as lies on its first line.
    int number = 0;
    std::string text{};
    std::vector<Expression> operands{};
    std::vector<OperatorUse> operators{};
};

struct Statement;
using Block = std::vector<Statement>;

/// An `if` or an `elif`; or an `else`, which has no test.
struct Branch {
    iskra::Span span{};
    std::optional<Expression> test;
    Block body;  // With `{}`, Clang would need all of Statement here.
};

struct Statement {
    enum class Kind : std::uint8_t {
        Evaluate,  // `value` on its own.
        Assign,    // `targets[0] = targets[1] = value`
        Update,    // `targets[0] op= value`
        If,        // `branches`
        While,     // `while value: body`
        For,       // `for targets[0] in value: body`
        Def,       // `def name(targets): body`
        Return,    // With or without a `value`.
        Global,    // `global targets`
        Assert,    // `assert value`
        Break,
        Continue,
        Pass,
        Invalid,  // Already reported.
    };

    Kind kind = Kind::Invalid;
    iskra::Span span{};  // Its first line, without the block. For a Def, its name.
    std::vector<Expression> targets{};
    std::optional<Expression> value{};
    OperatorUse op{};
    bool is_annotated = false;  // `x: int = value`
    std::string name{};
    Block body{};
    std::vector<Branch> branches{};
};

struct Module {
    Block body{};
    int expression_count = 0;  // Every id is below this.
    /// The names that lines with syntax errors may have bound. Calling them unknown or unassigned
    /// would only repeat the first error.
    std::set<std::string> doubtful_names{};
};

/// The items of a tuple, or else the expression alone.
[[nodiscard]] std::span<const Expression> parts_of(const Expression& expression);

/// For `-3`, 3. Ranges and indexes give a negative literal a meaning of its own.
[[nodiscard]] std::optional<int> negated_literal(const Expression& expression);

/// Calls `visit` on the statement and then on each one inside it, in the order of the text.
template <typename Visit>
void for_each_statement(const Statement& statement, const Visit& visit) {
    visit(statement);
    for (const Statement& inner : statement.body) for_each_statement(inner, visit);
    for (const Branch& branch : statement.branches) {
        for (const Statement& inner : branch.body) for_each_statement(inner, visit);
    }
}

/// Calls `visit` on each expression inside this one, and then on this one.
template <typename Visit>
void for_each_expression(const Expression& expression, const Visit& visit) {
    for (const Expression& operand : expression.operands) for_each_expression(operand, visit);
    visit(expression);
}

/// Calls `visit` on each expression of the statement itself, leaving out its blocks.
template <typename Visit>
void for_each_expression(const Statement& statement, const Visit& visit) {
    if (statement.value) for_each_expression(*statement.value, visit);
    for (const Expression& target : statement.targets) for_each_expression(target, visit);
    for (const Branch& branch : statement.branches) {
        if (branch.test) for_each_expression(*branch.test, visit);
    }
}

}  // namespace ognivo::front
