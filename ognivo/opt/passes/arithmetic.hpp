// The operations that the machine lacks, written out in those that it has.
#pragma once

#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {

[[nodiscard]] Value write_constant_product(Writer& writer, Value a, Byte factor);

/// `a * b + addend`, in as many rounds as b has bits.
[[nodiscard]] Value write_product(Writer& writer, Value a, Value b, Value addend);

struct Division {
    Value quotient;
    Value remainder;
};

/// By repeated subtraction, about `rounds` times.
[[nodiscard]] Division write_division(Writer& writer, Value a, Value b, double rounds);

/// For an `a` below `2 * b`.
[[nodiscard]] Division write_short_division(Writer& writer, Value a, Value b);

/// `op` is Shl or Shr.
[[nodiscard]] Value write_shift_loop(Writer& writer, Op op, Value a, Value count);

/// `yes if condition else no`.
[[nodiscard]] Value write_choice(Writer& writer, Condition condition, Value yes, Value no,
                                 double chance);

}  // namespace ognivo::opt
