#include "ognivo/opt/passes/algebra.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "common/memory_map.hpp"

namespace ognivo::opt {
namespace {

bool become(Instruction& instruction, Op op, Value a, Value b = {}) {
    instruction.op = op;
    instruction.operands = {a, b};
    return true;
}

bool become(Exit& branch, Condition condition, bool negated = false) {
    branch.condition = condition;
    if (negated) branch.exchange_edges();
    return true;
}

// The sum of two constants, unless both are addresses.
Value constant_sum(Value a, Value b) {
    if (a.is_number() && b.is_constant()) return b.plus(a.number);
    return a.is_constant() && b.is_number() ? a.plus(b.number) : Value{};
}

Value constant_difference(Value a, Value b) {
    if (!a.is_constant() || !b.is_constant()) return {};
    if (b.is_number()) return a.plus(-b.number);
    return a.kind == b.kind && a.id == b.id ? number(a.number - b.number) : Value{};
}

bool is_power_of_two(Value value) {
    return value.is_number() && std::has_single_bit(value.number);
}

}  // namespace

bool Algebra::is_less(Value a, Value b, bool expected) const {
    return ranges_.decide_at(block_, {Test::Less, a, b}) == expected;
}

const Instruction* Algebra::used_once(Value value, Op op) const {
    return value.is_result() && uses_[value.id] == 1 ? fn_.defined_by(value, op) : nullptr;
}

// Looks past operations that cannot change `bits`: the low three of `y + 8` are those of `y`.
Value Algebra::with_same_bits(Value value, int bits) const {
    const int with_carries = static_cast<int>(std::bit_ceil(static_cast<unsigned>(bits) + 1)) - 1;
    while (value.is_result() && is_pure(fn_[value.id].op) && fn_[value.id].b().is_number()) {
        const Instruction& source = fn_[value.id];
        const int constant = source.b().number;
        const bool is_irrelevant =
            (source.op == Op::Add && (constant & with_carries) == 0) ||
            (source.op == Op::And && (constant & bits) == bits) ||
            ((source.op == Op::Or || source.op == Op::Xor) && (constant & bits) == 0);
        if (!is_irrelevant) break;
        value = source.a();
    }
    return value;
}

Value Algebra::equal_sum(Value a, Value b) const {
    if (b == number(0)) return a;
    for (const auto& [one, other] : {std::pair{a, b}, {b, a}}) {
        const Instruction* difference = used_once(one, Op::Sub);
        if (difference != nullptr && difference->b() == other) return difference->a();
    }
    return constant_sum(a, b);
}

Value Algebra::equal_difference(Value a, Value b) const {
    if (a == b) return number(0);
    if (const Instruction* sum = used_once(a, Op::Add)) {
        if (sum->a() == b) return sum->b();
        if (sum->b() == b) return sum->a();
    }
    const Instruction* difference = used_once(b, Op::Sub);
    return difference != nullptr && difference->a() == a ? difference->b()
                                                         : constant_difference(a, b);
}

Value Algebra::equal_value(const Instruction& instruction) const {
    const Value a = instruction.a();
    const Value b = instruction.b();
    const auto covers = [&](Value all, Value some) {
        return all == some || (range(some).possible_bits() & ~range(all).ones) == 0;
    };
    switch (instruction.op) {
        case Op::Add: return equal_sum(a, b);
        case Op::Sub: return equal_difference(a, b);
        case Op::And: return covers(b, a) ? a : covers(a, b) ? b : Value{};
        case Op::Or: return covers(a, b) ? a : covers(b, a) ? b : Value{};
        case Op::Xor: return a == b ? number(0) : b == number(0) ? a : Value{};
        case Op::Shl:
        case Op::Shr: return b == number(0) ? a : Value{};
        case Op::Mod: return is_less(a, b) ? a : Value{};
        case Op::Min: return is_less(b, a, false) ? a : is_less(a, b, false) ? b : Value{};
        case Op::Max: return is_less(a, b, false) ? a : is_less(b, a, false) ? b : Value{};
        default: return {};
    }
}

bool Algebra::rewrite_sum(Instruction& sum) const {
    const Value a = sum.a();
    const Value b = sum.b();
    if (a == b) return become(sum, Op::Shl, a, number(1));
    // A branch has found an operand to be 1 or 0, so an INC will do.
    for (const auto& [one, other] : {std::pair{a, b}, {b, a}}) {
        if (one.is_result() && other.is_result() && range(one).is_exact() && range(one).low <= 1) {
            return become(sum, Op::Add, other, number(range(one).low));
        }
    }
    if (const Instruction* inner = used_once(a, Op::Add)) {
        if (const Value total = constant_sum(inner->b(), b); total.exists()) {
            return become(sum, Op::Add, inner->a(), total);
        }
    }
    if (const Instruction* inner = used_once(a, Op::Sub)) {
        if (const Value total = constant_sum(inner->a(), b); total.exists()) {
            return become(sum, Op::Sub, total, inner->b());
        }
        if (const Value rest = constant_difference(b, inner->b()); rest.exists()) {
            return become(sum, Op::Add, inner->a(), rest);
        }
        if (const Value rest = constant_difference(inner->b(), b); rest.exists()) {
            return become(sum, Op::Sub, inner->a(), rest);
        }
    }
    return false;
}

bool Algebra::rewrite_difference(Instruction& difference) const {
    const Value a = difference.a();
    const Value b = difference.b();
    if (b.is_number()) return become(difference, Op::Add, a, number(-b.number));
    if (const Instruction* inner = used_once(b, Op::Add)) {
        if (const Value rest = constant_difference(a, inner->b()); rest.exists()) {
            return become(difference, Op::Sub, rest, inner->a());
        }
    }
    return false;
}

// And, Or, Xor and the shifts.
bool Algebra::rewrite_bits(Instruction& instruction) const {
    const Op op = instruction.op;
    const Value a = instruction.a();
    const Value b = instruction.b();
    const Instruction* inner = used_once(a, op);
    if (inner != nullptr && inner->b().is_number() && b.is_number()) {
        const Byte first = inner->b().number;
        const int both =
            is_commutative(op) ? evaluate(op, first, b.number) : std::min(first + b.number, 8);
        return become(instruction, op, inner->a(), number(both));
    }
    // Setting a low bit that is known to be clear is an INC.
    const bool adds = op == Op::Or && std::min(range(a).high, range(b).high) <= 1 &&
                      (range(a).possible_bits() & range(b).possible_bits()) == 0;
    if (adds) return become(instruction, Op::Add, a, b);
    if (op != Op::And) return false;
    // One side at a time: each is simplified on the strength of the other's zeros.
    if (const Value simpler = with_same_bits(a, range(b).possible_bits()); simpler != a) {
        return become(instruction, op, simpler, b);
    }
    const Value simpler = with_same_bits(b, range(a).possible_bits());
    return simpler != b && become(instruction, op, a, simpler);
}

bool Algebra::rewrite(Instruction& instruction) const {
    const Op op = instruction.op;
    const Value a = instruction.a();
    const Value b = instruction.b();
    if (is_commutative(op) && b < a) return become(instruction, op, b, a);

    const Value exponent = number(std::countr_zero(b.number));
    switch (op) {
        case Op::Add: return rewrite_sum(instruction);
        case Op::Sub: return rewrite_difference(instruction);
        case Op::Mul: return is_power_of_two(b) && become(instruction, Op::Shl, a, exponent);
        case Op::Div: return is_power_of_two(b) && become(instruction, Op::Shr, a, exponent);
        case Op::Mod: return is_power_of_two(b) && become(instruction, Op::And, a, b.plus(-1));
        case Op::Column:
        case Op::Row: {
            if (range(a).high < iskra::kScreenSize) {
                return op == Op::Row ? become(instruction, Op::Add, a, number(iskra::kScreen))
                                     : become(instruction, Op::Shr, number(0x80), a);
            }
            const Value simpler = with_same_bits(a, iskra::kScreenSize - 1);
            return simpler != a && become(instruction, op, simpler);
        }
        default: return op >= Op::And && op <= Op::Shr && rewrite_bits(instruction);
    }
}

bool Algebra::rewrite_equality(Exit& branch) const {
    const auto [test, a, b] = branch.condition;
    if (b < a) return become(branch, {test, b, a});
    if (const Instruction* index = used_once(a, Op::Sub);
        index != nullptr && constant_sum(index->b(), b).exists()) {
        return become(branch, {test, index->a(), constant_sum(index->b(), b)});
    }
    if (!b.is_number()) return false;

    // A comparison with 0 is the cheapest, and often free.
    const Range known = range(a);
    if (b.number != 0 && known.possible_bits() == b.number && is_power_of_two(b)) {
        return become(branch, {test, a, number(0)}, true);
    }
    if (b.number != 0) {
        const Instruction* sum = used_once(a, Op::Add);
        return sum != nullptr && sum->b().is_number() &&
               become(branch, {test, sum->a(), b.plus(-sum->b().number)});
    }
    if (const Instruction* bit = fn_.defined_by(a, Op::And); bit != nullptr) {
        if (uses_[a.id] > 1) return false;
        if (bit->b() == number(0x80)) return become(branch, {Test::Less, bit->a(), bit->b()});
        return bit->b() == number(1) && become(branch, {Test::Odd, bit->a()}, true);
    }
    if (const Instruction* least = fn_.defined_by(a, Op::Min); least != nullptr) {
        return range(least->b()).low > 0 && become(branch, {test, least->a(), b});
    }
    const Instruction* difference = used_once(a, Op::Sub);
    return difference != nullptr && become(branch, {test, difference->a(), difference->b()});
}

bool Algebra::rewrite_order(Exit& branch) const {
    const auto [test, a, b] = branch.condition;
    if (a.is_number() && a.number < 255 && !b.is_number()) {
        return become(branch, {test, b, a.plus(1)}, true);
    }
    return b.is_number() && range(a).low + 1 == b.number &&
           become(branch, {Test::Equal, a, b.plus(-1)});
}

bool Algebra::rewrite(Exit& branch) const {
    switch (branch.condition.test) {
        case Test::Equal: return rewrite_equality(branch);
        case Test::Less: return rewrite_order(branch);
        default: return false;
    }
}

}  // namespace ognivo::opt
