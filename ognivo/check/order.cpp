// Functions, imports and constants are each defined by one top-level statement, and those run in
// order. So a statement may use, itself or through calls, only what earlier statements define.

#include <algorithm>
#include <numeric>

#include "ognivo/check/call_graph.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Statement;
using iskra::say;

/// Of the definitions that something needs, the one that runs last.
struct Need {
    int statement = kNone;
    const Expression* use = nullptr;
};

Need need_of(const Expression& use, const Facts& facts) {
    const Symbol* symbol = facts.symbol(use);
    if (symbol == nullptr || (symbol->kind == Symbol::Kind::Variable && !symbol->is_constant()))
        return {};
    return {symbol->first_statement, &use};
}

std::vector<Need> needs_of_functions(const front::Module& module, const Facts& facts) {
    std::vector<Need> own(facts.functions.size());
    for (int function = kTopLevel + 1; function < std::ssize(own); ++function) {
        for_each_statement_of(function, module, facts, [&](const Statement& statement) {
            for_each_expression(statement, [&](const Expression& use) {
                const Need need = need_of(use, facts);
                if (need.statement > own[function].statement) own[function] = need;
            });
        });
    }

    // Each need spreads to all callers, the latest first, so that a function is reached only once.
    std::vector<int> latest_first(own.size());
    std::iota(latest_first.begin(), latest_first.end(), 0);
    std::ranges::stable_sort(latest_first,
                             [&](int a, int b) { return own[a].statement > own[b].statement; });
    const CallGraph graph = call_graph_of(module, facts);
    std::vector<Need> needs(own.size());
    for (const int source : latest_first) {
        if (own[source].use == nullptr) break;
        for (std::vector<int> pending{source}; !pending.empty();) {
            const int function = pending.back();
            pending.pop_back();
            if (needs[function].use != nullptr) continue;
            needs[function] = own[source];
            pending.insert(pending.end(), graph.callers(function).begin(),
                           graph.callers(function).end());
        }
    }
    return needs;
}

void report(const Expression& at, const Need& need, const Facts& facts,
            iskra::Diagnostics& diagnostics) {
    const Symbol& symbol = *facts.symbol(*need.use);
    iskra::Diagnostic error{
        .span = at.span,
        .message = say("'{name}' is used before it is defined", symbol.name),
        .hint = say("a program runs from top to bottom: move the definition on line {line} up",
                    symbol.span.line)};
    if (need.use != &at) {
        error.message = say("this call needs '{name}', which is not defined yet", symbol.name);
        error.notes.push_back({need.use->span, say("it is used here")});
    }
    diagnostics.add(std::move(error));
}

}  // namespace

void check_order(const Checking& checking) {
    const front::Module& module = checking.module;
    const Facts& facts = checking.facts;
    const std::vector<Need> needs = needs_of_functions(module, facts);
    std::vector<bool> is_reported(facts.symbols.size());
    for (int index = 0; index < std::ssize(module.body); ++index) {
        const auto check_use = [&](const Expression& use) {
            Need need = need_of(use, facts);
            const int callee = callee_of(use, facts);
            if (need.statement < index && callee != kNone) need = needs[callee];
            if (need.statement < index) return;
            const bool is_the_definition = facts.symbol(*need.use)->span == use.span;
            if (is_the_definition || is_reported[facts.symbol_index(*need.use)]) return;
            is_reported[facts.symbol_index(*need.use)] = true;
            report(use, need, facts, checking.diagnostics);
        };
        const auto check_uses = [&](const Statement& statement) {
            if (statement.kind != Statement::Kind::Declare)
                for_each_expression(statement, check_use);
        };
        // Of a `def`, only the defaults are worked out here.
        if (module.body[index].kind == Statement::Kind::Def) {
            check_uses(module.body[index]);
        } else {
            for_each_statement(module.body[index], check_uses);
        }
    }
}

}  // namespace ognivo::check
