// What is known about one byte: its bounds and some of its bits.
#pragma once

#include <optional>
#include <utility>

#include "ognivo/opt/ssa/ssa.hpp"

namespace ognivo::opt {

/// The bytes from `low` to `high` that have all of `ones` and none of `zeros`. By default, any.
struct Range {
    Byte low = 0;
    Byte high = 255;
    Byte zeros = 0;
    Byte ones = 0;

    [[nodiscard]] static constexpr Range exactly(Byte n) { return {n, n, to_byte(~n), n}; }
    [[nodiscard]] static constexpr Range nothing() { return {255, 0, 255, 255}; }
    [[nodiscard]] static Range between(int low, int high);

    [[nodiscard]] bool is_empty() const { return low > high; }
    [[nodiscard]] bool is_exact() const { return low == high; }
    [[nodiscard]] Byte possible_bits() const { return to_byte(~zeros); }
    [[nodiscard]] bool contains(Byte n) const {
        return low <= n && n <= high && (n & zeros) == 0 && (n & ones) == ones;
    }

    bool operator==(const Range&) const = default;
};

[[nodiscard]] inline Range range_of(Bounds bounds) {
    return bounds.low == 0 && bounds.high == 255 ? Range{}
                                                 : Range::between(bounds.low, bounds.high);
}

/// Notes that the instruction's result is in `found`. Returns whether that narrows `known`.
bool narrow_bounds(Instruction& instruction, Range known, Range found);

[[nodiscard]] Range either(Range a, Range b);
[[nodiscard]] Range both(Range a, Range b);

/// Holds every result of a pure operation on bytes from `a` and `b`.
[[nodiscard]] Range evaluate(Op op, Range a, Range b);

/// What is left of `a` and `b` once the test is known to give `outcome`.
[[nodiscard]] std::pair<Range, Range> assume(Test test, bool outcome, Range a, Range b);

/// The test's outcome, if the ranges allow only one.
[[nodiscard]] std::optional<bool> decide(Test test, Range a, Range b);

}  // namespace ognivo::opt
