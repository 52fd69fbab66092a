#include "assembler/symbols.hpp"

#include <algorithm>

#include "assembler/habits/notation.hpp"
#include "assembler/spelling.hpp"
#include "runtime-lib/routines.hpp"

namespace iskra::assembler {
namespace {

constexpr Phrase kDefineEarlier = phrase(
    "'.org', '.space' and '.if' decide addresses, so their names must be defined above them");

}  // namespace

SymbolTable::SymbolTable(Reporter& reporter) : reporter_(reporter), scopes_(1) {
    for (const NamedAddress& named : kNamedAddresses) {
        define({.name = {.scope = kBuiltInScope, .text = named.name}, .value = named.address},
               UseId::None);
    }
}

ScopeId SymbolTable::add_scope(ScopeId outer) {
    scopes_.push_back({.outer = outer});
    return static_cast<ScopeId>(scopes_.size() - 1);
}

ScopeId SymbolTable::add_scope_of_label(const Token& label) {
    const ScopeId id = add_scope(ScopeId::None);
    scopes_.back().label = index_.at({label.scope, label.text});
    return id;
}

const SymbolTable::Scope& SymbolTable::scope(ScopeId id) const {
    return scopes_[static_cast<std::size_t>(id)];
}

void SymbolTable::define_label(const Token& name, int address, int unit, UseId use) {
    define({.name = name, .unit = unit, .value = address}, use);
}

void SymbolTable::define_constant(const Token& name, Expression value) {
    const UseId use = value.use;
    define({.name = name, .state = State::Waiting, .definition = std::move(value)}, use);
}

void SymbolTable::define(Entry entry, UseId use) {
    const Token& name = entry.name;
    const Key key{name.scope, name.text};
    const auto [place, is_new] = index_.try_emplace(key, static_cast<int>(entries_.size()));
    if (!is_new) {
        const Span first = entries_[place->second].name.span;
        Diagnostic error{.span = name.span,
                         .message = say("'{name}' is already defined", shortened(name.text))};
        if (first != name.span) {
            error.notes.push_back({first, say("it was first defined here")});
            if (!entry.unit && !entries_[place->second].unit) {
                error.hint =
                    say("a constant has one value; keep one that changes in a register or a .byte");
            }
        } else {
            error.hint = use == UseId::None
                             ? say("this file is assembled twice")
                             : say("only a name with a dot is fresh at each use of a macro");
        }
        reporter_.report(std::move(error), use);
        return;
    }
    if (const auto taken = taken_from_outside_.find(key); taken != taken_from_outside_.end()) {
        reporter_.report({Severity::Error,
                          taken->second,
                          say("'{name}' is used before it is defined", shortened(name.text)),
                          kDefineEarlier,
                          {{name.span, say("it is defined here")}}});
    }
    scopes_[static_cast<std::size_t>(name.scope)].has_names = true;
    entries_.push_back(std::move(entry));
}

bool SymbolTable::is_own(const Token& name) const {
    return index_.contains({name.scope, name.text});
}

std::optional<int> SymbolTable::find(const Token& name) const {
    for (ScopeId id = name.scope; id != ScopeId::None; id = scope(id).outer) {
        if (!scope(id).has_names) continue;
        const auto found = index_.find({id, name.text});
        if (found != index_.end()) return found->second;
    }
    return std::nullopt;
}

std::optional<Definition> SymbolTable::definition_of(const Token& name) const {
    const std::optional<int> found = name.is_name() ? find(name) : std::nullopt;
    if (!found || entries_[*found].state != State::Known) return std::nullopt;
    const Entry& entry = entries_[*found];
    return Definition{entry.value, entry.name.span, entry.unit};
}

std::optional<int> SymbolTable::resolve(const Token& name, const Expression& within) {
    const std::optional<int> found = find(name);
    if (!found) {
        report_undefined(name, within);
    } else if (needed_now_ != nullptr && entries_[*found].name.scope != name.scope) {
        taken_from_outside_.try_emplace({name.scope, name.text}, name.span);
    }
    return found;
}

void SymbolTable::report_undefined(const Token& name, const Expression& within) {
    if (excused_.contains(name.text) || reporter_.is_stopped()) return;
    if (!reported_.insert(name.span).second) return;
    Diagnostic error{.span = name.span,
                     .message = say("'{name}' is not defined", shortened(name.text)),
                     .hint = hint_for(name, within.is_jump_target)};
    if (const auto hidden = private_.find(name.text); hidden != private_.end()) {
        error.message = say("'{name}' belongs to the Ognivo program, and assembly cannot see it",
                            shortened(name.text));
        error.hint = hidden->second;
    } else if (needed_now_ != nullptr) {
        error.message = say("'{name}' is not defined yet", shortened(name.text));
        if (error.hint.empty()) error.hint = kDefineEarlier;
        if (needed_now_->span.source_line() != name.span.source_line()) {
            error.notes.push_back({needed_now_->span, say("its value is needed here")});
        }
    }
    reporter_.report(std::move(error), within.use);
}

std::vector<std::string> SymbolTable::names_around(const Token& name, bool is_jump_target) const {
    const auto is_no_code = [&](const Entry& entry) {
        return entry.value >= kRamSize || (entry.unit && data_[entry.value]);
    };
    constexpr std::size_t kMostCandidates = 300;  // Keeps the search quick in a huge program.
    std::vector<std::string> known;
    for (ScopeId id = name.scope; id != ScopeId::None; id = scope(id).outer) {
        for (auto entry = index_.lower_bound({id, ""});
             entry != index_.end() && entry->first.first == id && known.size() < kMostCandidates;
             ++entry) {
            if (is_jump_target && is_no_code(entries_[entry->second])) continue;
            known.push_back(shortened(entry->first.second));
        }
    }
    for (const runtime::Routine& routine : runtime::kRoutines) known.emplace_back(routine.name);
    return known;
}

// A name that looks the same is a surer guess than a habit, and one that is only near is less so.
Message SymbolTable::hint_for(const Token& name, bool is_jump_target) const {
    const std::vector<std::string> known = names_around(name, is_jump_target);
    Message hint = lookalike_hint(name.text, known);
    if (hint.empty()) hint = habits::hint_for_name(name.text, is_jump_target);
    if (hint.empty()) hint = spelling_hint(name.text, known);
    if (hint.empty() && name.kind == Token::Kind::DotName) {
        return say("a name with a dot is known only from one global label to the next");
    }
    return hint;
}

// Gives a constant its value, after those that it depends on. The search keeps its own stack, since
// a chain of constants can be as long as the program.
void SymbolTable::settle(int constant) {
    struct Visit {
        int entry;
        std::size_t next_token;
        Needs needs{};
    };
    std::vector<Visit> path;
    const auto enter = [&](int entry) {
        if (entries_[entry].state != State::Waiting) return;
        entries_[entry].state = State::InProgress;
        path.push_back({entry, 0});
    };

    enter(constant);
    while (!path.empty()) {
        Entry& entry = entries_[path.back().entry];
        const Expression& definition = entry.definition;
        if (path.back().next_token == definition.postfix.size()) {
            const std::optional<std::int64_t> value =
                compute_settled(definition, path.back().needs);
            entry.state = value ? State::Known : State::Failed;
            entry.value = value.value_or(0);
            path.pop_back();
            continue;
        }
        const Token& token = definition.postfix[path.back().next_token++];
        if (!token.is_name()) continue;
        const std::optional<int> needed = resolve(token, definition);
        path.back().needs.push_back(needed);
        if (!needed) continue;
        if (entries_[*needed].state == State::InProgress) {
            reporter_.error(token.span,
                            say("'{name}' is defined in terms of itself", shortened(token.text)),
                            {}, definition.use);
        }
        enter(*needed);
    }
}

// Nothing if a name in it has no value; that has been reported.
std::optional<std::int64_t> SymbolTable::compute_settled(const Expression& expression,
                                                         const Needs& needs) {
    if (reporter_.is_stopped()) return std::nullopt;
    std::vector<std::int64_t> values;
    for (const std::optional<int> needed : needs) {
        if (!needed || entries_[*needed].state != State::Known) return std::nullopt;
        values.push_back(entries_[*needed].value);
    }
    try {
        return compute(expression, values);
    } catch (const Mistake& mistake) {
        reporter_.report(mistake.diagnostic, expression.use);
        return std::nullopt;
    }
}

std::optional<std::int64_t> SymbolTable::evaluate(const Expression& expression) {
    Needs needs;
    for (const Token& token : expression.postfix) {
        if (!token.is_name()) continue;
        const std::optional<int> needed = resolve(token, expression);
        needs.push_back(needed);
        if (needed) settle(*needed);
    }
    return compute_settled(expression, needs);
}

std::optional<std::int64_t> SymbolTable::evaluate_now(const Expression& expression) {
    needed_now_ = &expression;
    const std::optional<std::int64_t> value = evaluate(expression);
    needed_now_ = nullptr;
    return value;
}

void SymbolTable::evaluate_constants() {
    for (std::size_t i = 0; i < entries_.size(); ++i) settle(static_cast<int>(i));
}

std::vector<const Expression*> SymbolTable::definitions() const {
    std::vector<const Expression*> expressions;
    for (const Entry& entry : entries_) {
        if (!entry.unit) expressions.push_back(&entry.definition);
    }
    return expressions;
}

std::vector<Symbol> SymbolTable::symbols_of(ScopeId unit) const {
    std::vector<Symbol> symbols;
    for (const Entry& entry : entries_) {
        const int label = scope(entry.name.scope).label;
        const Token& global = label < 0 ? entry.name : entries_[label].name;
        const bool is_predefined = entry.name.span.line == 0;
        if (global.scope != unit || is_predefined || !std::in_range<int>(entry.value)) continue;
        const std::string prefix = label < 0 ? "" : shortened(global.text);
        symbols.push_back({prefix + std::string(entry.name.text), static_cast<int>(entry.value),
                           entry.unit.has_value()});
    }
    return symbols;
}

}  // namespace iskra::assembler
