// Which function calls which. Chains of calls may be very long, so nothing here recurses on them.
#pragma once

#include <vector>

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

struct CallGraph {
    CallGraph(const front::Module& module, const Facts& facts);

    /// Every function, each after those that it calls, as far as recursion allows.
    [[nodiscard]] std::vector<int> callees_first() const;

    std::vector<std::vector<int>> callees;  // By function.
    std::vector<std::vector<int>> callers;
};

}  // namespace ognivo::check
