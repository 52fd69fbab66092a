// Python's scoping: a name that a function assigns is local to it, unless it is declared `global`.

#include <set>
#include <utility>

#include "common/memory_map.hpp"
#include "common/text.hpp"
#include "ognivo/check/builtins.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/passes.hpp"
#include "ognivo/check/scopes.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Statement;
using iskra::say;

bool uses_name(const Expression& expression) {
    return expression.kind == Expression::Kind::Name || expression.kind == Expression::Kind::Call ||
           expression.kind == Expression::Kind::Item;
}

class Resolver {
public:
    Resolver(const front::Module& module, iskra::Diagnostics& diagnostics)
        : module_(module), diagnostics_(diagnostics) {}

    Facts resolve() && {
        facts_.expressions.resize(module_.expression_count);
        facts_.functions.emplace_back();
        facts_.scopes.emplace_back();
        add_builtins();

        // Everything is bound before anything is looked up, as a use may come first in the text.
        const int statements = static_cast<int>(module_.body.size());
        for (statement_ = 0; statement_ < statements; ++statement_) {
            const Statement& statement = module_.body[statement_];
            function_ = kTopLevel;
            if (statement.kind == Statement::Kind::Def) define_function(statement);
            for_each_statement(statement, [&](const Statement& inner) { bind_names_of(inner); });
        }
        for (const Viewpoint& viewpoint : viewpoints_of(module_, facts_)) {
            function_ = viewpoint.function;
            for_each_statement(module_.body[viewpoint.statement],
                               [&](const Statement& inner) { look_up_names_of(inner, viewpoint); });
        }
        return std::move(facts_);
    }

private:
    int add(Symbol symbol, Scope& scope) {
        const int index = static_cast<int>(facts_.symbols.size());
        scope[symbol.name] = index;
        facts_.symbols.push_back(std::move(symbol));
        return index;
    }

    void add_builtins() {
        for (const BuiltinInfo& entry : kBuiltins) {
            add({.kind = Symbol::Kind::Builtin,
                 .name = std::string(entry.name),
                 .builtin = entry.builtin},
                facts_.builtins);
        }
        add({.kind = Symbol::Kind::List,
             .name = std::string(kScreenName),
             .length = iskra::kScreenSize},
            facts_.builtins);
    }

    void define_function(const Statement& def) {
        const int symbol = bind(def.name, def.span, Symbol::Kind::Function);
        function_ = static_cast<int>(facts_.functions.size());
        if (facts_.symbols[symbol].bindings == 1) facts_.symbols[symbol].function = function_;
        facts_.scopes.emplace_back();

        Function function{.symbol = symbol, .statement = statement_};
        function.is_assembly = function.returns_value = declares_assembly(def);
        for (const Expression& parameter : def.targets) {
            if (facts_.scopes[function_].contains(parameter.text)) {
                diagnostics_.error(parameter.span,
                                   say("two parameters are called '{name}'", parameter.text),
                                   say("give each a name of its own"));
            }
            function.parameters.push_back(
                bind(parameter.text, parameter.span, Symbol::Kind::Variable));
            facts_.symbols[function.parameters.back()].is_parameter = true;
        }
        facts_.functions.push_back(std::move(function));
    }

    void bind_names_of(const Statement& statement) {
        if (statement.kind == Statement::Kind::Global) {
            for (const Expression& name : statement.targets) declare_global(name);
            return;
        }
        for_each_expression(statement, [&](const Expression& expression) {
            if (uses_name(expression)) mentioned_.emplace(function_, expression.text);
        });
        const Symbol::Kind kind =
            list_made_by(statement) != nullptr ? Symbol::Kind::List : Symbol::Kind::Variable;
        for (const Expression* name : names_assigned_by(statement)) {
            facts_.expressions[name->id].symbol = bind(name->text, name->span, kind);
            if (statement.is_annotated && function_ != kTopLevel && is_global(name->text)) {
                diagnostics_.error(name->span,
                                   say("a name declared 'global' cannot be annotated here"),
                                   say("leave out the ': int'"));
            }
        }
    }

    void declare_global(const Expression& name) {
        if (mentioned_.contains({function_, name.text})) {
            diagnostics_.error(
                name.span, say("'{name}' is declared global after it is used", name.text),
                say("put 'global' first in the function, and name no parameter in it"));
        }
        declared_global_.emplace(function_, name.text);
    }

    [[nodiscard]] bool is_global(const std::string& name) const {
        return function_ == kTopLevel || declared_global_.contains({function_, name});
    }

