#include "ognivo/lower/targets.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "common/memory_map.hpp"
#include "common/trap_cause.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/lower/arithmetic.hpp"
#include "ognivo/lower/items.hpp"
#include "ognivo/lower/print.hpp"

namespace ognivo::lower {
namespace {

using Kind = Expression::Kind;

// While more is worked out, a number waits on the stack, and anything else in temporaries.
Value set_aside(Lowering& to, const Value& value) {
    if (!to.is_scalar(value.type)) return to.code.keep(value);
    to.code.push(value.slots[0]);
    return {value.type, {Slot::on_stack(value.slots[0].type)}};
}

void store_in_name(Lowering& to, const Expression& name, const Value& value, Excess excess) {
    const Value& variable = to.variables.of(to.facts.symbol_index(name));
    if (variable.slots.empty() || to.facts.symbol(name)->is_ignored()) return discard(to, value);
    assign_slots(to, variable, convert(to, value, variable.type, excess));
    to.copies.record(to.facts.symbol_index(name), variable);
}

void store_in_item(Lowering& to, const Expression& target, const Value& value, Excess excess) {
    const Value item = set_aside(
        to, convert(to, value, to.facts.item_type(to.facts.of(target.operands[0]).type), excess));
    const auto [table, index] = locate(to, target);
    to.code.at(target.span);
    set_item(to, table, index, item);
}

// Python takes all the items out before it stores any.
void unpack(Lowering& to, const Expression& targets, const Value& value, Excess excess) {
    const Value sequence = to.code.keep(value);
    const int count = static_cast<int>(targets.operands.size());
    const Slot length = length_of(to, sequence);
    to.code.trap_unless(length, Relation::Equal, Slot::constant(count), iskra::kWrongCount.english);
    if (length.is_constant() && length.number != count) return;
    std::vector<Value> items;
    items.reserve(count);
    for (int i = 0; i < count; ++i)
        items.push_back(to.code.keep(item_of(to, sequence, Slot::constant(i))));
    for (int i = 0; i < count; ++i) store(to, targets.operands[i], items[i], excess);
}

// Each use of such a constant stands for its value.
bool needs_no_code(const Expression& target, const check::Facts& facts) {
    return target.kind == Kind::Name &&
           (facts.symbol(target)->text != check::kNone || facts.symbol(target)->is_whole);
}

bool is_skipped(const Expression& target, const check::Facts& facts) {
    return target.kind == Kind::Name && facts.symbol(target)->is_ignored();
}

Value evaluate_for(Lowering& to, const Expression& target, const Expression& value) {
    const bool keeps_type = target.kind == Kind::Tuple || is_skipped(target, to.facts);
    return keeps_type ? evaluate(to, value) : evaluate_as(to, value, to.facts.of(target).type);
}

/// One target of `a, b = x, y`.
struct Pair {
    const Expression* target;
    Value value;
};

void evaluate_pairs(Lowering& to, const Expression& target, const Expression& value,
                    std::vector<Pair>& pairs) {
    if (needs_no_code(target, to.facts)) return;
    if (to.facts.of(value).is_spread) {
        for (std::size_t i = 0; i < value.operands.size(); ++i)
            evaluate_pairs(to, target.operands[i], value.operands[i], pairs);
        return;
    }
    pairs.push_back({&target, set_aside(to, evaluate_for(to, target, value))});
}

// Python stores from the left, but the stack gives up the rightmost value first.
void store_pairs(Lowering& to, std::vector<Pair>& pairs) {
    std::set<int> variables;
    for (const Pair& pair : pairs) {
        if (pair.target->kind == Kind::Name) variables.insert(to.facts.symbol_index(*pair.target));
    }
    if (variables.size() == pairs.size()) {
        std::ranges::reverse(pairs);
    } else {
        for (std::size_t i = pairs.size() - 1; i > 0; --i)
            pairs[i].value = to.code.at(pairs[i].target->span).keep(pairs[i].value);
    }
    for (const Pair& pair : pairs) store(to, *pair.target, pair.value);
}

void read_into(Lowering& to, const Expression& targets, const Expression& input) {
    print_prompt(to, input);
    std::vector<Pair> pairs;
    for (const Expression& target : targets.operands) {
        to.code.at(input.span).emit(Opcode::ReadPort, iskra::port::kIn);
        pairs.push_back({&target, {check::kNumberType, {Slot::on_stack()}}});
    }
    store_pairs(to, pairs);
}

void store_in_each(Lowering& to, const std::vector<Expression>& targets, const Value& value) {
    for (const Expression& target : targets) {
        if (to.is_scalar(value.type) && &target != &targets.back())
            to.code.at(target.span).emit(Opcode::Dup);
        store(to, target, value);
    }
}

}  // namespace

void store(Lowering& to, const Expression& target, const Value& value, Excess excess) {
    to.code.at(target.span);
    if (target.kind == Kind::Tuple) return unpack(to, target, value, excess);
    if (target.kind == Kind::Item) return store_in_item(to, target, value, excess);
    store_in_name(to, target, value, excess);
}

void assign_slots(Lowering& to, const Value& destination, const Value& value) {
    for (std::size_t i = 0; i < destination.slots.size(); ++i)
        to.code.assign(destination.slots[i], value.slots[i]);
}

void lower_assignment(Lowering& to, const front::Statement& assignment) {
    const Expression& target = assignment.targets[0];
    const Expression& value = *assignment.value;
    if (std::ranges::all_of(assignment.targets,
                            [&](const Expression& each) { return needs_no_code(each, to.facts); }))
        return;
    if (assignment.targets.size() > 1)
        return store_in_each(to, assignment.targets, set_aside(to, evaluate(to, value)));
    if (const Expression* input = check::input_split_by(value, to.facts))
        return read_into(to, target, *input);
    if (!to.facts.of(value).is_spread) return store(to, target, evaluate_for(to, target, value));
    std::vector<Pair> pairs;
    evaluate_pairs(to, target, value, pairs);
    store_pairs(to, pairs);
}

void lower_update(Lowering& to, const front::Statement& update) {
    Builder& code = to.code;
    const Expression& target = update.targets[0];
    const check::Mode mode = to.facts.of(target).steps[0];
    if (target.kind == Kind::Name) {
        push(to, target);
        return store(to, target, {check::kNumberType, {apply(to, update.op, mode, *update.value)}});
    }

    // The index is evaluated and checked once, before the right side.
    const Expression& written = target.operands[1];
    const bool can_change = can_assign(*update.value, to.facts);
    auto [table, index] = locate(to, target);
    if (can_change) table = code.keep(table);
    Slot again = index;
    if (index.kind == Slot::Kind::Stack && written.kind == Kind::Name && !can_change &&
        !to.facts.constant(written)) {
        again = to.variables.of(to.facts.symbol_index(written)).slots[0];
    } else if (index.kind == Slot::Kind::Stack) {
        code.emit(Opcode::Dup);
        again = code.copy(index);
    } else if (can_change) {
        again = code.keep(index);
    }
    const Value old = item_of(to, table, index);
    const Slot result = apply(to, update.op, mode, *update.value);
    code.at(target.span);
    set_item(to, table, again, convert(to, {check::kNumberType, {result}}, old.type));
}

}  // namespace ognivo::lower
