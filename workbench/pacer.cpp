#include "workbench/pacer.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "workbench/numbers.hpp"

namespace iskra::workbench {
namespace {

using namespace std::chrono_literals;

constexpr Clock::duration kSecond = 1s;

std::int64_t cycles_a_second(int speed) {
    std::int64_t cycles = std::array{1, 2, 5}[speed % 3];
    for (int decade = 0; decade < speed / 3; ++decade) cycles *= 10;
    return cycles;
}

}  // namespace

std::string describe_speed(int speed) {
    if (speed == kFastestSpeed) return "unlimited";
    return with_commas(cycles_a_second(speed)) + (speed == 0 ? " cycle/s" : " cycles/s");
}

std::uint64_t Pacer::take_cycles(Clock::time_point now, int speed) {
    if (now < due()) return 0;
    // After a stall the run goes on from now, and does not rush to catch up.
    due_ = std::max(due_.value_or(now), now - 100ms);
    if (speed == kFastestSpeed) return std::numeric_limits<std::uint64_t>::max();
    const Clock::duration period = kSecond / cycles_a_second(speed);
    const std::int64_t cycles = (now - *due_) / period + 1;
    *due_ += cycles * period;
    return cycles;
}

void Pacer::hold_frame(Clock::time_point now, Byte ticks) {
    const Clock::duration length = kSecond * ticks / 60;
    due_ = (now - due() > length / 2 ? now : due()) + length;
}

}  // namespace iskra::workbench
