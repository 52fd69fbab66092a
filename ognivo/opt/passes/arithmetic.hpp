// The operations that the machine lacks, written out in those that it has.
#pragma once

#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {

[[nodiscard]] Value write_constant_product(Writer& writer, Value a, Byte factor);

/// `a * b + addend`, in as many rounds as b has bits.
[[nodiscard]] Value write_product(Writer& writer, Value a, Value b, Value addend);

/// Likewise in b rounds, about `rounds`, and three bytes fewer.
[[nodiscard]] Value write_repeated_sum(Writer& writer, Value a, Value b, Value addend,
                                       double rounds);

struct Division {
    Value quotient;
    Value remainder;
};

/// By repeated subtraction, about `rounds` times. The loop counts one round too many, so its count
/// starts from -1, or else from 0, which is often at hand, with a DEC at the end.
[[nodiscard]] Division write_division(Writer& writer, Value a, Value b, double rounds,
                                      bool counts_from_zero);

/// For an `a` below `2 * b`.
[[nodiscard]] Division write_short_division(Writer& writer, Value a, Value b);

enum class ShiftLoop : std::uint8_t {
    TestsForZero,    // It needs a jump to its test.
    TestsForBorrow,  // Likewise, but a counter that goes down starts one lower.
    ShiftsOnceMore,  // It needs no jump, and the caller allows for the extra shift.
};

/// Adds `step` to `counter` until that is 0, and shifts `a` (by Shl or Shr) between the steps.
[[nodiscard]] Value write_shift_loop(Writer& writer, ShiftLoop form, Op op, Value a, Value counter,
                                     int step);

/// `min(a + 1, limit)`, for an `a` that is not above the limit.
[[nodiscard]] Value write_step_up_to(Writer& writer, Value a, Value limit);

[[nodiscard]] Value write_slide(Writer& writer, Value a, Value direction);

/// `yes if condition else no`.
[[nodiscard]] Value write_choice(Writer& writer, Condition condition, Value yes, Value no,
                                 double chance);

}  // namespace ognivo::opt
