// Python's scoping: a name that a function assigns is local to it, unless it is declared `global`.
// A comprehension's loop variables are its own.

#include <algorithm>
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
    return expression.kind == Expression::Kind::Name || expression.kind == Expression::Kind::Call;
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
            if (needs_import(entry.builtin)) continue;
            add({.kind = Symbol::Kind::Builtin,
                 .name = std::string(entry.name),
                 .builtin = entry.builtin},
                facts_.builtins);
        }
        add({.name = std::string(kScreenName), .length = iskra::kScreenSize}, facts_.builtins);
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
            function.parameters.push_back(bind(parameter));
            facts_.symbols[function.parameters.back()].is_parameter = true;
        }
        facts_.functions.push_back(std::move(function));
    }

    void bind_names_of(const Statement& statement) {
        if (statement.kind == Statement::Kind::Global) {
            for (const Expression& name : statement.targets) declare_global(name);
            return;
        }
        if (statement.kind == Statement::Kind::Import) {
            for (const Expression& name : statement.targets) import_from_random(name);
            return;
        }
        for_each_expression(statement, [&](const Expression& expression) {
            if (uses_name(expression)) mentioned_.emplace(function_, expression.text);
        });
        for (const Expression* name : names_assigned_by(statement)) bind(*name);
        for (const front::Annotation& annotation : statement.annotations) {
            if (annotation.target != front::Annotation::kResult)
                annotate(statement.targets[annotation.target], annotation);
        }
    }

    void annotate(const Expression& name, const front::Annotation& annotation) {
        if (function_ != kTopLevel && is_global(name.text)) {
            diagnostics_.error(name.span, say("a name declared 'global' cannot be annotated here"),
                               say("write its annotation at the top level"));
        }
        const int index = find_or_add(name.text, name.span, Symbol::Kind::Variable);
        facts_.of(name).symbol = index;
        if (annotation.type != iskra::NumberType::Byte)
            facts_.symbols[index].declared = annotation.type;
    }

    void import_from_random(const Expression& name) {
        const bool is_module = name.text == "random";
        const auto import_once = [&](const std::string& text, Symbol::Kind as) -> Symbol& {
            const auto found = facts_.scopes[kTopLevel].find(text);
            const bool is_imported =
                found != facts_.scopes[kTopLevel].end() && facts_.symbols[found->second].kind == as;
            return facts_.symbols[is_imported ? found->second : bind(text, name.span, as)];
        };
        if (is_module) import_once(name.text, Symbol::Kind::Module);
        for (const Builtin builtin : {Builtin::Randint, Builtin::Randrange}) {
            const std::string function(info(builtin).name);
            if (!is_module && name.text != function) continue;
            import_once(is_module ? "random." + function : function, Symbol::Kind::Builtin)
                .builtin = builtin;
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

    int find_or_add(const std::string& name, iskra::Span span, Symbol::Kind kind) {
        const int owner = is_global(name) ? kTopLevel : function_;
        Scope& scope = facts_.scopes[owner];
        if (scope.contains(name)) return scope[name];
        return add({.kind = kind, .name = name, .span = span, .owner = owner}, scope);
    }

    int bind(const Expression& variable) {
        return facts_.of(variable).symbol =
                   bind(variable.text, variable.span, Symbol::Kind::Variable);
    }

    int bind(const std::string& name, iskra::Span span, Symbol::Kind kind) {
        const int index = find_or_add(name, span, kind);
        Symbol& symbol = facts_.symbols[index];
        if (++symbol.bindings == 1 && symbol.kind == kind) {
            symbol.span = span;  // In place of a bare annotation's.
        } else if (kind != Symbol::Kind::Variable || symbol.kind != Symbol::Kind::Variable) {
            report_bound_again(symbol, span);
        }
        if (function_ != kTopLevel) {
            symbol.is_assigned_by_function = true;
        } else if (symbol.first_statement == kNone) {
            symbol.first_statement = statement_;
        }
        return index;
    }

    void report_bound_again(const Symbol& symbol, iskra::Span span) {
        diagnostics_.add(
            {.span = span,
             .message =
                 say("'{name}' is defined again, but the name of a function is bound only once",
                     symbol.name),
             .hint = say("choose another name"),
             .notes = {{symbol.span, say("it is first defined here")}}});
        reported_.insert(symbol.name);
    }

    void look_up_names_of(const Statement& statement, Viewpoint viewpoint) {
        if (statement.kind == Statement::Kind::Global || statement.kind == Statement::Kind::Import)
            return;
        if (statement.kind == Statement::Kind::Def) viewpoint.function = kTopLevel;  // Defaults.
        for_each_root(statement,
                      [&](const Expression& root) { look_up_names_in(root, viewpoint); });
        const Expression* updated =
            statement.kind == Statement::Kind::Update ? statement.targets.data() : nullptr;
        if (updated != nullptr && facts_.symbol(*updated) != nullptr)
            facts_.symbols[facts_.symbol_index(*updated)].is_read = true;
    }

    void look_up_names_in(const Expression& expression, const Viewpoint& viewpoint) {
        if (expression.kind == Expression::Kind::Item) indexed_ = expression.operands.data();
        const std::size_t outer_variables = loop_variables_.size();
        for (const Expression& operand : expression.operands) {
            if (operand.kind != Expression::Kind::For) {
                look_up_names_in(operand, viewpoint);
                continue;
            }
            look_up_names_in(operand.operands[0], viewpoint);
            for_each_place(operand.operands[1],
                           [&](const Expression& name) { add_loop_variable(name, viewpoint); });
        }
        loop_variables_.resize(outer_variables);
        if (uses_name(expression)) look_up_use(expression, viewpoint);
        if (expression.kind == Expression::Kind::Named &&
            find_loop_variable(expression.operands[0].text) != kNone) {
            diagnostics_.error(expression.span,
                               say("':=' cannot assign a comprehension's own variable"),
                               say("choose another name"));
        }
    }

    // It cannot be annotated, so it takes the type of its namesake outside.
    void add_loop_variable(const Expression& name, const Viewpoint& viewpoint) {
        constexpr std::size_t kMostLoopVariables = 64;
        if (loop_variables_.size() == kMostLoopVariables) {
            return diagnostics_.error(name.span, say("this expression is nested too deeply"),
                                      say("work it out in several statements"));
        }
        const int namesake = look_up(name.text, viewpoint, facts_);
        Symbol variable{.name = name.text,
                        .span = name.span,
                        .owner = function_,
                        .bindings = 1,
                        .is_in_comprehension = true};
        if (namesake != kNone && facts_.symbols[namesake].owner == function_)
            variable.declared = facts_.symbols[namesake].declared;
        loop_variables_.push_back(facts_.of(name).symbol = static_cast<int>(facts_.symbols.size()));
        facts_.symbols.push_back(std::move(variable));
    }

    [[nodiscard]] int find_loop_variable(const std::string& name) const {
        const auto found =
            std::find_if(loop_variables_.rbegin(), loop_variables_.rend(),
                         [&](int index) { return facts_.symbols[index].name == name; });
        return found == loop_variables_.rend() ? kNone : *found;
    }

    void look_up_use(const Expression& use, const Viewpoint& viewpoint) {
        int& symbol = facts_.of(use).symbol;
        if (symbol != kNone || reported_.contains(use.text)) return;
        symbol = find_loop_variable(use.text);
        if (symbol == kNone) symbol = look_up(use.text, viewpoint, facts_);
        if (symbol == kNone) return report_unknown(use);
        facts_.symbols[symbol].is_read = true;
    }

    void report_unknown(const Expression& use) {
        if (module_.doubtful_names.contains(use.text) || diagnostics_.is_full()) return;
        const bool is_call = use.kind == Expression::Kind::Call;
        if (!unknown_.insert(use.text).second) return;

        const std::optional<iskra::Phrase> replacement = replacement_for(use.text);
        const bool needs_importing =
            use.text.ends_with("randint") || use.text.ends_with("randrange");
        if (replacement && needs_importing) {
            diagnostics_.error(use.span, say("'{name}' has not been imported", use.text),
                               *replacement);
        } else if (replacement && (is_call || use.text.starts_with("__"))) {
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
            if (symbol.is_in_comprehension)
                return say("a comprehension's variable exists only inside its brackets");
            return say(
                "the '{name}' of {function}() exists only inside it: return its value, or declare "
                "'global {name}' there",
                use.text, facts_.symbols[facts_.functions[symbol.owner].symbol].name);
        }
        if (const std::string meant = iskra::nearest_word(use.text, candidates); !meant.empty()) {
            return say("did you mean '{name}'?", meant);
        }
        if (use.kind == Expression::Kind::Call)
            return say("define it first, with 'def {name}'", use.text);
        return &use == indexed_ ? say("make the list first: {name} = [0] * 10", use.text)
                                : say("give it a value first: {name} = 0", use.text);
    }

    const front::Module& module_;
    iskra::Diagnostics& diagnostics_;
    Facts facts_;

    std::set<std::pair<int, std::string>> declared_global_;  // Function and name.
    std::set<std::pair<int, std::string>> mentioned_;        // Likewise, so far.
    std::set<std::string> reported_;  // Bound twice, so their uses are left unresolved.
    std::set<std::string> unknown_;
    const Expression* indexed_ = nullptr;  // The table of the latest Item.
    std::vector<int> loop_variables_;      // Of the comprehensions that are open.

    int statement_ = 0;  // Of the top level.
    int function_ = kTopLevel;
};

}  // namespace

Facts resolve_names(const front::Module& module, iskra::Diagnostics& diagnostics) {
    return Resolver(module, diagnostics).resolve();
}

}  // namespace ognivo::check
