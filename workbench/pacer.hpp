// How many cycles may run now: by the speed slider, or by the program's own frames.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "common/isa.hpp"

namespace iskra::workbench {

using Clock = std::chrono::steady_clock;

/// The slider's notches. 0 is 1 cycle a second, then come 2, 5, 10, 20...; the last is unlimited.
inline constexpr int kFastestSpeed = 19;

/// "500 cycles/s"
[[nodiscard]] std::string describe_speed(int speed);

class Pacer {
public:
    /// The first cycle is due at once.
    void restart() { due_.reset(); }

    /// When the machine next has something to do.
    [[nodiscard]] Clock::time_point due() const { return due_.value_or(Clock::time_point{}); }

    /// The cycles that have come due at `speed`, which are then counted as run.
    [[nodiscard]] std::uint64_t take_cycles(Clock::time_point now, int speed);

    /// Lets nothing come due for `ticks` sixtieths of a second, counted from when this frame was
    /// due, so that drawing does not slow a game down.
    void hold_frame(Clock::time_point now, Byte ticks);

private:
    std::optional<Clock::time_point> due_;
};

}  // namespace iskra::workbench