    int bind(const std::string& name, iskra::Span span, Symbol::Kind kind) {
        const int owner = is_global(name) ? kTopLevel : function_;
        Scope& scope = facts_.scopes[owner];
        if (!scope.contains(name))
            add({.kind = kind, .name = name, .span = span, .owner = owner}, scope);

        const int index = scope[name];
        Symbol& symbol = facts_.symbols[index];
        if (++symbol.bindings > 1 &&
            (kind != Symbol::Kind::Variable || symbol.kind != Symbol::Kind::Variable)) {
            report_bound_again(symbol, span, kind);
        }
        if (function_ != kTopLevel) {
            symbol.is_assigned_by_function = true;
        } else if (symbol.first_statement == kNone) {
            symbol.first_statement = statement_;
        }
        return index;
    }

    void report_bound_again(Symbol& symbol, iskra::Span span, Symbol::Kind kind) {
        const bool is_list = symbol.kind == Symbol::Kind::List || kind == Symbol::Kind::List;
        diagnostics_.add(
            {.span = span,
             .message =
                 is_list
                     ? say("'{name}' is defined again, but the name of a list is bound only once",
                           symbol.name)
                     : say("'{name}' is defined again, but the name of a function is bound only "
                           "once",
                           symbol.name),
             .hint = symbol.kind == Symbol::Kind::List
                         ? say("change its items one by one, {name}[i] = x, or choose another name",
                               symbol.name)
                         : say("choose another name"),
             .notes = {{symbol.span, say("it is first defined here")}}});
        reported_.insert(symbol.name);
    }

    void look_up_names_of(const Statement& statement, const Viewpoint& viewpoint) {
        if (statement.kind == Statement::Kind::Global) return;
        for_each_expression(statement, [&](const Expression& use) {
            int& symbol = facts_.expressions[use.id].symbol;
            if (!uses_name(use) || symbol != kNone || reported_.contains(use.text)) return;
            symbol = look_up(use.text, viewpoint, facts_);
            if (symbol == kNone) report_unknown(use);
        });
    }

    void report_unknown(const Expression& use) {
        if (module_.doubtful_names.contains(use.text) || diagnostics_.is_full()) return;
        const bool is_call = use.kind == Expression::Kind::Call;
        if (is_call && use.text == "int" && use.operands.size() == 1 &&
            use.operands[0].text == "input") {
            return;  // The hint for `input` covers both.
        }
        if (!unknown_.insert(use.text).second) return;

        const std::optional<iskra::Phrase> replacement = replacement_for(use.text);
        if (replacement && (is_call || use.text.starts_with("__"))) {
            diagnostics_.error(use.span, say("Python's '{name}' is not part of Ognivo", use.text),
                               *replacement);
        } else {
            diagnostics_.error(use.span,
                               is_call ? say("unknown function '{name}'", use.text)
                                       : say("unknown name '{name}'", use.text),
                               hint_for_unknown(use));
        }
    }

    [[nodiscard]] iskra::Message hint_for_unknown(const Expression& use) const {
        constexpr std::size_t kMostCandidates = 500;
        std::vector<std::string> candidates{"True", "False"};
        for (const Scope* scope :
             {&facts_.scopes[function_], &facts_.builtins, &facts_.scopes[kTopLevel]}) {
            for (const auto& entry : *scope) {
                if (candidates.size() < kMostCandidates) candidates.push_back(entry.first);
            }
        }
        for (const Symbol& symbol : facts_.symbols) {
            if (symbol.name != use.text || use.kind != Expression::Kind::Name) continue;
            return say(
                "the '{name}' of {function}() exists only inside it: return its value, or declare "
                "'global {name}' there",
                use.text, facts_.symbols[facts_.functions[symbol.owner].symbol].name);
        }
        if (const std::string meant = iskra::nearest_word(use.text, candidates); !meant.empty()) {
            return say("did you mean '{name}'?", meant);
        }
        switch (use.kind) {
            case Expression::Kind::Call: return say("define it first, with 'def {name}'", use.text);
            case Expression::Kind::Item:
                return say("make the list first: {name} = [0] * 10", use.text);
            default: return say("give it a value first: {name} = 0", use.text);
        }
    }

    const front::Module& module_;
    iskra::Diagnostics& diagnostics_;
    Facts facts_;

    std::set<std::pair<int, std::string>> declared_global_;  // Function and name.
    std::set<std::pair<int, std::string>> mentioned_;        // Likewise, so far.
    std::set<std::string> reported_;  // Bound twice, so their uses are left unresolved.
    std::set<std::string> unknown_;

    int statement_ = 0;  // Of the top level.
    int function_ = kTopLevel;
};

}  // namespace

Facts resolve_names(const front::Module& module, iskra::Diagnostics& diagnostics) {
    return Resolver(module, diagnostics).resolve();
}

}  // namespace ognivo::check
