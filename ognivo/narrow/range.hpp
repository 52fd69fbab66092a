// The least and the greatest value that a number can have, and what operations make of those.
#pragma once

#include <algorithm>
#include <optional>

#include "ognivo/integers.hpp"
#include "ognivo/ir/stack_ir.hpp"

namespace ognivo::narrow {

/// Both ends belong to it. There is one empty range, the default.
struct Range {
    Integer low = 0;
    Integer high = -1;

    [[nodiscard]] constexpr bool is_empty() const { return low > high; }
    [[nodiscard]] constexpr bool is_constant() const { return low == high; }
    [[nodiscard]] constexpr bool contains(Integer n) const { return low <= n && n <= high; }
    [[nodiscard]] constexpr bool contains(Range other) const {
        return other.is_empty() || (low <= other.low && other.high <= high);
    }

    bool operator==(const Range&) const = default;
};

[[nodiscard]] constexpr Range only(Integer n) {
    return {n, n};
}

[[nodiscard]] constexpr Range range_of(iskra::NumberType type) {
    return {iskra::info(type).low, iskra::info(type).high};
}

/// What `size` bytes hold without a sign, and in two's complement.
[[nodiscard]] constexpr Range unsigned_range(int size) {
    return {0, (Integer{1} << (8 * size)) - 1};
}
[[nodiscard]] constexpr Range signed_range(int size) {
    const Integer half = Integer{1} << (8 * size - 1);
    return {-half, half - 1};
}

inline constexpr Integer kFar = Integer{1} << 60;  // Beyond the result of any operation.
inline constexpr Range kEverything{-kFar, kFar};
inline constexpr Range kNegative{-kFar, -1};
inline constexpr Range kNotNegative{0, kFar};
inline constexpr Range kPositive{1, kFar};
inline constexpr Range kByte = unsigned_range(1);
inline constexpr Range kExact = range_of(iskra::NumberType::Exact);

/// The least range that holds both.
[[nodiscard]] constexpr Range operator|(Range a, Range b) {
    if (a.is_empty() || b.is_empty()) return a.is_empty() ? b : a;
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

[[nodiscard]] constexpr Range operator&(Range a, Range b) {
    const Range both{std::max(a.low, b.low), std::min(a.high, b.high)};
    return both.is_empty() ? Range{} : both;
}

[[nodiscard]] constexpr Range operator-(Range a) {
    return a.is_empty() ? a : Range{-a.high, -a.low};
}

/// For a value that is promised to lie in `promised`, even if `known` says that it cannot.
[[nodiscard]] constexpr Range held_to(Range known, Range promised) {
    return (known & promised).is_empty() ? promised : known & promised;
}

[[nodiscard]] constexpr Range magnitudes(Range a) {
    return (a & kNotNegative) | -(a & kNegative);
}

/// How many low bytes tell all the values apart. One does for -1 to 254, and for 1 to 256.
[[nodiscard]] int width(Range range);

/// How many bytes hold the values as the debugger reads them: with no sign unless one is negative,
/// and then in two's complement.
[[nodiscard]] int plain_width(Range range);

/// Python's results of an operation from Add to Max.
[[nodiscard]] Range results_of(ir::Opcode operation, Range a, Range b);

/// The values modulo 256 to the power of `size`.
[[nodiscard]] Range wrapped(Range range, int size);

/// The values of `a` that stand in the relation to some value of `b`.
[[nodiscard]] Range satisfying(Range a, ir::Relation relation, Range b);

/// Whether `a relation b` holds, if that is the same for all values.
[[nodiscard]] std::optional<bool> decide(Range a, ir::Relation relation, Range b);

/// The relation that holds with the operands exchanged.
[[nodiscard]] ir::Relation mirrored(ir::Relation relation);

/// What the body of a counting loop sees of its counter.
[[nodiscard]] Range counted(Range start, Range stop, Range step);

}  // namespace ognivo::narrow
