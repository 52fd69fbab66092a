// Where stepping by lines stops, forwards and backwards. A position is a call in progress (its
// `frame_base`) and a level of inlined calls within it; stepping over never ends deeper than it
// began.
#pragma once

#include <optional>

#include "emulator/debug/timeline.hpp"

namespace iskra {

class StepForwards {
public:
    /// To the next line at `level` or above; with -1, to wherever the call in progress returns.
    StepForwards(const Machine& machine, int level, const CodeMap& map);

    /// Call after every step.
    [[nodiscard]] bool has_arrived(const Timeline& timeline);

private:
    const CodeMap* map_;
    Byte base_;
    int level_;
    bool stops_on_return_;
};

class StepBackwards {
public:
    StepBackwards(const Machine& machine, int level, const CodeMap& map);

    /// Whether a line starts at this earlier moment, in the same call or in one that led to it.
    [[nodiscard]] bool may_stop(const Timeline& timeline) const;

    /// The level to show at such a moment.
    [[nodiscard]] int level_at(const Timeline& timeline) const;

private:
    const CodeMap* map_;
    Machine start_;
    Byte base_;
    int level_;
};

}  // namespace iskra
