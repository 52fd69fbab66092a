#include "ognivo/check/call_graph.hpp"

#include <algorithm>
#include <vector>

namespace ognivo::check {

int callee_of(const front::Expression& expression, const Facts& facts) {
    const Symbol* symbol = facts.symbol(expression);
    return expression.kind == front::Expression::Kind::Call && symbol != nullptr ? symbol->function
                                                                                 : kNone;
}

bool calls_function(const front::Expression& expression, const Facts& facts) {
    return callee_of(expression, facts) != kNone ||
           std::ranges::any_of(expression.operands, [&](const front::Expression& operand) {
               return calls_function(operand, facts);
           });
}

CallGraph call_graph_of(const front::Module& module, const Facts& facts) {
    std::vector<std::vector<int>> callees(facts.functions.size());
    std::vector<int> latest_caller(facts.functions.size(), kNone);
    for (int caller = 0; caller < std::ssize(facts.functions); ++caller) {
        for_each_statement_of(caller, module, facts, [&](const front::Statement& statement) {
            for_each_expression(statement, [&](const front::Expression& expression) {
                const int callee = callee_of(expression, facts);
                if (callee == kNone || latest_caller[callee] == caller) return;
                latest_caller[callee] = caller;
                callees[caller].push_back(callee);
            });
        });
    }
    return CallGraph(callees);
}

}  // namespace ognivo::check
