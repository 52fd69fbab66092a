// The operations on whole numbers that take a loop: multiplying, dividing and shifting.
// The loops are the shortest in bytes that end within 256 rounds.
#pragma once

#include <bit>
#include <cstdint>

#include "ognivo/narrow/number.hpp"

namespace ognivo::narrow {

[[nodiscard]] constexpr bool is_power_of_two(Range range) {
    return range.is_constant() && range.low > 0 &&
           std::has_single_bit(static_cast<std::uint64_t>(range.low));
}

[[nodiscard]] inline Number exponent_of(const Number& power_of_two) {
    return constant(std::countr_zero(static_cast<std::uint64_t>(power_of_two.range.low)));
}

[[nodiscard]] Number multiply(Writer& out, Number a, Number b, const Wanted& wanted);
[[nodiscard]] Number shift_left(Writer& out, const Number& a, const Number& count,
                                const Wanted& wanted);
[[nodiscard]] Number shift_right(Writer& out, const Number& a, const Number& count);

struct Division {
    Number quotient{};
    Number remainder{};
};

/// As Python's divmod.
[[nodiscard]] Division divide(Writer& out, const Number& a, const Number& b);

/// A loop that takes `divisor` from the two bytes of `dividend` until they run out. What is written
/// between the constructor and `close` runs once more than the quotient says.
class SubtractingLoop {
public:
    SubtractingLoop(Writer& out, const Cells& dividend, Cell divisor);

    /// Returns the remainder.
    [[nodiscard]] Cell close();

private:
    Writer& out_;
    Cell low_;
    Cell borrows_left_;
    Cell minus_divisor_;
    Target top_;
};

}  // namespace ognivo::narrow
