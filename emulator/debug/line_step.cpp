#include "emulator/debug/line_step.hpp"

#include <algorithm>

namespace iskra {

StepForwards::StepForwards(const Machine& machine, int level, const CodeMap& map)
    : map_(&map), base_(frame_base(machine)), level_(level), stops_on_return_(level < 0) {}

bool StepForwards::has_arrived(const Timeline& timeline) {
    const Machine& machine = timeline.machine();
    if (machine.cpu.sp > base_) {  // The call has returned, so its caller's line is the one to end.
        if (stops_on_return_ && !map_->in_library(machine.cpu.pc)) return true;
        base_ = frame_base(machine);
        if (!stops_on_return_) level_ = map_->innermost_level(call_before(machine.cpu.pc));
    }
    const std::optional<int> entered = timeline.entered_level();
    return entered && *entered <= level_ && frame_base(machine) >= base_;
}

StepBackwards::StepBackwards(const Machine& machine, int level, const CodeMap& map)
    : map_(&map), start_(machine), base_(frame_base(machine)), level_(level) {}

bool StepBackwards::may_stop(const Timeline& timeline) const {
    const std::optional<int> entered = timeline.entered_level();
    if (!entered) return false;
    const Byte base = frame_base(timeline.machine());
    if (base < base_ || (base == base_ && *entered > level_)) return false;
    const auto& calls_then = timeline.machine().trail.return_addresses;
    return std::equal(calls_then.begin() + base, calls_then.end(),
                      start_.trail.return_addresses.begin() + base);
}

int StepBackwards::level_at(const Timeline& timeline) const {
    const Byte pc = timeline.machine().cpu.pc;
    int level = timeline.entered_level().value_or(0);
    if (frame_base(timeline.machine()) != base_) return level;
    // Stay inside the inlined calls that both moments are in.
    const LinePath& start_path = map_->path(map_->user_address(start_));
    const int deepest = std::min(level_, map_->innermost_level(pc));
    while (level < deepest && map_->path(pc)[level] == start_path[level]) ++level;
    return level;
}

}  // namespace iskra
