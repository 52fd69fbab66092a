#include "workbench/state/pacer.hpp"

#include <algorithm>
#include <array>

#include "workbench/commands.hpp"

namespace iskra::workbench {
namespace {

constexpr Time kSecond = std::chrono::seconds(1);

}  // namespace

std::uint64_t cycles_a_second(int speed) {
    std::uint64_t cycles = std::array{1, 2, 5}[speed % 3];
    for (int decade = 0; decade < speed / 3; ++decade) cycles *= 10;
    return cycles;
}

std::uint64_t Pacer::take_cycles(Time now, int speed, std::uint64_t most) {
    if (now < due()) return 0;
    // After a stall the run goes on from now, and does not rush to catch up.
    due_ = std::max(due_.value_or(now), now - kSecond / 10);
    if (speed == kFastestSpeed) return most;
    const Time period = kSecond / static_cast<std::int64_t>(cycles_a_second(speed));
    const std::int64_t cycles =
        std::min<std::int64_t>((now - *due_) / period + 1, static_cast<std::int64_t>(most));
    *due_ += cycles * period;
    return cycles;
}

void Pacer::hold_frame(Time now, Byte ticks) {
    const Time length = kSecond * ticks / 60;
    due_ = (now - due() > length / 2 ? now : due()) + length;
}

}  // namespace iskra::workbench
