// Strength reduction: a costly function of a loop's counter becomes a second counter with a cheap
// step. `128 >> x` shifts once a round, and so does the bit of `plot(x, y)`; `x * k` adds k.
#include "ognivo/opt/analysis/induction.hpp"
#include "ognivo/opt/passes/passes.hpp"

namespace ognivo::opt {
namespace {

// If `value` is the counter plus something invariant: that something.
Value offset_from(const Function& fn, const LoopView& view, const Counter& counter, Value value) {
    const auto [root, amount] = split_offset(fn, value);
    if (root == counter.value) return number(amount);
    const Instruction* sum = fn.defined_by(value, Op::Add);
    if (sum == nullptr || (sum->a() != counter.value && sum->b() != counter.value)) return {};
    const Value other = sum->a() == counter.value ? sum->b() : sum->a();
    return view.is_invariant(other) ? other : Value{};
}

struct Reduction {
    int operand = 0;  // The one that follows the counter.
    Value offset{};
    Op step_op = Op::Add;
};

std::optional<Reduction> reduction_of(const Function& fn, const LoopView& view,
                                      const Counter& counter, Range counter_range,
                                      const Instruction& costly) {
    const bool counts_up = counter.step == number(1);
    for (const int operand : {0, 1}) {
        const Value offset = offset_from(fn, view, counter, costly.operands[operand]);
        if (!offset.exists() || !view.is_invariant(costly.operands[1 - operand])) continue;
        if (costly.op == Op::Mul) return Reduction{operand, offset, Op::Add};
        if (costly.op == Op::Column && counts_up) return Reduction{operand, offset, Op::NextColumn};
        // Bits that were shifted out do not come back when the count wraps to 0.
        const bool never_wraps = offset.is_number() && counter_range.high + offset.number < 255;
        if ((costly.op == Op::Shl || costly.op == Op::Shr) && operand == 1 && counts_up &&
            never_wraps) {
            return Reduction{operand, offset, costly.op};
        }
    }
    return std::nullopt;
}

Value add_counter(Function& fn, LoopView& view, BlockId latch, const Counter& counter,
                  Instruction costly, const Reduction& reduction) {
    Writer before = view.before_loop();
    costly.operands[reduction.operand] = before.emit(Op::Add, counter.start, reduction.offset);
    const Value start = before.emit(costly.op, costly.a(), costly.b());
    Value step = reduction.step_op == Op::NextColumn ? Value{} : number(1);
    if (costly.op == Op::Mul) {
        step = before.emit(Op::Mul, costly.operands[1 - reduction.operand], counter.step);
    }

    const Value value = view.open_parameter(start);
    Writer writer(fn, latch, fn.blocks[latch].exit.origin);
    view.close_parameter(writer.emit(reduction.step_op, value, step));
    return value;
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
            for (const BlockId block : loop.blocks) {
                for (const InstructionId id : std::vector(fn.blocks[block].body)) {
                    if (!is_pure(fn[id].op) || replacements.has(id)) continue;
                    const std::optional<Reduction> reduction = reduction_of(
                        fn, view, counter, ranges.at(loop.header, counter.value), fn[id]);
                    if (!reduction) continue;
                    const bool starts_free =
                        counter.start.is_number() && reduction->offset.is_number();
                    const Question question = context.about(Topic::ReduceStrength, fn[id].origin);
                    if (!context.choices.agree(question, true, starts_free)) continue;
                    replacements.add(id, add_counter(fn, view, loop.latches[0].from, counter,
                                                     fn[id], *reduction));
                }
            }
        }
    }
    return replacements.apply(fn);
}

}  // namespace ognivo::opt
