// The calls between functions, as the syntax tree has them.
#pragma once

#include "ognivo/call_graph.hpp"
#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"

namespace ognivo::check {

/// The function of the program that an expression calls, or kNone.
[[nodiscard]] int callee_of(const front::Expression& expression, const Facts& facts);

/// Calls `visit` on each statement that a function runs; the top level runs no `def`'s body.
template <typename Visit>
void for_each_statement_of(int function, const front::Module& module, const Facts& facts,
                           const Visit& visit) {
    const front::Block& body =
        function == kTopLevel ? module.body : module.body[facts.functions[function].statement].body;
    for (const front::Statement& statement : body) {
        if (statement.kind != front::Statement::Kind::Def) for_each_statement(statement, visit);
    }
}

/// Calls `visit(statement, function)` on the statements of every function that is not left out,
/// its `def` included.
template <typename Visit>
void for_each_compiled_statement(const front::Module& module, const Facts& facts,
                                 const Visit& visit) {
    for (int function = 0; function < std::ssize(facts.functions); ++function) {
        if (facts.is_left_out(function)) continue;
        if (function != kTopLevel)
            visit(module.body[facts.functions[function].statement], function);
        for_each_statement_of(function, module, facts, [&](const front::Statement& statement) {
            visit(statement, function);
        });
    }
}

/// Whether the expression has a call of a function of the program in it.
[[nodiscard]] bool calls_function(const front::Expression& expression, const Facts& facts);

/// Functions are named by their indexes in `Facts::functions`.
[[nodiscard]] CallGraph call_graph_of(const front::Module& module, const Facts& facts);

}  // namespace ognivo::check
