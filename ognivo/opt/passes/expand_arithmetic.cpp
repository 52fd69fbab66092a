// Replaces each operation that the machine lacks by the best code for what is known of its
// operands. A division and a remainder of the same numbers share one loop, and `a * b + c` sums
// from c.
#include <algorithm>
#include <utility>

#include "common/memory_map.hpp"
#include "ognivo/opt/analysis/ranges.hpp"
#include "ognivo/opt/passes/arithmetic.hpp"
#include "ognivo/opt/passes/expansion.hpp"
#include "ognivo/opt/passes/passes.hpp"
#include "ognivo/opt/ssa/promote.hpp"

namespace ognivo::opt {
namespace {

// `x | -8` is `x % 8 - 8`, and -8 - 8 is SCREEN: all of a pixel's addressing needs just this
// constant.
constexpr Value kMinusEight = number(-iskra::kScreenSize);

// Seven shifts leave one bit, which is cheaper to get from the carry.
bool needs_expanding(const Instruction& instruction) {
    const Op op = instruction.op;
    if (op != Op::Shl && op != Op::Shr) return op >= Op::Mul && is_pure(op);
    return !instruction.b().is_number() || instruction.b() == number(7);
}

// The a and the m of `a & ~m`, which is `(a | m) ^ m` and then needs no constant.
std::optional<std::pair<Value, Value>> cleared_bits(const Function& fn, const Instruction& mask) {
    for (int side = 0; side < 2 && mask.op == Op::And; ++side) {
        const Instruction* inverse = fn.defined_by(mask.operands[side], Op::Xor);
        if (inverse != nullptr && inverse->b() == number(255) && mask.b().is_result()) {
            return std::pair{mask.operands[1 - side], inverse->a()};
        }
    }
    return std::nullopt;
}

bool is_pending(const Function& fn, InstructionId id) {
    return needs_expanding(fn[id]) || cleared_bits(fn, fn[id]);
}

// Analyses the function once, before any change; `homes_` are the blocks of that time.
class Expander {
public:
    Expander(Function& fn, Context& context, std::vector<InstructionId> pending)
        : fn_(fn),
          context_(context),
          pending_(std::move(pending)),
          flow_(fn),
          ranges_(fn, flow_),
          homes_(defining_blocks(fn)),
          uses_(count_uses(fn)) {}

    void run() {
        for (const InstructionId id : pending_) {
            if (!is_pending(fn_, id)) continue;  // It came with another.
            if (fuse_with_sum(id)) continue;
            Expansion expansion(fn_, id);
            expansion.finish(expand(expansion.writer(), id));
        }
        promote_variables(fn_);
    }

private:
    [[nodiscard]] Range range(InstructionId user, Value value) const {
        return ranges_.at(homes_[user], value);
    }

    Value expand(Writer& writer, InstructionId id) {
        const Op op = fn_[id].op;
        const Value a = fn_[id].a();
        const Value b = fn_[id].b();
        switch (op) {
            case Op::And: {
                const auto [kept, mask] = cleared_bits(fn_, fn_[id]).value();
                return writer.emit(Op::Xor, writer.emit(Op::Or, kept, mask), mask);
            }
            case Op::Mul: return multiply(writer, id, number(0));
            case Op::Div:
            case Op::Mod: return divide(writer, id);
            case Op::Min:
                if (const Instruction* sum = fn_.defined_by(a, Op::Add);
                    sum != nullptr && sum->b() == number(1) && b.is_number() && b.number < 255 &&
                    range(id, sum->a()).high <= b.number) {
                    return write_step_up_to(writer, sum->a(), b);
                }
                if (b != number(1)) return write_choice(writer, {Test::Less, a, b}, a, b, 0.5);
                // A choice between constants is one that `fold_into_edges` can move its user into.
                return write_choice(writer, {Test::Equal, a, number(0)},
                                    only_user(id) == kNone ? a : number(0), b, 0.5);
            case Op::Max: return write_choice(writer, {Test::Less, b, a}, a, b, 0.5);
            case Op::Slide: return write_slide(writer, a, b);
            case Op::Column: return column(writer, a);
            case Op::NextColumn: {
                const Value next = writer.emit(Op::Shr, a, number(1));
                return write_choice(writer, {Test::Less, number(0), next}, next, number(0x80),
                                    0.875);
            }
            case Op::Row:
                return writer.emit(Op::Add, writer.emit(Op::Or, a, kMinusEight), kMinusEight);
            default: return shift(writer, op, a, b, range(id, b).high);
        }
    }

    bool prefers_table(Byte shifted) {
        return context_.choices.agree({Topic::ShiftByTable, shifted}, true, false);
    }

    Value table_of_shifts(Op op, Byte shifted, int most) {
        std::vector<Byte> results;
        for (int n = 0; n <= most; ++n) results.push_back(evaluate(op, shifted, to_byte(n)));
        return table_of(context_.module, {.name = "bits", .initial = results});
    }

    static Value look_up(Writer& writer, Value table, Value index) {
        return writer.emit(Op::Load, writer.emit(Op::Add, index, table), {}, kTables);
    }

