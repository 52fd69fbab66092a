// What checking learns about a syntax tree: what each name means, what each expression holds and
// how it is computed, and where each table lies.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/isa.hpp"
#include "common/source.hpp"
#include "ognivo/check/storage.hpp"
#include "ognivo/check/types.hpp"
#include "ognivo/front/ast.hpp"
#include "ognivo/integers.hpp"

namespace ognivo::check {

inline constexpr int kTopLevel = 0;  // As an index into `Facts::functions`.

// clang-format off
enum class Builtin : std::uint8_t {
    Print, Read, Keys, Random, Frame, Plot, Unplot, Pixel, Clear,
    Input, Int, Bool, Str, Chr, Ord, Abs, Divmod, Min, Max, Sum, Any, All, Len, List, Map,
    Range, Enumerate, Zip, Reversed, Randint, Randrange,
};
// clang-format on

struct Constant {
    iskra::Byte value = 0;     // In a plain expression.
    Integer unwrapped = 0;     // In Python, and so in an exact expression; see `bounded`.
    bool is_exact = false;     // A declared number or `abs` takes part in it.
    bool is_large = false;     // A literal above 255 does, and it is not exact.
    bool is_negative = false;  // Written so, with a minus sign: `-1` is, and `0 - 1` is not.
    bool is_lost = false;      // A step was too large to follow, so `unwrapped` means nothing.
};

struct Symbol {
    enum class Kind : std::uint8_t { Variable, Function, Builtin, Module };

    Kind kind = Kind::Variable;
    std::string name{};
    iskra::Span span{};     // Where it is first bound; no line if it is built in.
    int owner = kTopLevel;  // The function whose local it is.
    /// For a global, the first top-level statement (by its index) that binds it; kNone if only
    /// functions do, or if it is built in.
    int first_statement = kNone;
    int bindings = 0;  // How many places bind it.
    bool is_assigned_by_function = false;
    int function = kNone;  // Of a function.
    Builtin builtin = Builtin::Print;

    // The rest are of a variable.
    bool is_read = false;
    bool is_parameter = false;
    bool is_in_comprehension = false;                      // And so in no scope.
    iskra::NumberType declared = iskra::NumberType::Byte;  // By an annotation of its own.
    std::optional<Constant> constant{};
    int text = kNone;             // If it names a constant text, an index into `Facts::texts`.
    std::optional<int> length{};  // If it names one table, whose length is plain to see.
    bool is_given_table = false;  // By the top level, whatever its length.
    TypeId type = kNumberType;
    bool may_be_read_unassigned = false;
    /// A constant that is never cut down to a byte, and so needs no variable.
    bool is_whole = false;

    [[nodiscard]] bool is_screen() const { return kind == Kind::Variable && span.line == 0; }
    [[nodiscard]] bool is_constant() const { return constant || text != kNone; }

    /// A loop or an unpacking stores nothing in a `_` that is never read.
    [[nodiscard]] bool is_ignored() const { return name == "_" && !is_read; }
};

struct Function {
    int symbol = kNone;     // kNone for the top level.
    int statement = kNone;  // Its `def`, as an index into `Module::body`.
    std::vector<int> parameters{};
    bool is_assembly = false;
    bool returns_value = false;  // However it ends.
    TypeId result = kNumberType;
    bool is_reachable = false;
};

/// How a number is computed.
enum class Mode : std::uint8_t {
    Plain,   // Modulo 256.
    Exact,   // As Python does it, or else it traps.
    Masked,  // Exact, but only its low 16 bits can matter.
};

/// For the operands that no mask reaches, such as a call's arguments.
[[nodiscard]] constexpr Mode unmasked(Mode mode) {
    return mode == Mode::Masked ? Mode::Exact : mode;
}

struct ExpressionFacts {
    int symbol = kNone;  // What a Name or a Call names.
    std::optional<Constant> constant{};
    int text = kNone;  // If it is a constant text, an index into `Facts::texts`.
    TypeId type = kNumberType;
    Mode mode = Mode::Plain;
    std::vector<Mode> steps{};  // Of each operator of a Binary; of the one of `+=`, at its target.
    /// Of a tuple or a list whose items are taken one by one, so that no table is made.
    bool is_spread = false;
    int site = kNone;  // If it makes a table in memory, an index into `Storage::sites`.

