#include "ognivo/opt/analysis/range.hpp"

#include <algorithm>
#include <bit>

#include "common/memory_map.hpp"

namespace ognivo::opt {
namespace {

// Lets the bounds and the bits improve each other.
Range tightened(int low, int high, int zeros, int ones) {
    low = std::max(low, ones & 255);
    high = std::min(high, ~zeros & 255);
    if (low > high) return Range::nothing();
    const int shared =
        ~(static_cast<int>(std::bit_ceil(static_cast<unsigned>(low ^ high) + 1)) - 1);
    const Range range{to_byte(low), to_byte(high), to_byte(zeros | (shared & ~low)),
                      to_byte(ones | (shared & low))};
    return (range.zeros & range.ones) != 0 ? Range::nothing() : range;
}

// For true results from `low` to `high`: wrapping keeps them in order only if all wrap alike.
Range wrapped(int low, int high, int zeros, int ones) {
    return low >> 8 == high >> 8 ? tightened(low & 255, high & 255, zeros, ones)
                                 : tightened(0, 255, zeros, ones);
}

Range inverted(Range a) {
    return {to_byte(~a.high), to_byte(~a.low), a.ones, a.zeros};
}

// A bit of the sum is known where both operands' bits are, and the carry into it is the same for
// the smallest and the largest operands.
Range sum(Range a, Range b, int carry) {
    const int least = a.ones + b.ones + carry;
    const int most = a.possible_bits() + b.possible_bits() + carry;
    const int known = (a.zeros | a.ones) & (b.zeros | b.ones) & ~(least ^ most);
    return wrapped(a.low + b.low + carry, a.high + b.high + carry, known & ~least, known & least);
}

Range product(Range a, Range b) {
    const int low_zeros = std::countr_one(a.zeros) + std::countr_one(b.zeros);
    return wrapped(a.low * b.low, a.high * b.high, (1 << low_zeros) - 1, 0);
}

Range shifted(Op op, Range a, Range counts) {
    Range all = counts.high >= 8 ? Range::exactly(0) : Range::nothing();
    for (int n = counts.low; n <= std::min<int>(counts.high, 7); ++n) {
        all = either(
            all, op == Op::Shl
                     ? wrapped(a.low << n, a.high << n, ~(a.possible_bits() << n), a.ones << n)
                     : tightened(a.low >> n, a.high >> n, ~(a.possible_bits() >> n), a.ones >> n));
    }
    return all;
}

Range without(Range a, Range excluded) {
    if (!excluded.is_exact()) return a;
    return tightened(a.low + (a.low == excluded.low ? 1 : 0),
                     a.high - (a.high == excluded.low ? 1 : 0), a.zeros, a.ones);
}

}  // namespace

Range Range::between(int low, int high) {
    return tightened(low, high, 0, 0);
}

Range either(Range a, Range b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high), to_byte(a.zeros & b.zeros),
            to_byte(a.ones & b.ones)};
}

Range both(Range a, Range b) {
    return tightened(std::max(a.low, b.low), std::min(a.high, b.high), a.zeros | b.zeros,
                     a.ones | b.ones);
}

bool narrow_bounds(Instruction& instruction, Range known, Range found) {
    const Range range = both(known, found);
    if (range.is_empty() || (range.low == known.low && range.high == known.high)) return false;
    instruction.bounds = {range.low, range.high};
    return true;
}

Range evaluate(Op op, Range a, Range b) {
    if (a.is_empty() || b.is_empty()) return Range::nothing();
    if (a.is_exact() && (b.is_exact() || op >= Op::Column)) {
        return Range::exactly(evaluate(op, a.low, b.low));
    }
    switch (op) {
        case Op::Add: return sum(a, b, 0);
        case Op::Sub: return sum(a, inverted(b), 1);
        case Op::And:
            return tightened(0, std::min(a.high, b.high), a.zeros | b.zeros, a.ones & b.ones);
        case Op::Or:
            return tightened(std::max(a.low, b.low), 255, a.zeros & b.zeros, a.ones | b.ones);
        case Op::Xor:
            return tightened(0, 255, (a.zeros & b.zeros) | (a.ones & b.ones),
                             (a.zeros & b.ones) | (a.ones & b.zeros));
        case Op::Shl:
        case Op::Shr: return shifted(op, a, b);
        case Op::Mul: return product(a, b);
        case Op::Div:
            return b.low == 0 ? Range::between(0, a.high)
                              : Range::between(a.low / b.high, a.high / b.low);
        case Op::Mod: return Range::between(0, std::clamp(b.high - 1, 0, +a.high));
        case Op::Min: return Range::between(std::min(a.low, b.low), std::min(a.high, b.high));
        case Op::Max: return Range::between(std::max(a.low, b.low), std::max(a.high, b.high));
        case Op::Slide: return {};
        case Op::Row: return Range::between(iskra::kScreen, iskra::kFirstPort - 1);
        default: return Range::between(1, 0x80);  // A column's bit.
    }
}

std::pair<Range, Range> assume(Test test, bool outcome, Range a, Range b) {
    if (test == Test::Odd) {
        return {tightened(a.low, a.high, a.zeros | (outcome ? 0 : 1), a.ones | (outcome ? 1 : 0)),
                b};
    }
    if (test == Test::Equal) {
        return outcome ? std::pair{both(a, b), both(a, b)}
                       : std::pair{without(a, b), without(b, a)};
    }
    if (outcome) {
        return {both(a, Range::between(0, b.high - 1)), both(b, Range::between(a.low + 1, 255))};
    }
    return {both(a, Range::between(b.low, 255)), both(b, Range::between(0, a.high))};
}

std::optional<bool> decide(Test test, Range a, Range b) {
    for (const bool outcome : {false, true}) {
        const auto [left, right] = assume(test, outcome, a, b);
        if (left.is_empty() || right.is_empty()) return !outcome;
    }
    return std::nullopt;
}

}  // namespace ognivo::opt
