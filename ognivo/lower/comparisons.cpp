#include "ognivo/lower/comparisons.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

#include "ognivo/check/forms.hpp"
#include "ognivo/ir/arithmetic.hpp"
#include "ognivo/lower/effects.hpp"
#include "ognivo/lower/expressions.hpp"
#include "ognivo/lower/items.hpp"
#include "ognivo/lower/walks.hpp"

namespace ognivo::lower {
namespace {

using front::Operator;

Relation relation_of(Operator op) {
    switch (op) {
        case Operator::Less: return Relation::Less;
        case Operator::LessEqual: return Relation::LessEqual;
        case Operator::Greater: return Relation::Greater;
        case Operator::GreaterEqual: return Relation::GreaterEqual;
        case Operator::Equal: return Relation::Equal;
        default: assert(op == Operator::NotEqual); return Relation::NotEqual;
    }
}

/// Where to go when two values differ. If they are equal, the code runs on.
struct Exits {
    int less;
    int greater;
};

// Neither is on the stack, unless `a` is and there is only one exit.
void compare_numbers(Builder& code, Slot a, Slot b, Exits exits) {
    if (exits.less == exits.greater) return code.jump_unless(a, Relation::Equal, b, exits.less);
    code.jump_unless(a, Relation::GreaterEqual, b, exits.less);
    code.jump_unless(a, Relation::Equal, b, exits.greater);
}

// The first items that differ decide; or else the lengths do. `b` is not on the stack.
void compare_values(Lowering& to, Value a, const Value& b, Exits exits) {
    Builder& code = to.code;
    const bool only_equality = exits.less == exits.greater;
    const bool are_scalars = to.is_scalar(a.type) && to.is_scalar(b.type);
    if (!are_scalars || !only_equality) a = code.keep(a);
    if (are_scalars) return compare_numbers(code, a.slots[0], b.slots[0], exits);

    const Slot length_a = length_of(to, a);
    const Slot length_b = length_of(to, b);
    const auto compare_items = [&](Slot index) {
        const Value second = code.keep(item_of(to, b, index));
        compare_values(to, item_of(to, a, index), second, exits);
    };
    if (only_equality) compare_numbers(code, length_a, length_b, exits);
    if (const int parts = std::min(count_of_parts(to, a), count_of_parts(to, b));
        parts <= check::kLongestTable) {
        for (int i = 0; i < parts; ++i) {
            if (!only_equality)
                code.jump_unless(length_a, Relation::Greater, Slot::constant(i), exits.less);
            if (!only_equality)
                code.jump_unless(length_b, Relation::Greater, Slot::constant(i), exits.greater);
            if (length_a.is(i) || length_b.is(i)) break;
            compare_items(Slot::constant(i));
        }
    } else {
        const Slot shorter = only_equality
                                 ? (length_b.is_constant() ? length_b : length_a)
                                 : code.compute(length_a, Opcode::Min, length_b, Arithmetic::Index);
        const CountingLoop loop =
            code.open_loop(Slot::constant(0), code.copy(shorter), Slot::constant(1));
        compare_items(loop.counter);
        code.close_loop(loop);
    }
    if (!only_equality) compare_numbers(code, length_a, length_b, exits);
}

void jump_unless_related(Lowering& to, const Value& a, Relation relation, const Value& b,
                         int label) {
    if (to.is_scalar(a.type) && to.is_scalar(b.type))
        return to.code.jump_unless(a.slots[0], relation, b.slots[0], label);
    const int holds = to.code.new_label();
    const auto exit_if = [&](int left, int right) {
        return ir::holds(relation, left, right) ? holds : label;
    };
    compare_values(to, a, b, {exit_if(0, 1), exit_if(1, 0)});
    if (exit_if(0, 0) == label) to.code.jump(label);
    to.code.place(holds);
}

void find_in_text(Lowering& to, const Value& part, const Value& text, int found) {
    Builder& code = to.code;
    const Slot length = length_of(to, part);
    const Slot spare = code.compute(length_of(to, text), Opcode::Sub, length, code.exact());
    const Slot starts =
        code.copy(code.compute(spare, Opcode::Add, Slot::constant(1), code.exact()));
    const CountingLoop start = code.open_loop(Slot::constant(0), starts, Slot::constant(1));
    const CountingLoop index =
        code.open_loop(Slot::constant(0), code.copy(length), Slot::constant(1));
    const Value wanted = code.keep(item_of(to, part, index.counter));
    const Slot place = code.compute(start.counter, Opcode::Add, index.counter, Arithmetic::Index);
    jump_unless_related(to, item_of(to, text, place), Relation::Equal, wanted, start.next);
    code.close_loop(index);
    code.jump(found);
    code.close_loop(start);
}

// Python makes all of the tuple first, which shows only if an item has effects.
void find_among(Lowering& to, const Value& item, const Expression& choices, iskra::Span span,
                int found, int missing) {
    std::vector<Value> early;
    if (has_effects(choices, to)) {
        for (const Expression& choice : choices.operands)
            early.push_back(to.code.keep(evaluate(to, choice)));
    }
    for (std::size_t i = 0; i < choices.operands.size(); ++i) {
        const Value choice = early.empty() ? evaluate(to, choices.operands[i]) : early[i];
        const bool is_last = i + 1 == choices.operands.size();
        to.code.at(span);
        jump_unless_related(to, choice, is_last ? Relation::Equal : Relation::NotEqual, item,
                            is_last ? missing : found);
    }
}

// Runs on if the item is there.
void jump_unless_in(Lowering& to, const Value& item, const Expression& sequence, iskra::Span span,
                    int missing) {
    const int found = to.code.new_label();
    if (to.facts.of(sequence).is_spread) {
        find_among(to, item, sequence, span, found, missing);
        if (sequence.operands.empty()) to.code.at(span).jump(missing);
    } else if (to.facts.type(sequence).has(check::trait::kTextual) && !to.is_scalar(item.type)) {
        const Value text = to.code.keep(evaluate(to, sequence));
        to.code.at(span);
        find_in_text(to, item, text, found);
        to.code.jump(missing);
    } else if (const Walk walk = walk_of(to, sequence);
               to.facts.calls(sequence, check::Builtin::Range) && walk.step.is(1)) {
        to.code.at(span).jump_unless(item.slots[0], Relation::GreaterEqual, walk.first, missing);
        to.code.jump_unless(item.slots[0], Relation::Less, walk.stop, missing);
    } else {
        to.code.at(span);
        go_through(to, walk, [&](const Value& each) {
            jump_unless_related(to, each, Relation::NotEqual, item, found);
        });
        to.code.jump(missing);
    }
    to.code.at(span).place(found);
}

// Jumps if `left op right` is `truth`. Gives the right operand, if `is_reused`.
Value jump_on_link(Lowering& to, Value left, const front::OperatorUse& use, const Expression& right,
                   bool is_reused, bool truth, int label) {
    Builder& code = to.code;
    if (use.op >= Operator::In) {
        left = code.keep(left);
        const bool jumps_if_found = truth == (use.op == Operator::In);
        const int missing = jumps_if_found ? code.new_label() : label;
        jump_unless_in(to, left, right, use.span, missing);
        if (jumps_if_found) code.jump(label);
        if (jumps_if_found) code.place(missing);
        return {};
    }

    const Relation staying = truth ? ir::opposite(relation_of(use.op)) : relation_of(use.op);
    if (!to.is_scalar(left.type) || !to.is_scalar(right)) {
        left = code.keep(left);
        Value second = code.keep(evaluate(to, right));
        code.at(use.span);
        jump_unless_related(to, left, staying, second, label);
        return second;
    }
    code.push(left.slots[0]);
    Value second = evaluate(to, right);
    code.push(second.slots[0]);
    if (is_reused && second.slots[0].kind == Slot::Kind::Stack) {
        code.at(right.span).emit(Opcode::Dup);
        second = code.keep(second);
    }
    code.at(use.span).jump_unless(staying, label,
                                  arithmetic_for(left.slots[0].type, second.slots[0].type));
    code.at(right.span);
    return second;
}

}  // namespace

// `a < b < c` is `a < b and b < c`, with b evaluated once.
void jump_on_comparison(Lowering& to, const Expression& chain, bool truth, int label) {
    const int fails = truth ? to.code.new_label() : label;
    Value left = evaluate(to, chain.operands[0]);
    for (std::size_t i = 0; i < chain.operators.size(); ++i) {
        const bool is_last = i + 1 == chain.operators.size();
        left = jump_on_link(to, left, chain.operators[i], chain.operands[i + 1], !is_last,
                            is_last && truth, is_last ? label : fails);
    }
    if (truth) to.code.at(chain.span).place(fails);
}

}  // namespace ognivo::lower
