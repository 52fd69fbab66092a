// The labels and constants of a build, in nested scopes, and the values of expressions over them.
#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "assembler/expression.hpp"
#include "common/debug_info.hpp"

namespace iskra::assembler {

/// Holds the predefined addresses and the linked routines, and encloses the scope of every unit.
inline constexpr ScopeId kBuiltInScope{0};

struct Definition {
    std::int64_t value = 0;
    Span span{};
    std::optional<int> unit{};  // Of a label: see `Chunk::unit`.
};

class SymbolTable {
public:
    explicit SymbolTable(Reporter& reporter);

    /// A name that is not found in the new scope is looked for in `outer`.
    [[nodiscard]] ScopeId add_scope(ScopeId outer);

    /// The scope of the local names that follow a global label.
    [[nodiscard]] ScopeId add_scope_of_label(const Token& label);

    /// These define `name` in its own scope, and report it if it is there already.
    void define_label(const Token& name, int address, int unit, UseId use);
    void define_constant(const Token& name, Expression value);

    /// For a name whose definition had an error: uses of it are not reported as well.
    void excuse(std::string_view name) { excused_.insert(name); }

    /// Whether `name` is defined in its own scope.
    [[nodiscard]] bool is_own(const Token& name) const;

    /// Whether `name` is defined in its own scope or one around it.
    [[nodiscard]] bool is_visible(const Token& name) const { return find(name).has_value(); }

    /// Nothing unless the token is a name that has its value already.
    [[nodiscard]] std::optional<Definition> definition_of(const Token& name) const;

    /// A label of this address in RAM will not be suggested for a jump.
    void mark_data(int address) { data_.set(address); }

    /// For a name of the compiled program: what to say to assembly that tries to use it.
    void keep_private(std::string_view name, const Message& hint) { private_.emplace(name, hint); }

    /// The names that an undefined one may have been meant to be.
    [[nodiscard]] std::vector<std::string> names_around(const Token& name,
                                                        bool is_jump_target) const;

    /// For `.org`, `.space` and `.if`: uses only what is defined so far. Nothing after an error.
    [[nodiscard]] std::optional<std::int64_t> evaluate_now(const Expression& expression);

    /// For pass two, when all names are defined. Nothing after an error.
    [[nodiscard]] std::optional<std::int64_t> evaluate(const Expression& expression);

    /// Works out every constant, so that errors in unused ones are reported too.
    void evaluate_constants();

    /// The expressions of all constants, in the order of their definitions.
    [[nodiscard]] std::vector<const Expression*> definitions() const;

    /// What the source defines in the global scope `scope`, with local names as `label.local`.
    [[nodiscard]] std::vector<Symbol> symbols_of(ScopeId scope) const;

private:
    enum class State : std::uint8_t { Waiting, InProgress, Known, Failed };

    struct Entry {
        Token name{};
        std::optional<int> unit{};  // Only a label has one.
        State state = State::Known;
        std::int64_t value = 0;
        Expression definition{};
    };

    struct Scope {
        ScopeId outer = ScopeId::None;
        bool has_names = false;  // Most macro uses define none, and a search passes them quickly.
        int label = -1;          // The entry that its names are local to, if any.
    };

    using Key = std::pair<ScopeId, std::string_view>;
    using Needs = std::vector<std::optional<int>>;  // The entry of each name in an expression.

    [[nodiscard]] const Scope& scope(ScopeId id) const;
    [[nodiscard]] std::optional<int> find(const Token& name) const;
    [[nodiscard]] Message hint_for(const Token& name, bool is_jump_target) const;
    void define(Entry entry, UseId use);
    std::optional<int> resolve(const Token& name, const Expression& within);
    void settle(int constant);
    std::optional<std::int64_t> compute_settled(const Expression& expression, const Needs& needs);
    void report_undefined(const Token& name, const Expression& within);

    Reporter& reporter_;
    std::vector<Scope> scopes_;
    std::vector<Entry> entries_;
    std::map<Key, int> index_;
    std::bitset<kRamSize> data_;
    std::map<std::string_view, Message> private_;
    std::set<std::string_view> excused_;
    std::set<Span> reported_;                 // Undefined names, which a macro repeats at each use.
    const Expression* needed_now_ = nullptr;  // Set during `evaluate_now`.
    /// Names that pass one took from an outer scope, so that defining them later is too late.
    std::map<Key, Span> taken_from_outside_;
};

}  // namespace iskra::assembler
