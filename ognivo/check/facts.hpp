// What checking learns about a syntax tree: what each name means, and which values are constant.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/isa.hpp"
#include "common/source.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::check {

inline constexpr int kNone = -1;     // In place of an index.
inline constexpr int kTopLevel = 0;  // As an index into `Facts::functions`.

// clang-format off
enum class Builtin : std::uint8_t {
    Print, Read, Keys, Random, Frame, Plot, Unplot, Pixel, Clear, Min, Max, Len, Ord, Range,
};
// clang-format on

struct Constant {
    iskra::Byte value = 0;
    std::int64_t unwrapped = 0;  // What Python would have made of it. Only for diagnostics.
};

struct Symbol {
    enum class Kind : std::uint8_t { Variable, List, Function, Builtin };

    Kind kind = Kind::Variable;
    std::string name{};
    iskra::Span span{};     // Where it is first bound; no line if it is built in.
    int owner = kTopLevel;  // The function whose local it is.
    /// For a global, the first top-level statement (by its index) that binds it; kNone if only
    /// functions do, or if it is built in.
    int first_statement = kNone;
    int bindings = 0;  // How many places bind it.
    bool is_assigned_by_function = false;

    std::optional<Constant> constant{};  // Of a variable.
    bool is_parameter = false;
    bool may_be_read_unassigned = false;  // Of a local variable.
    int length = 0;                       // Of a list; 0 after an error.
    int function = kNone;                 // Of a function.
    Builtin builtin = Builtin::Print;

    [[nodiscard]] bool is_screen() const { return kind == Kind::List && span.line == 0; }
};

struct Function {
    int symbol = kNone;     // kNone for the top level.
    int statement = kNone;  // Its `def`, as an index into `Module::body`.
    std::vector<int> parameters{};
    bool is_assembly = false;
    bool returns_value = false;  // However it ends.
};

struct ExpressionFacts {
    int symbol = kNone;  // What a Name, a Call or an Item names.
    std::optional<Constant> constant{};
};

using Scope = std::map<std::string, int>;  // From a name to its symbol.

struct Facts {
    std::vector<Symbol> symbols{};
    std::vector<Function> functions{};  // The top level first.
    std::vector<Scope> scopes{};        // By function.
    Scope builtins{};
    std::vector<ExpressionFacts> expressions{};  // By `Expression::id`.

    [[nodiscard]] int symbol_index(const front::Expression& expression) const {
        return expressions[expression.id].symbol;
    }

    /// Null if the expression names nothing.
    [[nodiscard]] const Symbol* symbol(const front::Expression& expression) const {
        const int index = symbol_index(expression);
        return index == kNone ? nullptr : &symbols[index];
    }

    [[nodiscard]] const std::optional<Constant>& constant(
        const front::Expression& expression) const {
        return expressions[expression.id].constant;
    }

    /// Whether the expression is a call of this built-in function.
    [[nodiscard]] bool calls(const front::Expression& expression, Builtin builtin) const {
        const Symbol* callee = symbol(expression);
        return expression.kind == front::Expression::Kind::Call && callee != nullptr &&
               callee->kind == Symbol::Kind::Builtin && callee->builtin == builtin;
    }
};

}  // namespace ognivo::check
