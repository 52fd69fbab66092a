// Strength reduction: a costly function of a loop's counter becomes a second counter with a cheap
// step. `128 >> x` shifts once a round, and so does the bit of `plot(x, y)`; `x * k` adds k.
#include <algorithm>

#include "common/memory_map.hpp"
#include "ognivo/opt/analysis/early.hpp"
#include "ognivo/opt/analysis/induction.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {
namespace {

// As a mask, it takes the address after the last row back to the first.
constexpr int kLastRow = iskra::kFirstPort - 1;

// An operand that follows the counter: `counter + offset`, or `offset - counter`.
struct Follower {
    int operand = 0;
    Op op = Op::Add;
    Value offset{};
};

std::optional<Follower> follower_in(const Function& fn, const LoopView& view, Value counter,
                                    const Instruction& user, int operand) {
    const Value value = user.operands[operand];
    if (!view.is_invariant(user.operands[1 - operand])) return std::nullopt;
    if (const auto [root, amount] = split_offset(fn, value); root == counter) {
        return Follower{operand, Op::Add, number(amount)};
    }
    if (!value.is_result()) return std::nullopt;
    const Instruction& source = fn[value.id];
    const Value other = source.a() == counter ? source.b() : source.a();
    const bool follows = (source.op == Op::Add && source.a() == counter) ||
                         ((source.op == Op::Add || source.op == Op::Sub) && source.b() == counter);
    return follows && view.is_invariant(other) ? std::optional(Follower{operand, source.op, other})
                                               : std::nullopt;
}

// The operation that takes the costly one's result from one round to the next, if there is one.
std::optional<Op> step_for(const Instruction& costly, const Follower& follower,
                           const Counter& counter, Range counter_range) {
    if (costly.op == Op::Mul) return follower.op;
    const int forwards = follower.op == Op::Add ? 1 : -1;
    const bool rises = counter.step == number(forwards);
    if (costly.op == Op::Column && rises) return Op::NextColumn;
    if (costly.op == Op::Row && rises) return Op::Add;
    if ((costly.op != Op::Shl && costly.op != Op::Shr) || follower.operand != 1 ||
        !follower.offset.is_number()) {
        return std::nullopt;
    }

    // Bits that were shifted out do not come back, when the count falls or when it wraps to 0.
    const int most =
        evaluate(follower.op, Range::exactly(follower.offset.number), counter_range).high;
    if (rises) return most < 255 ? std::optional(costly.op) : std::nullopt;
    const Op back = costly.op == Op::Shl ? Op::Shr : Op::Shl;
    const Byte bits = costly.a().number;
    const bool loses_none =
        costly.a().is_number() &&
        evaluate(back, evaluate(costly.op, bits, to_byte(most)), to_byte(most)) == bits;
    return counter.step == number(-forwards) && loses_none ? std::optional(back) : std::nullopt;
}

Value add_counter(Function& fn, LoopView& view, BlockId latch, const Counter& counter,
                  Instruction costly, const Follower& follower, Op step_op) {
    Writer before = view.before_loop();
    costly.operands[follower.operand] = before.emit(follower.op, follower.offset, counter.start);
    const Value start = before.emit(costly.op, costly.a(), costly.b());
    Value step = step_op == Op::NextColumn ? Value{} : number(1);
    if (costly.op == Op::Mul) {
        step = before.emit(Op::Mul, costly.operands[1 - follower.operand], counter.step);
    }

    const Value value = view.open_parameter(start);
    // The old counter's step stays last, since its flags may end the loop.
    const Block& bottom = fn.blocks[latch];
    const auto last = std::find_if(bottom.body.rbegin(), bottom.body.rend(),
                                   [&](InstructionId id) { return !is_marker(fn[id].op); });
    const bool steps_last = last != bottom.body.rend() && *last == counter.next.id;
    Writer writer = steps_last ? Writer(fn, latch, position_of(bottom, counter.next.id),
                                        fn[counter.next.id].origin)
                               : Writer(fn, latch, bottom.exit.origin);
    Value next = writer.emit(step_op, value, step);
    if (costly.op == Op::Row) next = writer.emit(Op::And, next, number(kLastRow));
    view.close_parameter(next);
    return value;
}

void reduce_in(Function& fn, Context& context, LoopView& view, const Loop& loop,
               const Counter& counter, Range counter_range, Replacements& replacements) {
    pay_for_walk(fn);
    for (const BlockId block : loop.blocks) {
        for (const InstructionId id : std::vector(fn.blocks[block].body)) {
            for (int operand = 0; operand < 2 && may_run_early(fn[id]) && !replacements.has(id);
                 ++operand) {
                const std::optional<Follower> follower =
                    follower_in(fn, view, counter.value, fn[id], operand);
                const std::optional<Op> step =
                    follower ? step_for(fn[id], *follower, counter, counter_range) : std::nullopt;
                if (!step) continue;
                const bool starts_free = counter.start.is_number() && follower->offset.is_number();
                if (!context.choices.agree(context.about(Topic::ReduceStrength, fn[id].origin),
                                           true, starts_free)) {
                    continue;
                }
                replacements.add(id, add_counter(fn, view, loop.latches[0].from, counter, fn[id],
                                                 *follower, *step));
            }
        }
    }
}

}  // namespace

bool reduce_strength(Function& fn, Context& context) {
    const Flow flow = add_preheaders(fn);
    if (flow.loops().empty()) return false;
    const Ranges ranges(fn, flow);
    Replacements replacements;
    for (const Loop& loop : flow.loops()) {
        if (loop.latches.size() != 1) continue;
        LoopView view(fn, flow, loop);
        for (const Counter& counter : view.counters()) {
            reduce_in(fn, context, view, loop, counter, ranges.at(loop.header, counter.value),
                      replacements);
        }
    }
    return replacements.apply(fn);
}

}  // namespace ognivo::opt
