// The syntax tree.
//
// A chain (`a + b - c`, `- - x`, `if`, `elif`, `elif`) is one node, however long. The few that do
// nest (`m[i][j]`, `a ** b ** c`) are short, and the lexer limits brackets and blocks. So every
// stage may walk the tree by recursion.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/number_type.hpp"
#include "common/source.hpp"

namespace ognivo::front {

// clang-format off
enum class Operator : std::uint8_t {
    Add, Subtract, Multiply, Divide, Remainder, BitAnd, BitOr, BitXor, ShiftLeft, ShiftRight, Power,
    Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual, In, NotIn,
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
        Call,         // Of the name `text`, on `operands`. One name has a dot: `random.randint`.
        Item,         // `operands[0][operands[1]]`
        Named,        // `operands[0] := operands[1]`
        Text,         // `text`
        List,
        Tuple,
        Comprehension,  // `operands` in the order in which they run: For and If, then the item.
        // Each of the rest has a meaning in certain places only.
        Generator,  // As a Comprehension.
        For,        // `for operands[1] in operands[0]`
        If,         // `if operands[0]`
        Keyword,    // The argument `text=operands[0]`.
        Starred,    // The argument `*operands[0]`.
        Format,     // An f-string: its `operands` are Text, Field and values.
        Field,  // `{operands[0]:text}`; `number` is 1 after a `=`, which shows a text in quotes.
        Split,  // `operands[0].split()`, of a call of `input`.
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

/// What follows the `:` of a variable or a parameter, or the `->` of a function.
struct Annotation {
    enum class Kind : std::uint8_t {
        Single,  // Declares `type`, unless that is Byte: `int`, `bool` and the like say nothing.
        Table,   // `list[items[0]]` or `tuple[items[0], ...]`
        Tuple,   // `tuple[items]`
    };
    static constexpr int kResult = -1;

    Kind kind = Kind::Single;
    iskra::NumberType type = iskra::NumberType::Byte;
    iskra::Span span{};
    std::vector<Annotation> items{};
    int target = 0;  // What it describes: an index into `Statement::targets`, or kResult.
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
        Evaluate,   // `value` on its own.
        Assign,     // `targets[0] = targets[1] = value`
        Update,     // `targets[0] op= value`
        Declare,    // `targets[0]: annotation`
        If,         // `branches`
        While,      // `while value: body`; its `else` is the one branch.
        For,        // `for targets[0] in value: body`; likewise.
        Def,        // `def name(targets): body`; a parameter's default is its operand.
        Return,     // With or without a `value`.
        Global,     // `global targets`
        Assert,     // `assert value, "name"`
        Import,     // Binds `targets`.
        MainGuard,  // `if __name__ == "__main__":`, whose block follows as part of the top level.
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
    std::vector<Annotation> annotations{};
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

/// For `-3`, 3.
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

/// Calls `visit` on the outermost expressions of the statement itself, leaving out its blocks.
template <typename Visit>
void for_each_root(const Statement& statement, const Visit& visit) {
    if (statement.value) visit(*statement.value);
    for (const Expression& target : statement.targets) visit(target);
    for (const Branch& branch : statement.branches) {
        if (branch.test) visit(*branch.test);
    }
}

/// Calls `visit` on those, and on each expression inside them.
template <typename Visit>
void for_each_expression(const Statement& statement, const Visit& visit) {
    for_each_root(statement, [&](const Expression& root) { for_each_expression(root, visit); });
}

/// Calls `visit` on each name or item of a target such as `i, (a, b[0])`, from the left.
template <typename Visit>
void for_each_place(const Expression& target, const Visit& visit) {
    if (target.kind != Expression::Kind::Tuple) return visit(target);
    for (const Expression& part : target.operands) for_each_place(part, visit);
}

}  // namespace ognivo::front