    // Of something to go through.
    TypeId item = kNumberType;
    std::optional<int> count{};  // If it is known before the run.
};

using Scope = std::map<std::string, int>;  // From a name to its symbol.

struct Facts {
    std::vector<Symbol> symbols{};
    std::vector<Function> functions{};  // The top level first.
    std::vector<Scope> scopes{};        // By function.
    Scope builtins{};
    std::vector<ExpressionFacts> expressions{};  // By `Expression::id`.
    std::vector<std::string> texts{};
    std::vector<Type> types{};
    std::vector<Table> tables{};
    Storage storage{};

    /// Some character is found at run time, and then kept where a longer text could be.
    bool makes_text_of_character = false;
    /// A function that is never called cannot be compiled without knowing what it would be given.
    /// Then none of those is.
    bool leaves_out_uncalled = false;

    [[nodiscard]] bool is_left_out(int function) const {
        return leaves_out_uncalled && !functions[function].is_reachable;
    }

    [[nodiscard]] const ExpressionFacts& of(const front::Expression& expression) const {
        return expressions[expression.id];
    }
    [[nodiscard]] ExpressionFacts& of(const front::Expression& expression) {
        return expressions[expression.id];
    }

    [[nodiscard]] int symbol_index(const front::Expression& expression) const {
        return of(expression).symbol;
    }

    /// Null if the expression names nothing.
    [[nodiscard]] const Symbol* symbol(const front::Expression& expression) const {
        const int index = symbol_index(expression);
        return index == kNone ? nullptr : &symbols[index];
    }

    [[nodiscard]] const std::optional<Constant>& constant(
        const front::Expression& expression) const {
        return of(expression).constant;
    }

    /// Null if the expression is not a constant text.
    [[nodiscard]] const std::string* text(const front::Expression& expression) const {
        return of(expression).text == kNone ? nullptr : &texts[of(expression).text];
    }

    [[nodiscard]] const Type& type(const front::Expression& expression) const {
        return types[of(expression).type];
    }

    /// Null if the type is not that of a table.
    [[nodiscard]] const Table* table(TypeId id) const {
        return types[id].table == kNone ? nullptr : &tables[types[id].table];
    }
    [[nodiscard]] const Table* table(const front::Expression& expression) const {
        return table(of(expression).type);
    }

    /// The type of an item of a table or a text. A tuple must have that item.
    [[nodiscard]] TypeId item_type(TypeId sequence, std::size_t index = 0) const {
        if (table(sequence) != nullptr) return table(sequence)->type_at(index);
        return types[sequence].has(trait::kTextual) ? kCharacterType : kBrokenType;
    }

    /// Whether `holds` is true of the type, or of that of an item at any depth.
    template <typename Predicate>
    [[nodiscard]] bool has_within(TypeId id, const Predicate& holds) const {
        if (holds(id)) return true;
        return table(id) != nullptr &&
               std::ranges::any_of(table(id)->item_types(),
                                   [&](TypeId item) { return has_within(item, holds); });
    }

    /// Whether no statement can change a value of this type, or anything inside it.
    [[nodiscard]] bool is_frozen(TypeId id) const {
        return !has_within(id, [&](TypeId part) {
            return table(part) != nullptr && (table(part)->is_changed || table(part)->has_screen);
        });
    }

    /// The built-in function that the expression calls, if it does.
    [[nodiscard]] std::optional<Builtin> builtin(const front::Expression& expression) const {
        const Symbol* callee = symbol(expression);
        if (expression.kind != front::Expression::Kind::Call || callee == nullptr ||
            callee->kind != Symbol::Kind::Builtin) {
            return std::nullopt;
        }
        return callee->builtin;
    }

    [[nodiscard]] bool calls(const front::Expression& expression, Builtin function) const {
        return builtin(expression) == function;
    }
};

}  // namespace ognivo::check
