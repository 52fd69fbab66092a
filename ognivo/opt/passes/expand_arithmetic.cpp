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

bool needs_expanding(const Instruction& instruction) {
    const bool is_shift = instruction.op == Op::Shl || instruction.op == Op::Shr;
    return is_shift ? !instruction.b().is_number()
                    : instruction.op >= Op::Mul && is_pure(instruction.op);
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
            if (!needs_expanding(fn_[id])) continue;  // It came with another.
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
            case Op::Mul: return multiply(writer, id, number(0));
            case Op::Div:
            case Op::Mod: return divide(writer, id);
            case Op::Min:
                if (b == number(1))
                    return write_choice(writer, {Test::Equal, a, number(0)}, a, b, 0.5);
                return write_choice(writer, {Test::Less, a, b}, a, b, 0.5);
            case Op::Max: return write_choice(writer, {Test::Less, b, a}, a, b, 0.5);
            case Op::Column: {
                const Value x = writer.emit(Op::And, a, number(iskra::kScreenSize - 1));
                return shift(writer, Op::Shr, number(0x80), x, iskra::kScreenSize - 1);
            }
            case Op::NextColumn: {
                const Value next = writer.emit(Op::Shr, a, number(1));
                return write_choice(writer, {Test::Less, number(0), next}, next, number(0x80),
                                    0.875);
            }
            case Op::Row: {  // F8 + F8 is F0, so one constant does for both steps.
                const Value high_bits = number(iskra::kFirstPort);
                return writer.emit(Op::Add, writer.emit(Op::Or, a, high_bits), high_bits);
            }
            default: return shift(writer, op, a, b, range(id, b).high);
        }
    }

    Value shift(Writer& writer, Op op, Value a, Value count, int most) {
        if (!a.is_number() || most > 8 ||
            !context_.choices.agree({Topic::ShiftByTable, a.number}, true, false)) {
            return write_shift_loop(writer, op, a, count);
        }
        std::vector<Byte> results;
        for (int n = 0; n <= most; ++n) results.push_back(evaluate(op, a.number, to_byte(n)));
        const Value address =
            writer.emit(Op::Add, count, table_of(context_.module, "bits", results));
        return writer.emit(Op::Load, address, {}, kTables);
    }

    Value multiply(Writer& writer, InstructionId id, Value addend) {
        Value a = fn_[id].a();
        Value b = fn_[id].b();
        if (b.is_number()) return write_constant_product(writer, a, b.number);
        if (range(id, a).high < range(id, b).high) std::swap(a, b);
        return write_product(writer, a, b, addend);
    }

    // Expands a product at the one sum that uses it, if that is in the same block.
    bool fuse_with_sum(InstructionId id) {
        if (fn_[id].op != Op::Mul || fn_[id].b().is_number() || uses_[id] != 1) return false;
        for (InstructionId sum = 0; sum < count_of(homes_); ++sum) {
            const Value a = fn_[sum].a();
            const Value b = fn_[sum].b();
            if (homes_[sum] != homes_[id] || fn_[sum].op != Op::Add ||
                (a != result_of(id) && b != result_of(id))) {
                continue;
            }
            Expansion expansion(fn_, sum);
            expansion.finish(multiply(expansion.writer(), id, a == result_of(id) ? b : a));
            retire_value(fn_, id, {});
            become_copy(fn_[id], number(0));
            return true;
        }
        return false;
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
            is_short ? write_short_division(writer, division.a(), division.b())
                     : write_division(writer, division.a(), division.b(), 1 + usual_quotient);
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

}  // namespace

bool expand_arithmetic(Function& fn, Context& context) {
    std::vector<InstructionId> pending;
    for_each_instruction(fn, [&](BlockId, InstructionId id) {
        if (needs_expanding(fn[id])) pending.push_back(id);
    });
    if (pending.empty()) return false;
    Expander(fn, context, std::move(pending)).run();
    return true;
}

}  // namespace ognivo::opt
