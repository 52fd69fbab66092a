// Which statements may stand where, and what they may assign.

#include "common/isa.hpp"
#include "ognivo/check/expression_rules.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/check/passes.hpp"

namespace ognivo::check {
namespace {

using front::Expression;
using front::Statement;
using iskra::say;

struct Place {
    bool in_function = false;
    bool in_loop = false;
    bool in_branch = false;
};

class UsageChecker {
public:
    UsageChecker(const Facts& facts, iskra::Diagnostics& diagnostics)
        : facts_(facts), diagnostics_(diagnostics), expressions_(facts, diagnostics) {}

    void check(const front::Block& block, Place place) {
        for (const Statement& statement : block) check(statement, place);
    }

private:
    void check(const Statement& statement, Place place) {
        using Kind = Statement::Kind;
        switch (statement.kind) {
            case Kind::Evaluate: return check_evaluated(*statement.value);
            case Kind::Assign: return check_assignment(statement, place);
            case Kind::Update:
                check_target(statement.targets[0]);
                return expressions_.check_right_operand(statement.op.op, *statement.value);
            case Kind::If:
                place.in_branch = true;
                for (const front::Branch& branch : statement.branches) {
                    if (branch.test) expressions_.check_value(*branch.test);
                    check(branch.body, place);
                }
                return;
            case Kind::While:
            case Kind::For: return check_loop(statement, place);
            case Kind::Def: return check_function(statement);
            case Kind::Return: return check_return(statement, place);
            case Kind::Assert: return expressions_.check_value(*statement.value);
            case Kind::Break:
            case Kind::Continue:
                if (place.in_loop) return;
                return diagnostics_.error(
                    statement.span,
                    say("'{keyword}' is outside any loop",
                        statement.kind == Kind::Break ? "break" : "continue"),
                    say("it belongs in the indented block of a 'while' or a 'for'"));
            default: return;
        }
    }

    void check_evaluated(const Expression& expression) {
        if (expression.kind == Expression::Kind::Call) return expressions_.check_call(expression);
        const bool is_docstring = expression.kind == Expression::Kind::Text;
        if (!is_docstring) expressions_.check_value(expression);
    }

    void check_loop(const Statement& loop, Place place) {
        if (loop.kind == Statement::Kind::For) {
            expressions_.check_sequence(*loop.value);
        } else {
            expressions_.check_value(*loop.value);
        }
        place.in_loop = true;
        check(loop.body, place);
    }

    void check_function(const Statement& def) {
        if (!declares_assembly(def)) return check(def.body, {.in_function = true});
        if (def.targets.size() > iskra::kRegisterCount) {
            diagnostics_.error(def.targets[iskra::kRegisterCount].span,
                               say("a function written in assembly has at most four parameters"),
                               say("they arrive in the registers R0 to R3"));
        }
    }

    void check_return(const Statement& statement, Place place) {
        if (!place.in_function) {
            diagnostics_.error(statement.span, say("'return' is outside any function"),
                               say("indent it under its 'def'; to leave a loop, write 'break'"));
        } else if (statement.value && statement.value->kind == Expression::Kind::Tuple) {
            diagnostics_.error(statement.value->span,
                               say("returning a tuple is not part of Ognivo"),
                               say("return one value, and leave the others in global variables"));
        } else if (statement.value) {
            expressions_.check_value(*statement.value);
        }
    }

    void check_assignment(const Statement& assignment, Place place) {
        if (const Expression* items = list_made_by(assignment))
            return check_list(assignment, *items, place);
        for (const Expression& target : assignment.targets) {
            if (target.kind == Expression::Kind::Tuple) return check_unpacking(assignment);
        }
        expressions_.check_value(*assignment.value);
        for (const Expression& target : assignment.targets) check_target(target);
    }

    void check_unpacking(const Statement& assignment) {
        const std::vector<Expression>& targets = assignment.targets[0].operands;
        const Expression& value = *assignment.value;
        if (assignment.targets.size() > 1) {
            return diagnostics_.error(assignment.span,
                                      say("a chain of tuple assignments is not part of Ognivo"),
                                      say("write one assignment a line"));
        }
        if (value.kind != Expression::Kind::Tuple || value.operands.size() != targets.size() ||
            targets.empty()) {
            return diagnostics_.error(value.span,
                                      say("this assignment needs one value for each target"),
                                      say("write them out, with commas: a, b = read(), read()"));
        }
        for (const Expression& part : value.operands) expressions_.check_value(part);
        for (const Expression& target : targets) check_target(target);
    }

    void check_target(const Expression& target) {
        if (target.kind == Expression::Kind::Name) return;
        if (target.kind == Expression::Kind::Item) return expressions_.check_value(target);
        diagnostics_.error(
            target.span, say("only a variable or an item of a list can be assigned"),
            say("the name goes on the left, as in x = y + 1; to compare, write '=='"));
    }

    void check_list(const Statement& assignment, const Expression& items, Place place) {
        const Expression& value = *assignment.value;
        if (place.in_function || place.in_loop || place.in_branch) {
            return diagnostics_.error(
                items.span,
                place.in_function ? say("a list cannot be made inside a function")
                : place.in_loop   ? say("a list cannot be made inside a loop")
                                  : say("a list cannot be made inside a branch"),
                say("make it once, at the top level; here, set its items: a[i] = 0"));
        }
        if (assignment.targets.size() > 1) {
            return diagnostics_.error(assignment.span, say("a list has only one name"),
                                      say("make each list on a line of its own"));
        }
        for (const Expression& item : items.operands) {
            if (!holds_list(item)) {
                expressions_.check_value(item);
                continue;
            }
            return diagnostics_.error(item.span, say("lists of lists are not part of Ognivo"),
                                      say("keep a table in one list: a[y * 8 + x]"));
        }
        if (&value != &items && !check_repetition(value, items)) return;
        if (facts_.symbol(assignment.targets[0])->length == 0) {
            diagnostics_.error(value.span, say("a list must have from 1 to 255 items"),
                               say("it never grows, so make it at its full length: a = [0] * 10"));
        }
    }

    static bool holds_list(const Expression& item) {
        return item.kind == Expression::Kind::List ||
               (item.kind == Expression::Kind::Binary &&
                item.operands[0].kind == Expression::Kind::List);
    }

    bool check_repetition(const Expression& product, const Expression& items) {
        for (const front::OperatorUse& use : product.operators) {
            if (use.op == front::Operator::Multiply) continue;
            diagnostics_.error(
                use.span, say("'{sign}' on a list is not part of Ognivo", spelling(use.op)),
                say("a list can only be repeated; put its length in brackets: [0] * (N + 1)"));
            return false;
        }
        for (const Expression& factor : product.operands) {
            if (&factor == &items) continue;
            if (factor.number > 255) return true;  // So the length is out of range.
            expressions_.check_value(factor);
            if (facts_.constant(factor)) continue;
            if (factor.kind == Expression::Kind::Name && facts_.symbol(factor) == nullptr)
                return false;
            diagnostics_.error(
                factor.span, say("the length of a list must be a constant"),
                say("room is set aside before the program runs, so write the most that "
                    "you need: [0] * 20"));
            return false;
        }
        return true;
    }

    const Facts& facts_;
    iskra::Diagnostics& diagnostics_;
    ExpressionRules expressions_;
};

}  // namespace

void check_usage(const front::Module& module, const Facts& facts, iskra::Diagnostics& diagnostics) {
    UsageChecker(facts, diagnostics).check(module.body, {});
}

}  // namespace ognivo::check
