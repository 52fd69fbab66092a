#include "emulator/debug/line_step.hpp"

#include <algorithm>

namespace iskra {

StepForwards::StepForwards(const Moment& start, int level)
    : depth_(start.depth()), level_(level), stops_on_return_(level < 0) {}

bool StepForwards::has_arrived(const Moment& now) {
    if (now.depth() < depth_) {  // The call has returned, so its caller's line is the one to end.
        if (stops_on_return_ && !now.in_library()) return true;
        depth_ = now.depth();
        if (!stops_on_return_) level_ = now.level_of_call();
    }
    return now.entered_level && *now.entered_level <= level_ && now.depth() == depth_;
}

StepBackwards::StepBackwards(const Moment& start, int level)
    : calls_(start.depth() + 1), path_(start.path().begin(), start.path().end()), level_(level) {
    for (int i = 0; i <= depth(); ++i) calls_[i] = start.call(i).first_cycle;
}

bool StepBackwards::may_stop(const Moment& then) const {
    if (!then.entered_level || then.depth() > depth()) return false;
    if (then.depth() == depth() && *then.entered_level > level_) return false;
    return then.call(then.depth()).first_cycle == calls_[then.depth()];
}

int StepBackwards::level_at(const Moment& then) const {
    int level = then.entered_level.value_or(0);
    if (then.depth() != depth()) return level;
    // Stay inside the inlined calls that both moments are in.
    const int deepest = std::min(level_, then.innermost_level());
    while (level < deepest && then.path()[level] == path_[level]) ++level;
    return level;
}

}  // namespace iskra
