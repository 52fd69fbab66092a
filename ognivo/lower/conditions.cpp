#include "ognivo/lower/conditions.hpp"

#include "ognivo/check/forms.hpp"
#include "ognivo/lower/comparisons.hpp"
#include "ognivo/lower/expressions.hpp"
#include "ognivo/lower/items.hpp"
#include "ognivo/lower/walks.hpp"

namespace ognivo::lower {
namespace {

using check::Builtin;

void jump_on_logical(Lowering& to, const Expression& chain, bool truth, int label) {
    // One true operand settles an `or`, and one false operand an `and`.
    const bool settling = chain.operators[0].op == front::Operator::Or;
    const int settled = settling == truth ? label : to.code.new_label();
    for (std::size_t i = 0; i < chain.operators.size(); ++i)
        jump_if(to, chain.operands[i], settling, settled);
    jump_if(to, chain.operands.back(), truth, label);
    if (settled != label) to.code.at(chain.span).place(settled);
}

// Python makes all of a list before it looks at any item, so no item may be skipped.
void jump_on_all_of_list(Lowering& to, const Expression& call, bool settling, bool truth,
                         int label) {
    const Expression& list = call.operands[0];
    const Slot answer = to.code.at(call.span).add_temporary(NumberType::Byte);
    to.code.assign(answer, Slot::constant(settling ? 0 : 1));
    go_through_clauses(to, list, [&](std::optional<Slot>) {
        const int next = to.code.new_label();
        jump_if(to, list.operands.back(), !settling, next);
        to.code.at(call.span).assign(answer, Slot::constant(settling ? 1 : 0));
        to.code.place(next);
    });
    jump_if(to, Value{check::kTruthType, {answer}}, truth, label);
}

// `any` is an `or` of the items, and `all` an `and`.
void jump_on_items(Lowering& to, const Expression& call, bool truth, int label) {
    const Expression& argument = call.operands[0];
    const bool settling = to.facts.calls(call, Builtin::Any);
    if (argument.kind == Expression::Kind::Comprehension)
        return jump_on_all_of_list(to, call, settling, truth, label);
    const int settled = settling == truth ? label : to.code.new_label();
    if (argument.kind == Expression::Kind::Generator) {
        go_through_clauses(to, argument, [&](std::optional<Slot>) {
            jump_if(to, argument.operands.back(), settling, settled);
        });
    } else {
        go_through(to, walk_of(to, argument),
                   [&](const Value& item) { jump_if(to, item, settling, settled); });
    }
    if (settled == label) return;
    to.code.at(call.span).jump(label);
    to.code.place(settled);
}

}  // namespace

void jump_if(Lowering& to, const Expression& condition, bool truth, int label) {
    using Kind = Expression::Kind;
    if (condition.kind == Kind::Not)
        return jump_if(to, condition.operands[0], truth == (condition.operators.size() % 2 == 0),
                       label);
    if (condition.kind == Kind::Comparison) return jump_on_comparison(to, condition, truth, label);
    if (condition.kind == Kind::Logical) return jump_on_logical(to, condition, truth, label);
    if (to.facts.calls(condition, Builtin::Bool))
        return jump_if(to, condition.operands[0], truth, label);
    if (to.facts.calls(condition, Builtin::Any) || to.facts.calls(condition, Builtin::All))
        return jump_on_items(to, condition, truth, label);
    const Value value = evaluate(to, condition);
    to.code.at(condition.span);
    jump_if(to, value, truth, label);
}

void jump_if(Lowering& to, const Value& value, bool truth, int label) {
    const Slot tested =
        to.facts.types[value.type].is_numeric() ? value.slots[0] : length_of(to, value);
    to.code.push(tested);
    to.code.jump_unless(Slot::on_stack(tested.type), truth ? Relation::Equal : Relation::NotEqual,
                        Slot::constant(0), label);
}

Slot push_truth(Lowering& to, const Expression& condition) {
    const int is_false = to.code.new_label();
    const int end = to.code.new_label();
    jump_if(to, condition, false, is_false);
    to.code.at(condition.span).push(Slot::constant(1));
    to.code.jump(end);
    to.code.place(is_false);
    to.code.push(Slot::constant(0));
    to.code.place(end);
    return Slot::on_stack();
}

void for_each_branch(Lowering& to, const Expression& conditional,
                     const std::function<void(const Expression&)>& lower_value) {
    const std::vector<Expression>& operands = conditional.operands;
    const int end = to.code.new_label();
    for (std::size_t test = 1; test < operands.size(); test += 2) {
        const int otherwise = to.code.new_label();
        jump_if(to, operands[test], false, otherwise);
        lower_value(operands[test - 1]);
        to.code.at(operands[test - 1].span).jump(end);
        to.code.place(otherwise);
    }
    lower_value(operands.back());
    to.code.at(conditional.span).place(end);
}

}  // namespace ognivo::lower
