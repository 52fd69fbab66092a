#include "ognivo/check/call_graph.hpp"

namespace ognivo::check {

int callee_of(const front::Expression& expression, const Facts& facts) {
    const Symbol* symbol = facts.symbol(expression);
    return expression.kind == front::Expression::Kind::Call && symbol != nullptr ? symbol->function
                                                                                 : kNone;
}

CallGraph::CallGraph(const front::Module& module, const Facts& facts)
    : callees(facts.functions.size()), callers(facts.functions.size()) {
    for (int caller = 0; caller < std::ssize(facts.functions); ++caller) {
        for_each_statement_of(caller, module, facts, [&](const front::Statement& statement) {
            for_each_expression(statement, [&](const front::Expression& expression) {
                const int callee = callee_of(expression, facts);
                if (callee == kNone) return;
                if (!callers[callee].empty() && callers[callee].back() == caller) return;
                callees[caller].push_back(callee);
                callers[callee].push_back(caller);
            });
        });
    }
}

std::vector<int> CallGraph::callees_first() const {
    struct Visit {
        int function;
        std::size_t next_callee;
    };
    std::vector<int> order;
    std::vector<bool> seen(callees.size());
    std::vector<Visit> path;
    const auto enter = [&](int function) {
        if (!seen[function]) path.push_back({function, 0});
        seen[function] = true;
    };
    for (int root = 0; root < std::ssize(callees); ++root) {
        enter(root);
        while (!path.empty()) {
            Visit& visit = path.back();
            if (visit.next_callee < callees[visit.function].size()) {
                enter(callees[visit.function][visit.next_callee++]);
            } else {
                order.push_back(visit.function);
                path.pop_back();
            }
        }
    }
    return order;
}

}  // namespace ognivo::check
