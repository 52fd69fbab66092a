// Which statements may stand where, and what they may assign.

#include <algorithm>

#include "common/isa.hpp"
#include "ognivo/check/describe.hpp"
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
};

bool declares(const front::Annotation& annotation) {
    return annotation.type != iskra::NumberType::Byte ||
           std::ranges::any_of(annotation.items, declares);
}

// It is worked out anew in each call, which must make no difference.
bool suits_as_default(const Expression& value, const Facts& facts) {
    if (facts.constant(value) || facts.text(value) != nullptr) return true;
    return value.kind == Expression::Kind::Tuple && !is_site(value, facts) &&
           std::ranges::all_of(value.operands, [&](const Expression& part) {
               return suits_as_default(part, facts);
           });
}

class UsageChecker {
public:
    explicit UsageChecker(const Checking& checking)
        : facts_(checking.facts), diagnostics_(checking.diagnostics), expressions_(checking) {}

    void check(const front::Block& block, Place place) {
        for (const Statement& statement : block) check(statement, place);
    }

private:
    void check(const Statement& statement, Place place) {
        using Kind = Statement::Kind;
        for (const front::Annotation& annotation : statement.annotations) {
            const bool is_result = annotation.target == front::Annotation::kResult;
            check_annotation(annotation,
                             is_result ? facts_.functions[function_ + 1].result
                                       : facts_.symbol(statement.targets[annotation.target])->type);
        }
        switch (statement.kind) {
            case Kind::Evaluate: return check_evaluated(*statement.value);
            case Kind::Assign: return check_assignment(statement);
            case Kind::Update: return check_update(statement);
            case Kind::If: return check_branches(statement, place);
            case Kind::While:
            case Kind::For: return check_loop(statement, place);
            case Kind::Def: return check_function(statement);
            case Kind::Return: return check_return(statement, place);
            case Kind::Assert: return expressions_.check_condition(*statement.value);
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

    // One that declares nothing is only a remark, as in Python.
    void check_annotation(const front::Annotation& annotation, TypeId type) {
        const Type& found = facts_.types[type];
        const Table* table = facts_.table(type);
        if (!declares(annotation) || found.is_unknown() || found.has(trait::kBroken) ||
            found.is_mixed())
            return;
        if (annotation.items.empty() ? !found.is_numeric() : table == nullptr) {
            return diagnostics_.error(
                annotation.span,
                say("this annotation does not suit its value: {kind}", describe_kind(found)),
                say("write u16 for a number, list[u16] for a list, and list[list[u16]] for a list "
                    "of lists"));
        }
        if (table == nullptr) return;
        const std::vector<TypeId> items = table->item_types();
        for (std::size_t i = 0; i < items.size(); ++i)
            check_annotation(annotation.items[i % annotation.items.size()], items[i]);
    }

    void check_evaluated(const Expression& expression) {
        if (expression.kind == Expression::Kind::Call) {
            expressions_.check_call(expression);
        } else if (expression.kind != Expression::Kind::Text) {  // Or else it is a docstring.
            expressions_.check_value(expression);
        }
    }

    void check_branches(const Statement& statement, Place place) {
        for (const front::Branch& branch : statement.branches) {
            if (branch.test) expressions_.check_condition(*branch.test);
            check(branch.body, place);
        }
    }

    void check_loop(const Statement& loop, Place place) {
        if (loop.kind == Statement::Kind::For) {
            expressions_.check_loop(loop.targets[0], *loop.value);
        } else {
            expressions_.check_condition(*loop.value);
        }
        check(loop.body, {.in_function = place.in_function, .in_loop = true});
        check_branches(loop, place);
    }

    void check_function(const Statement& def) {
        expressions_.enter(++function_);
        check_defaults(def);
        if (declares_assembly(def)) {
            check_assembly_header(def);
        } else {
            check(def.body, {.in_function = true});
        }
        expressions_.enter(kTopLevel);
    }

    void check_defaults(const Statement& def) {
        int count = 0;
        for (const Expression& parameter : def.targets) {
            if (parameter.operands.empty()) continue;
            const Expression& value = parameter.operands[0];
            if (++count > kMostDefaults) {
                return diagnostics_.error(
                    parameter.span,
                    say("at most {most} parameters may have defaults", kMostDefaults),
                    say("write the values in the calls"));
            }
            if (!expressions_.check_value(value) || suits_as_default(value, facts_)) continue;
            diagnostics_.error(
                value.span,
                say("a default must be a constant number or text, or a few of those in a tuple"),
                say("write the values in the calls"));
        }
    }

    void check_assembly_header(const Statement& def) {
        if (def.targets.size() > iskra::kRegisterCount) {
            diagnostics_.error(def.targets[iskra::kRegisterCount].span,
                               say("a function written in assembly has at most four parameters"),
                               say("they arrive in the registers R0 to R3"));
        }
        const Function& function = facts_.functions[function_];
        const auto is_not_byte = [&](TypeId type) { return facts_.types[type].is_declared(); };
        const auto has_other_default = [&](const Expression& parameter) {
            return !parameter.operands.empty() && !facts_.type(parameter.operands[0]).is_numeric();
        };
        if (is_not_byte(function.result) || std::ranges::any_of(def.targets, has_other_default) ||
            std::ranges::any_of(function.parameters, [&](int parameter) {
                return is_not_byte(facts_.symbols[parameter].type);
            })) {
            diagnostics_.error(
                def.span, say("a function written in assembly takes and gives plain bytes only"),
                say("pass a wide number as two: n >> 8 and n & 255"));
        }
    }

    void check_return(const Statement& statement, Place place) {
        if (!place.in_function) {
            diagnostics_.error(statement.span, say("'return' is outside any function"),
                               say("indent it under its 'def'; to leave a loop, write 'break'"));
        } else if (statement.value) {
            expressions_.check_value(*statement.value);
        }
    }

    void check_assignment(const Statement& assignment) {
        const Expression& value = *assignment.value;
        if (assignment.targets.size() == 1) return check_assignment(assignment.targets[0], value);
        const TypeId type = expressions_.check_value(value) ? facts_.of(value).type : kBrokenType;
        for (const Expression& target : assignment.targets) expressions_.check_target(target, type);
    }

    void check_assignment(const Expression& target, const Expression& value) {
        const Expression* input = input_split_by(value, facts_);
        if (facts_.of(value).is_spread && !value.operands.empty()) {
            for (std::size_t i = 0; i < value.operands.size(); ++i)
                check_assignment(target.operands[i], value.operands[i]);
        } else if (input != nullptr && target.kind == Expression::Kind::Tuple &&
                   !target.operands.empty()) {
            expressions_.check_input(*input);
            for (const Expression& part : target.operands)
                expressions_.check_target(part, kNumberType);
        } else {
            expressions_.check_target(
                target, expressions_.check_value(value) ? facts_.of(value).type : kBrokenType);
        }
    }

    void check_update(const Statement& update) {
        const Expression& target = update.targets[0];
        expressions_.check_target(target, kNumberType);
        const bool is_sound = expressions_.check_value(*update.value);
        for (const Expression* side : {&target, &*update.value}) {
            const Type& type = facts_.type(*side);
            if (!is_sound || type.is_numeric() || target.kind == Expression::Kind::Tuple) continue;
            expressions_.refuse_arithmetic(*side, update.span);
            return;
        }
    }

    const Facts& facts_;
    iskra::Diagnostics& diagnostics_;
    ExpressionRules expressions_;
    int function_ = kTopLevel;  // The latest `def`.
};

}  // namespace

void check_usage(const Checking& checking) {
    UsageChecker(checking).check(checking.module.body, {});
}

}  // namespace ognivo::check
