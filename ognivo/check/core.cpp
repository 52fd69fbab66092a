// --std=core: the language of the course, and nothing more.

#include <fmt/core.h>

#include "ognivo/check/forms.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Operator;
using front::Statement;

bool is_core(Operator op) {
    return op == Operator::Add || op == Operator::Subtract || op == Operator::Multiply ||
           op == Operator::BitAnd || op == Operator::BitOr || op == Operator::BitXor;
}

class CoreChecker {
public:
    CoreChecker(const Facts& facts, iskra::Diagnostics& diagnostics)
        : facts_(facts), diagnostics_(diagnostics) {}

    void check(const front::Block& block) {
        for (const Statement& statement : block) check(statement);
    }

private:
    void reject(iskra::Span span, std::string_view what, std::string_view instead = "") {
        diagnostics_.error(
            span, fmt::format("{} is not part of core Ognivo", what),
            fmt::format("{}{}compile without --std=core", instead, instead.empty() ? "" : ", or "));
    }

    void check(const Statement& statement) {
        using Kind = Statement::Kind;
        switch (statement.kind) {
            case Kind::Evaluate: return check_value(*statement.value);
            case Kind::Assign: return check_assignment(statement);
            case Kind::Update:
                return reject(statement.op.span, fmt::format("'{}='", spelling(statement.op.op)),
                              "write it in full, as in x = x + 1");
            case Kind::If:
                for (const front::Branch& branch : statement.branches) {
                    if (branch.test) check_condition(*branch.test);
                    check(branch.body);
                }
                return;
            case Kind::While: check_condition(*statement.value); return check(statement.body);
            case Kind::For:
                reject(statement.span, "'for'", "count with 'while'");
                return check(statement.body);
            case Kind::Def: return reject(statement.span, "a function ('def')");
            case Kind::Global: return reject(statement.span, "'global'");
            case Kind::Assert: return reject(statement.span, "'assert'");
            case Kind::Break: return reject(statement.span, "'break'");
            case Kind::Continue: return reject(statement.span, "'continue'");
            default: return;
        }
    }

    void check_assignment(const Statement& assignment) {
        const Expression& target = assignment.targets[0];
        if (const Expression* items = list_made_by(assignment))
            return reject(items->span, "a list");
        if (assignment.is_annotated) return reject(assignment.span, "an annotation");
        if (assignment.targets.size() > 1 || target.kind == Expression::Kind::Tuple) {
            return reject(assignment.span, "assigning to several variables at once",
                          "assign them one by one");
        }
        check_value(target);
        check_value(*assignment.value);
    }

    void check_condition(const Expression& condition) {
        if (condition.kind == Expression::Kind::Invalid) return;
        if (condition.kind != Expression::Kind::Comparison || condition.operators.size() > 1) {
            return reject(condition.span, "a condition other than one comparison",
                          "compare two values, as in x != 0");
        }
        for (const Expression& side : condition.operands) check_value(side);
    }

    void check_value(const Expression& value) {
        using Kind = Expression::Kind;
        switch (value.kind) {
            case Kind::Number:
                if (value.text == "True" || value.text == "False") {
                    reject(value.span, fmt::format("'{}'", value.text), "write 1 or 0");
                }
                return;
            case Kind::Comparison: return reject(value.span, "a comparison as a value", "use 'if'");
            case Kind::Conditional: return reject(value.span, "'a if c else b'", "use 'if'");
            case Kind::Text:
            case Kind::Format: return reject(value.span, "text");
            case Kind::Call: return check_call(value);
            case Kind::Item:
                // A list of the program's own is reported where it is made.
                if (facts_.symbol(value) != nullptr && facts_.symbol(value)->is_screen()) {
                    reject(value.span, "the list 'screen'", "draw with plot(x, y)");
                }
                return;
            default: break;
        }
        for (const front::OperatorUse& use : value.operators) {
            if (is_core(use.op)) continue;
            return reject(
                use.span,
                fmt::format("{} '{}'", value.kind == Kind::Unary ? "unary" : "the operator",
                            spelling(use.op)));
        }
        for (const Expression& operand : value.operands) check_value(operand);
    }

    void check_call(const Expression& call) {
        const Symbol* callee = facts_.symbol(call);
        if (callee == nullptr || callee->kind != Symbol::Kind::Builtin) return;
        if (callee->builtin == Builtin::Print) {
            if (call.operands.size() != 1 || call.operands[0].kind == Expression::Kind::Keyword) {
                return reject(call.span, "'print' with anything but one number", "write print(x)");
            }
        } else if (callee->builtin != Builtin::Plot && callee->builtin != Builtin::Read) {
            return reject(call.span, fmt::format("'{}'", call.text));
        }
        for (const Expression& argument : call.operands) check_value(argument);
    }

    const Facts& facts_;
    iskra::Diagnostics& diagnostics_;
};

}  // namespace

void check_core(const front::Module& module, const Facts& facts, iskra::Diagnostics& diagnostics) {
    CoreChecker(facts, diagnostics).check(module.body);
}

}  // namespace ognivo::check
