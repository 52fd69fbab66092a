// Where stepping by lines stops, forwards and backwards. A position is a call in progress and a
// level of inlined calls within it; stepping over never ends deeper than it began.
#pragma once

#include <cstdint>
#include <vector>

#include "emulator/debug/moment.hpp"

namespace iskra {

class StepForwards {
public:
    /// To the next line at `level` or above; with -1, to wherever the call in progress returns.
    StepForwards(const Moment& start, int level);

    /// Call after every step.
    [[nodiscard]] bool has_arrived(const Moment& now);

private:
    int depth_;
    int level_;
    bool stops_on_return_;
};

class StepBackwards {
public:
    StepBackwards(const Moment& start, int level);

    /// Whether a line starts at this earlier moment, in the same call or in one that led to it.
    [[nodiscard]] bool may_stop(const Moment& then) const;

    /// The level to show at such a moment.
    [[nodiscard]] int level_at(const Moment& then) const;

private:
    [[nodiscard]] int depth() const { return static_cast<int>(calls_.size()) - 1; }

    std::vector<std::uint64_t> calls_;  // When each began, by depth.
    LinePath path_;
    int level_;
};

}  // namespace iskra
