#include "ognivo/narrow/range.hpp"

#include <bit>
#include <cstdint>

#include "ognivo/ir/arithmetic.hpp"

namespace ognivo::narrow {
namespace {

using ir::Opcode;
using ir::Relation;

// For an operation that only rises or only falls as either operand grows.
Range between_corners(Opcode operation, Range a, Range b) {
    if (b.is_empty()) return {};
    Range results;
    for (const Integer x : {a.low, a.high}) {
        for (const Integer y : {b.low, b.high})
            results = results | only(ir::in_python(operation, x, y));
    }
    return results;
}

Range remainders(Range a, Range divisors) {
    if (divisors.is_empty()) return {};
    if (divisors.high < 0) return -remainders(-a, -divisors);
    if (a.low < 0) return {0, divisors.high - 1};
    return a.high < divisors.low ? a : Range{0, std::min(a.high, divisors.high - 1)};
}

Range bitwise_results(Opcode operation, Range a, Range b) {
    if (operation == Opcode::And && (a.low >= 0 || b.low >= 0))
        return {0, std::min(a.low >= 0 ? a.high : kFar, b.low >= 0 ? b.high : kFar)};
    const Range both = a | b;
    const auto greatest = static_cast<std::uint64_t>(std::max(both.high, ~both.low));
    const auto ones = static_cast<Integer>(std::bit_ceil(greatest + 1) - 1);
    if (operation == Opcode::Or) return {both.low, ones};
    return {both.low < 0 ? ~ones : 0, ones};
}

// Of a loop that counts up.
Range counted_up(Range start, Integer stop, Range step) {
    if (step.is_empty() || start.low >= stop) return {};
    const bool has_one_way = start.is_constant() && step.is_constant();
    return {start.low, stop - 1 - (has_one_way ? (stop - 1 - start.low) % step.low : 0)};
}

}  // namespace

int width(Range range) {
    int size = 1;
    for (; range.high - range.low > kByte.high; ++size) range = {range.low >> 8, range.high >> 8};
    return size;
}

int plain_width(Range range) {
    int size = 1;
    while (!(range.low < 0 ? signed_range(size) : unsigned_range(size)).contains(range)) ++size;
    return size;
}

Range results_of(Opcode operation, Range a, Range b) {
    if (a.is_empty() || b.is_empty()) return {};
    if (a.is_constant() && b.is_constant()) return only(ir::in_python(operation, a.low, b.low));
    const Range by_zero = b & only(0);
    switch (operation) {
        case Opcode::Div:
            return between_corners(operation, a, b & kNegative) | by_zero |
                   between_corners(operation, a, b & kPositive);
        case Opcode::Mod:
            return remainders(a, b & kNegative) | by_zero | remainders(a, b & kPositive);
        case Opcode::And:
        case Opcode::Or:
        case Opcode::Xor: return bitwise_results(operation, a, b);
        default: return between_corners(operation, a, b);
    }
}

Range wrapped(Range range, int size) {
    if (range.is_empty()) return range;
    const Range all = unsigned_range(size);
    if (range.low >> (8 * size) != range.high >> (8 * size)) return all;
    return {range.low & all.high, range.high & all.high};
}

Range satisfying(Range a, Relation relation, Range b) {
    switch (relation) {
        case Relation::Less: return a & Range{-kFar, b.high - 1};
        case Relation::LessEqual: return a & Range{-kFar, b.high};
        case Relation::Greater: return a & Range{b.low + 1, kFar};
        case Relation::GreaterEqual: return a & Range{b.low, kFar};
        case Relation::Equal: return a & b;
        default: return satisfying(a, Relation::Less, b) | satisfying(a, Relation::Greater, b);
    }
}

std::optional<bool> decide(Range a, Relation relation, Range b) {
    if (satisfying(a, relation, b).is_empty()) return false;
    if (satisfying(a, ir::opposite(relation), b).is_empty()) return true;
    return std::nullopt;
}

Relation mirrored(Relation relation) {
    switch (relation) {
        case Relation::Less: return Relation::Greater;
        case Relation::LessEqual: return Relation::GreaterEqual;
        case Relation::Greater: return Relation::Less;
        case Relation::GreaterEqual: return Relation::LessEqual;
        default: return relation;
    }
}

Range counted(Range start, Range stop, Range step) {
    return counted_up(start, stop.high, step & kPositive) |
           -counted_up(-start, -stop.low, -step & kPositive);
}

}  // namespace ognivo::narrow
