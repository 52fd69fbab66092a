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

/// Functions are named by their indexes in `Facts::functions`.
[[nodiscard]] CallGraph call_graph_of(const front::Module& module, const Facts& facts);

}  // namespace ognivo::check
