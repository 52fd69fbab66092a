#include "ognivo/lower/expressions.hpp"

#include <algorithm>

#include "common/trap_cause.hpp"
#include "ognivo/check/call_graph.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/lower/arithmetic.hpp"
#include "ognivo/lower/calls.hpp"
#include "ognivo/lower/conditions.hpp"
#include "ognivo/lower/items.hpp"
#include "ognivo/lower/tables.hpp"
#include "ognivo/lower/targets.hpp"

namespace ognivo::lower {
namespace {

using Kind = Expression::Kind;

NumberType either(NumberType a, NumberType b) {
    return a == b ? a : NumberType::Exact;
}

// The value of `a or b` is that of the operand that settles it.
Slot push_logical(Lowering& to, const Expression& chain) {
    const int end = to.code.new_label();
    NumberType type = push(to, chain.operands[0]).type;
    for (std::size_t i = 0; i < chain.operators.size(); ++i) {
        const front::OperatorUse& use = chain.operators[i];
        to.code.at(use.span).emit(Opcode::Dup);
        to.code.jump_unless(Slot::on_stack(type),
                            use.op == front::Operator::Or ? Relation::Equal : Relation::NotEqual,
                            Slot::constant(0), end);
        to.code.emit(Opcode::Drop);
        type = either(type, push(to, chain.operands[i + 1]).type);
    }
    to.code.at(chain.span).place(end);
    return Slot::on_stack(type);
}

Value evaluate_conditional(Lowering& to, const Expression& chain) {
    const TypeId type = to.facts.of(chain).type;
    if (to.is_scalar(type)) {
        std::optional<NumberType> pushed;
        for_each_branch(to, chain, [&](const Expression& value) {
            const NumberType own = push(to, value).type;
            pushed = either(pushed.value_or(own), own);
        });
        return {type, {Slot::on_stack(pushed.value_or(NumberType::Byte))}};
    }
    Value chosen{type, to.memory.blank(type)};
    for (Slot& slot : chosen.slots)
        slot = slot.is_constant() ? slot : to.code.at(chain.span).add_temporary(slot.type);
    for_each_branch(to, chain, [&](const Expression& value) {
        assign_slots(to, chosen, evaluate_as(to, value, type));
    });
    return chosen;
}

Value evaluate_named(Lowering& to, const Expression& named) {
    const Value value = evaluate_as(to, named.operands[1], to.facts.of(named).type);
    to.code.push(value.slots[0]);
    to.code.at(named.span).emit(Opcode::Dup);
    Value on_stack{value.type, {Slot::on_stack(value.slots[0].type)}};
    store(to, named.operands[0], on_stack);
    return on_stack;
}

// A tuple that is not in memory is just its items.
Value evaluate_tuple(Lowering& to, const Expression& tuple) {
    Value value{to.facts.of(tuple).type};
    for (std::size_t i = 0; i < tuple.operands.size(); ++i) {
        const Value part =
            to.code.keep(evaluate_as(to, tuple.operands[i], to.facts.item_type(value.type, i)));
        value.slots.insert(value.slots.end(), part.slots.begin(), part.slots.end());
    }
    return value;
}

// An exact expression of constants is known not to trap. A plain one is left for `fold`.
std::optional<Slot> as_constant(const Expression& expression, const check::Facts& facts) {
    const std::optional<check::Constant>& constant = facts.constant(expression);
    if (!constant) return std::nullopt;
    const int value = static_cast<int>(constant->unwrapped);
    switch (facts.of(expression).mode) {
        case check::Mode::Exact: return Slot::constant(value);
        case check::Mode::Masked:
            return Slot::constant(iskra::fits(value, NumberType::Exact) ? value : value & 0xFFFF);
        default: break;
    }
    const bool is_literal = expression.kind == Kind::Number || front::negated_literal(expression) ||
                            facts.calls(expression, check::Builtin::Len) ||
                            facts.calls(expression, check::Builtin::Ord);
    return is_literal ? std::optional(Slot{.number = value}) : std::nullopt;
}

Value evaluate_unrecorded(Lowering& to, const Expression& expression) {
    const TypeId type = to.facts.of(expression).type;
    to.code.at(expression.span);
    if (const std::optional<Slot> constant = as_constant(expression, to.facts))
        return {type, {*constant}};
    if (to.facts.text(expression) != nullptr) return {type, to.memory.constant(expression, type)};
    if (check::is_site(expression, to.facts)) return make_table(to, expression);
    switch (expression.kind) {
        case Kind::Name: return to.variables.of(to.facts.symbol_index(expression));
        case Kind::Unary: return {type, {push_unary(to, expression)}};
        case Kind::Binary: return {type, {push_chain(to, expression, expression.operands.size())}};
        case Kind::Logical: return {type, {push_logical(to, expression)}};
        case Kind::Conditional: return evaluate_conditional(to, expression);
        case Kind::Call: return evaluate_call(to, expression);
        case Kind::Item: return evaluate_item(to, expression);
        case Kind::Named: return evaluate_named(to, expression);
        case Kind::Tuple: return evaluate_tuple(to, expression);
        default: return {type, {push_truth(to, expression)}};
    }
}

Slot convert_number(Lowering& to, Slot number, NumberType type, Excess excess) {
    if (number.type == type || type == NumberType::Exact) return number;
    if (type != NumberType::Byte || excess == Excess::Traps) {
        number =
            to.code.check_bounds(number, info(type).low, info(type).high, iskra::kOverflow.english);
        if (!number.is_constant()) number.type = type;
        return number;
    }
    to.code.push(number);
    to.code.emit(Opcode::LowByte, 0, Arithmetic::Exact);
    return Slot::on_stack();
}

}  // namespace

Value evaluate(Lowering& to, const Expression& expression) {
    Value value = evaluate_unrecorded(to, expression);
    if (!to.copies.is_recorded(expression)) return value;
    value = to.code.keep(value);
    to.copies.record(expression, value);
    return value;
}

Slot evaluate_scalar(Lowering& to, const Expression& expression) {
    return evaluate(to, expression).slots[0];
}

Slot push(Lowering& to, const Expression& expression) {
    const Slot slot = evaluate_scalar(to, expression);
    to.code.push(slot);
    return Slot::on_stack(slot.type);
}

Value convert(Lowering& to, Value value, TypeId type, Excess excess) {
    const check::Type& from = to.facts.types[value.type];
    if (from.is_unknown() && !to.is_scalar(type)) {
        // It is the result of a function that never returns.
        discard(to, value);
        return {type, std::vector<Slot>(to.memory.blank(type).size())};
    }
    if (to.facts.types[type].kind() == check::ValueKind::Text && to.is_scalar(value.type)) {
        const Slot character = to.code.off_stack(value.slots[0]);
        if (character.is_constant())
            return {type, to.memory.text({static_cast<char>(character.number)})};
        return {type, {character, Slot::constant(1)}};
    }
    if (to.is_scalar(type))
        value.slots[0] =
            convert_number(to, value.slots[0], to.facts.types[type].number_type(), excess);
    value.type = type;
    return value;
}

Value evaluate_as(Lowering& to, const Expression& expression, TypeId type) {
    if (to.facts.text(expression) != nullptr) {
        to.code.at(expression.span);
        return {type, to.memory.constant(expression, type)};
    }
    return convert(to, evaluate(to, expression), type);
}

void discard(Lowering& to, const Value& value) {
    for (const Slot& slot : value.slots) to.code.drop(slot);
}

bool can_assign(const Expression& expression, const check::Facts& facts) {
    return expression.kind == Kind::Named || check::callee_of(expression, facts) != check::kNone ||
           std::ranges::any_of(expression.operands, [&](const Expression& operand) {
               return can_assign(operand, facts);
           });
}

}  // namespace ognivo::lower
