// --std=core: the language of the course, and nothing more.

#include <utility>

#include "ognivo/check/builtins.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Operator;
using front::Statement;
using iskra::Message;
using iskra::say;

bool is_core_operator(Operator op) {
    return op == Operator::Add || op == Operator::Subtract || op == Operator::Multiply ||
           op == Operator::BitAnd || op == Operator::BitOr || op == Operator::BitXor;
}

Message not_in_core(std::string_view code) {
    return say("'{code}' is not part of core Ognivo", code);
}

class CoreChecker {
public:
    CoreChecker(const Facts& facts, iskra::Diagnostics& diagnostics)
        : facts_(facts), diagnostics_(diagnostics) {}

    void check(const front::Block& block) {
        for (const Statement& statement : block) check(statement);
    }

private:
    void reject(iskra::Span span, Message message,
                Message hint = say("compile without --std=core")) {
        diagnostics_.error(span, std::move(message), std::move(hint));
    }

    void check(const Statement& statement) {
        using Kind = Statement::Kind;
        switch (statement.kind) {
            case Kind::Evaluate: return check_value(*statement.value);
            case Kind::Assign: return check_assignment(statement);
            case Kind::Update:
                return reject(
                    statement.op.span, not_in_core(std::string(spelling(statement.op.op)) + "="),
                    say("write it in full, as in x = x + 1, or compile without --std=core"));
            case Kind::If:
                for (const front::Branch& branch : statement.branches) {
                    if (branch.test) check_condition(*branch.test);
                    check(branch.body);
                }
                return;
            case Kind::While:
                check_condition(*statement.value);
                for (const front::Branch& otherwise : statement.branches)
                    reject(otherwise.span, say("'else' after a loop is not part of core Ognivo"));
                return check(statement.body);
            case Kind::Declare:
                return reject(statement.span, say("an annotation is not part of core Ognivo"));
            case Kind::Import: return reject(statement.span, not_in_core("import"));
            case Kind::MainGuard: return reject(statement.span, not_in_core("__name__"));
            case Kind::For:
                reject(statement.span, not_in_core("for"),
                       say("count with 'while', or compile without --std=core"));
                return check(statement.body);
            case Kind::Def:
                return reject(statement.span, say("a function ('def') is not part of core Ognivo"));
            case Kind::Global: return reject(statement.span, not_in_core("global"));
            case Kind::Assert: return reject(statement.span, not_in_core("assert"));
            case Kind::Break: return reject(statement.span, not_in_core("break"));
            case Kind::Continue: return reject(statement.span, not_in_core("continue"));
            default: return;
        }
    }

    void check_assignment(const Statement& assignment) {
        const Expression& target = assignment.targets[0];
        if (!assignment.annotations.empty())
            return reject(assignment.span, say("an annotation is not part of core Ognivo"));
        if (assignment.targets.size() > 1 || target.kind == Expression::Kind::Tuple) {
            return reject(assignment.span,
                          say("assigning to several variables at once is not part of core Ognivo"),
                          say("assign them one by one, or compile without --std=core"));
        }
        check_value(target);
        check_value(*assignment.value);
    }

    void check_condition(const Expression& condition) {
        if (condition.kind == Expression::Kind::Invalid) return;
        if (condition.kind != Expression::Kind::Comparison || condition.operators.size() > 1 ||
            condition.operators[0].op >= Operator::In) {
            return reject(condition.span,
                          say("a condition other than one comparison is not part of core Ognivo"),
                          say("compare two values, as in x != 0, or compile without --std=core"));
        }
        for (const Expression& side : condition.operands) check_value(side);
    }

    void check_value(const Expression& value) {
        using Kind = Expression::Kind;
        if (display_in(value) != nullptr || has_clauses(value))
            return reject(value.span, say("a list is not part of core Ognivo"));
        switch (value.kind) {
            case Kind::Number:
                if (value.text == "True" || value.text == "False") {
                    reject(value.span, not_in_core(value.text),
                           say("write 1 or 0, or compile without --std=core"));
                }
                return;
            case Kind::Comparison:
                return reject(value.span, say("a comparison as a value is not part of core Ognivo"),
                              say("use 'if', or compile without --std=core"));
            case Kind::Conditional:
                return reject(value.span, not_in_core("a if c else b"),
                              say("use 'if', or compile without --std=core"));
            case Kind::Text:
            case Kind::Format: return reject(value.span, say("text is not part of core Ognivo"));
            case Kind::Call: return check_call(value);
            case Kind::Named: return reject(value.span, not_in_core(":="));
            case Kind::Starred: return reject(value.span, not_in_core("*a"));
            case Kind::Name:
                if (facts_.symbol(value) != nullptr && facts_.symbol(value)->is_screen()) {
                    reject(value.span, say("the list 'screen' is not part of core Ognivo"),
                           say("draw with plot(x, y), or compile without --std=core"));
                }
                return;
            default: break;
        }
        for (const front::OperatorUse& use : value.operators) {
            if (is_core_operator(use.op)) continue;
            return reject(
                use.span,
                value.kind == Kind::Unary
                    ? say("unary '{sign}' is not part of core Ognivo", spelling(use.op))
                    : say("the operator '{sign}' is not part of core Ognivo", spelling(use.op)));
        }
        for (const Expression& operand : value.operands) check_value(operand);
    }

    void check_call(const Expression& call) {
        const Symbol* callee = facts_.symbol(call);
        if (callee == nullptr || callee->kind != Symbol::Kind::Builtin) return;
        if (callee->builtin == Builtin::Int && call.operands.size() == 1 &&
            facts_.calls(call.operands[0], Builtin::Input)) {
            return reject(call.span, not_in_core("int(input())"),
                          say("write read(), or compile without --std=core"));
        }
        if (callee->builtin == Builtin::Print) {
            if (call.operands.size() != 1 || call.operands[0].kind == Expression::Kind::Keyword) {
                return reject(
                    call.span,
                    say("'print' with anything but one number is not part of core Ognivo"),
                    say("write print(x), or compile without --std=core"));
            }
        } else if (!is_core(callee->builtin)) {
            return reject(call.span, not_in_core(call.text));
        }
        for (const Expression& argument : call.operands) check_value(argument);
    }

    const Facts& facts_;
    iskra::Diagnostics& diagnostics_;
};

}  // namespace

void check_core(const Checking& checking) {
    CoreChecker(checking.facts, checking.diagnostics).check(checking.module.body);
}

}  // namespace ognivo::check