    Value shift(Writer& writer, Op op, Value a, Value count, int most) {
        if (count.is_number()) {  // It is 7.
            return op == Op::Shr
                       ? write_choice(writer, {Test::Less, a, number(0x80)}, number(0), number(1),
                                      0.5)
                       : write_choice(writer, {Test::Odd, a}, number(0x80), number(0), 0.5);
        }
        if (a.is_number() && most <= 8 && prefers_table(a.number)) {
            return look_up(writer, table_of_shifts(op, a.number, most), count);
        }
        const Byte earlier = evaluate(op == Op::Shl ? Op::Shr : Op::Shl, a.number, 1);
        const bool can_start_earlier = a.is_number() && evaluate(op, earlier, 1) == a.number;
        ShiftLoop form = ShiftLoop::ShiftsOnceMore;
        if (!can_start_earlier) {
            const bool borrows = context_.choices.agree({Topic::ShiftLoop, 0}, false, true);
            form = borrows ? ShiftLoop::TestsForBorrow : ShiftLoop::TestsForZero;
        }
        return write_shift_loop(writer, form, op, can_start_earlier ? number(earlier) : a,
                                writer.emit(Op::Add, count, number(1)), -1);
    }

    Value column(Writer& writer, Value x) {
        const Value from_right = writer.emit(Op::Or, x, kMinusEight);
        if (!prefers_table(0x80)) {
            return write_shift_loop(writer, ShiftLoop::TestsForZero, Op::Shl, number(1), from_right,
                                    1);
        }
        const Value bits = table_of_shifts(Op::Shr, 0x80, iskra::kScreenSize - 1);
        return look_up(writer, bits.plus(iskra::kScreenSize), from_right);
    }

    Value multiply(Writer& writer, InstructionId id, Value addend) {
        Value a = fn_[id].a();
        Value b = fn_[id].b();
        if (b.is_number()) return write_constant_product(writer, a, b.number);
        if (range(id, a).high < range(id, b).high) std::swap(a, b);
        const Question question = context_.about(Topic::MultiplyByAdding, fn_[id].origin);
        if (context_.choices.agree(question, false, true)) {
            return write_repeated_sum(writer, a, b, addend, range(id, b).high / 2.0);
        }
        return write_product(writer, a, b, addend);
    }

    // The one operation that uses a result, if that is in the same block.
    [[nodiscard]] InstructionId only_user(InstructionId id) const {
        fn_.meter.spend(homes_.size());
        for (InstructionId user{0}; uses_[id] == 1 && user < count_of(homes_); ++user) {
            const bool uses_it = fn_[user].a() == result_of(id) || fn_[user].b() == result_of(id);
            if (uses_it && homes_[user] == homes_[id] && is_pure(fn_[user].op)) return user;
        }
        return kNone;
    }

    // Expands a product at the sum that uses it.
    bool fuse_with_sum(InstructionId id) {
        const InstructionId sum =
            fn_[id].op == Op::Mul && !fn_[id].b().is_number() ? only_user(id) : kNone;
        if (sum == kNone || fn_[sum].op != Op::Add) return false;
        const Value addend = fn_[sum].a() == result_of(id) ? fn_[sum].b() : fn_[sum].a();
        Expansion expansion(fn_, sum);
        expansion.finish(multiply(expansion.writer(), id, addend));
        retire_value(fn_, id, {});
        become_copy(fn_[id], number(0));
        return true;
    }

    Value divide(Writer& writer, InstructionId id) {
        const Instruction division = fn_[id];
        const Range a = range(id, division.a());
        const Range b = range(id, division.b());
        const double usual_quotient = std::min(a.high / 2.0 / std::max<int>(b.low, 1), 8.0);
        const bool is_short = a.high < 2 * b.low &&
                              context_.choices.agree(
                                  context_.about(Topic::SubtractOnce, division.origin), true, true);
        const Division results =
            is_short
                ? write_short_division(writer, division.a(), division.b())
                : write_division(writer, division.a(), division.b(), 1 + usual_quotient,
                                 context_.choices.agree({Topic::CountFromZero, 0}, false, true));
        const auto result_for = [&](Op op) {
            return op == Op::Div ? results.quotient : results.remainder;
        };
        for (const InstructionId twin : pending_) {
            const Op op = fn_[twin].op;
            if (twin != id && (op == Op::Div || op == Op::Mod) &&
                fn_[twin].operands == division.operands &&
                flow_.dominates(homes_[id], homes_[twin])) {
                become_copy(fn_[twin], result_for(op));
            }
        }
        return result_for(division.op);
    }

    Function& fn_;
    Context& context_;
    std::vector<InstructionId> pending_;
    Flow flow_;
    Ranges ranges_;
    std::vector<BlockId> homes_;
    std::vector<int> uses_;
};

template <typename Matches>
bool expand_those(Function& fn, Context& context, Matches matches) {
    std::vector<InstructionId> pending;
    for_each_instruction(fn, [&](BlockId, InstructionId id) {
        if (matches(id)) pending.push_back(id);
    });
    if (pending.empty()) return false;
    Expander(fn, context, std::move(pending)).run();
    return true;
}

}  // namespace

bool expand_arithmetic(Function& fn, Context& context) {
    return expand_those(fn, context, [&](InstructionId id) { return is_pending(fn, id); });
}

// `x = min(x + 1, 5)` is then a step and a test, like any other in x's family.
bool expand_limits(Function& fn, Context& context) {
    return expand_those(fn, context, [&](InstructionId id) {
        return (fn[id].op == Op::Min || fn[id].op == Op::Max) && fn[id].b().is_number() &&
               fn.defined_by(fn[id].a(), Op::Add) != nullptr;
    });
}

}  // namespace ognivo::opt
