// The operations on whole numbers where Python and C++ differ.
#pragma once

#include <algorithm>
#include <cstdint>

namespace ognivo {

using Integer = std::int64_t;

inline constexpr Integer kHuge = 1 << 30;

/// Keeps a number within 31 bits. One that is huge stays huge, and keeps the low bits that a mask
/// can ask for.
[[nodiscard]] constexpr Integer bounded(Integer value) {
    return -kHuge < value && value < kHuge ? value : kHuge + (value & (kHuge - 1));
}

/// Rounds down. Dividing by 0, which only --unchecked lets through, gives 0.
[[nodiscard]] constexpr Integer floor_divide(Integer a, Integer b) {
    if (b == 0) return 0;
    return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

/// Has the sign of `b`. Dividing by 0 gives 0.
[[nodiscard]] constexpr Integer floor_remainder(Integer a, Integer b) {
    return b == 0 ? 0 : a - floor_divide(a, b) * b;
}

/// A longer shift is taken for this one, which is as far outside every type and has the same low
/// bits. A negative one is taken for none.
inline constexpr Integer kLongestShift = 31;

[[nodiscard]] constexpr Integer shift_left(Integer a, Integer b) {
    return a * (Integer{1} << std::clamp<Integer>(b, 0, kLongestShift));
}

[[nodiscard]] constexpr Integer shift_right(Integer a, Integer b) {
    return a >> std::clamp<Integer>(b, 0, kLongestShift);
}

}  // namespace ognivo
