#include "ognivo/lower/walks.hpp"

#include <utility>
#include <vector>

#include "common/trap_cause.hpp"
#include "ognivo/check/forms.hpp"
#include "ognivo/lower/conditions.hpp"
#include "ognivo/lower/expressions.hpp"
#include "ognivo/lower/items.hpp"
#include "ognivo/lower/targets.hpp"

namespace ognivo::lower {
namespace {

using check::Builtin;

Walk walk_of_range(Lowering& to, const check::Range& range) {
    Walk walk{.item = [](Slot counter) { return Value{check::kExactType, {counter}}; }};
    if (range.start != nullptr) walk.first = to.code.copy(evaluate_scalar(to, *range.start));
    walk.stop = to.code.copy(evaluate_scalar(to, *range.stop));
    if (range.step == nullptr) return walk;
    walk.step = to.code.copy(evaluate_scalar(to, *range.step));
    to.code.trap_unless(walk.step, Relation::NotEqual, Slot::constant(0), iskra::kZeroStep.english);
    return walk;
}

// Calls `lower(is_upwards, stride)` for each way that the step can go, and gives the result.
Slot by_direction(Builder& code, Slot step, const std::function<Slot(bool, Slot)>& lower) {
    const auto downwards = [&] {
        return lower(false, code.off_stack(
                                code.compute(Slot::constant(0), Opcode::Sub, step, code.exact())));
    };
    if (!step.can_be_negative()) return code.off_stack(lower(true, step));
    if (step.is_constant()) return code.off_stack(downwards());

    const Slot result = code.add_temporary(NumberType::Exact);
    const int is_negative = code.new_label();
    const int end = code.new_label();
    code.jump_unless(step, Relation::Greater, Slot::constant(0), is_negative);
    code.assign(result, lower(true, step));
    code.jump(end);
    code.place(is_negative);
    code.assign(result, downwards());
    code.place(end);
    return result;
}

// The same items, by a counter that goes 0, 1, 2. Distances are never negative, since the negative
// numbers reach only half as far.
Walk by_index(Lowering& to, const Walk& walk) {
    if (walk.counts_items()) return walk;
    Builder& code = to.code;
    const auto exactly = [&code](Slot a, Opcode operation, Slot b) {
        return code.off_stack(code.compute(a, operation, b, code.exact()));
    };
    const Slot one = Slot::constant(1);
    const Slot count = by_direction(code, walk.step, [&](bool is_upwards, Slot stride) {
        const Slot end = exactly(walk.stop, is_upwards ? Opcode::Max : Opcode::Min, walk.first);
        const Slot distance = is_upwards ? exactly(end, Opcode::Sub, walk.first)
                                         : exactly(walk.first, Opcode::Sub, end);
        if (stride.is(1)) return distance;
        return exactly(exactly(exactly(distance, Opcode::Sub, one), Opcode::Div, stride),
                       Opcode::Add, one);
    });
    const auto item = [&code, exactly, walk](Slot index) {
        return walk.item(by_direction(code, walk.step, [&](bool is_upwards, Slot stride) {
            return exactly(walk.first, is_upwards ? Opcode::Add : Opcode::Sub,
                           exactly(index, Opcode::Mul, stride));
        }));
    };
    return {.stop = code.copy(count), .item = item};
}

Walk reversed(Lowering& to, Walk walk) {
    Builder& code = to.code;
    if (!walk.step.is(1)) walk = by_index(to, walk);
    const auto before = [&](Slot slot) {
        return code.copy(code.compute(slot, Opcode::Sub, Slot::constant(1), code.exact()));
    };
    return {.first = before(walk.stop),
            .stop = before(walk.first),
            .step = Slot::constant(-1),
            .item = walk.item};
}

// Gives tuples of the items of walks that count items.
Walk side_by_side(Lowering& to, const std::vector<Walk>& walks, TypeId tuple, Slot stop) {
    return {.stop = to.code.copy(stop), .item = [&to, walks, tuple](Slot index) {
                Value items{tuple};
                for (std::size_t i = 0; i < walks.size(); ++i) {
                    const Value part = to.code.keep(convert(
                        to, walks[i].item(index), to.facts.item_type(tuple, i), Excess::Traps));
                    items.slots.insert(items.slots.end(), part.slots.begin(), part.slots.end());
                }
                return items;
            }};
}

Walk walk_of_enumerate(Lowering& to, const Expression& call) {
    Builder& code = to.code;
    const Walk items = by_index(to, walk_of(to, call.operands[0]));
    const Slot start =
        call.operands.size() > 1
            ? code.keep(evaluate_scalar(to, check::value_of_argument(call.operands[1])))
            : Slot::constant(0);
    const Walk numbers{.item = [&code, start](Slot index) {
        return Value{check::kExactType, {code.compute(index, Opcode::Add, start, code.exact())}};
    }};
    return side_by_side(to, {numbers, items}, to.facts.of(call).item, items.stop);
}

Walk walk_of_zip(Lowering& to, const Expression& call) {
    std::vector<Walk> walks;
    walks.reserve(call.operands.size());
    for (const Expression& argument : call.operands)
        walks.push_back(by_index(to, walk_of(to, argument)));
    Slot shortest = walks[0].stop;
    for (std::size_t i = 1; i < walks.size(); ++i)
        shortest = to.code.compute(shortest, Opcode::Min, walks[i].stop, to.code.exact());
    return side_by_side(to, walks, to.facts.of(call).item, shortest);
}

void go_through_clauses_from(Lowering& to, const Expression& comprehension, std::size_t next,
                             std::optional<Slot> index,
                             const std::function<void(std::optional<Slot>)>& body) {
    const Expression& clause = comprehension.operands[next];
    if (next + 1 == comprehension.operands.size()) return body(index);
    if (clause.kind == Expression::Kind::If) {
        const int skip = to.code.new_label();
        jump_if(to, clause.operands[0], false, skip);
        go_through_clauses_from(to, comprehension, next + 1, std::nullopt, body);
        return to.code.at(clause.span).place(skip);
    }
    const Walk walk = walk_of(to, clause.operands[0]);
    const CountingLoop loop = to.code.at(clause.span).open_loop(walk.first, walk.stop, walk.step);
    store(to, clause.operands[1], walk.item(loop.counter), Excess::Traps);
    go_through_clauses_from(
        to, comprehension, next + 1,
        next == 0 && walk.counts_items() ? std::optional(loop.counter) : std::nullopt, body);
    to.code.close_loop(loop);
}

}  // namespace

Walk walk_of(Lowering& to, const Expression& sequence) {
    if (const std::optional<check::Range> range = check::range_of(sequence, to.facts))
        return walk_of_range(to, *range);
    if (to.facts.calls(sequence, Builtin::Reversed))
        return reversed(to, walk_of(to, sequence.operands[0]));
    if (to.facts.calls(sequence, Builtin::Enumerate)) return walk_of_enumerate(to, sequence);
    if (to.facts.calls(sequence, Builtin::Zip)) return walk_of_zip(to, sequence);
    const Value table = to.code.keep(evaluate(to, sequence));
    return {.stop = to.code.copy(length_of(to, table)),
            .item = [&to, table](Slot index) { return item_of(to, table, index); }};
}

void go_through(Lowering& to, const Walk& walk, const std::function<void(const Value&)>& body) {
    const CountingLoop loop = to.code.open_loop(walk.first, walk.stop, walk.step);
    body(walk.item(loop.counter));
    to.code.close_loop(loop);
}

void go_through_clauses(Lowering& to, const Expression& comprehension,
                        const std::function<void(std::optional<Slot>)>& body) {
    go_through_clauses_from(to, comprehension, 0, std::nullopt, body);
}

void go_through_argument(Lowering& to, const Expression& argument,
                         const std::function<void(const Value&)>& body) {
    if (!check::has_clauses(argument)) return go_through(to, walk_of(to, argument), body);
    go_through_clauses(to, argument,
                       [&](std::optional<Slot>) { body(evaluate(to, argument.operands.back())); });
}

}  // namespace ognivo::lower
