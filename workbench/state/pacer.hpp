// How many cycles may run now: by the speed slider, or by the program's own frames.
#pragma once

#include <cstdint>
#include <optional>

#include "common/isa.hpp"
#include "workbench/host.hpp"

namespace iskra::workbench {

/// At a notch of the slider other than the last.
[[nodiscard]] std::uint64_t cycles_a_second(int speed);

class Pacer {
public:
    /// The first cycle is due at once.
    void restart() { due_.reset(); }

    /// When the machine next has something to do.
    [[nodiscard]] Time due() const { return due_.value_or(Time{}); }

    /// The cycles that have come due at `speed`, up to `most`, which are then counted as run.
    [[nodiscard]] std::uint64_t take_cycles(Time now, int speed, std::uint64_t most);

    /// Lets nothing come due for `ticks` sixtieths of a second, counted from when this frame was
    /// due, so that drawing does not slow a game down.
    void hold_frame(Time now, Byte ticks);

private:
    std::optional<Time> due_;
};

}  // namespace iskra::workbench
