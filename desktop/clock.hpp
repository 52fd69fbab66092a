// The desktop's clock.
#pragma once

#include <chrono>

namespace iskra::desktop {

using Clock = std::chrono::steady_clock;

}  // namespace iskra::desktop
