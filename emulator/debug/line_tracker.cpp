#include "emulator/debug/line_tracker.hpp"

#include <algorithm>

namespace iskra {
namespace {

std::optional<int> first_new_level(Byte from, Byte to, const CodeMap& map) {
    if (map.placement(to) == nullptr) return 0;
    const LinePath& before = map.path(from);
    const LinePath& now = map.path(to);
    const auto first_new =
        std::mismatch(now.begin(), now.end(), before.begin(), before.end()).first;
    if (first_new != now.end()) return static_cast<int>(first_new - now.begin());
    if (to <= from) return map.innermost_level(to);
    return std::nullopt;
}

}  // namespace

LineTracker::LineTracker(const Machine& machine, const CodeMap& map) {
    last_seen_.fill(kNowhere);
    arrive(machine, map);
}

void LineTracker::after_step(Byte address, Op op, const Machine& machine, const CodeMap& map) {
    if (op == Op::Call) {
        last_seen_[machine.cpu.sp] = kNowhere;
    } else if (op != Op::Ret && machine.cpu.pc <= address && !map.in_library(address)) {
        // The jump that closes a loop leaves the lines in it, though it may start no statement.
        last_seen_[frame_base(machine)] = address;
    }
    entered_level_.reset();
    if (op != Op::Hlt) arrive(machine, map);
}

void LineTracker::after_edit(const Machine& machine, const CodeMap& map) {
    last_seen_[frame_base(machine)] = kNowhere;
    entered_level_.reset();
    arrive(machine, map);
}

void LineTracker::arrive(const Machine& machine, const CodeMap& map) {
    if (!map.starts_statement(machine.cpu.pc)) return;
    Byte& last_seen = last_seen_[frame_base(machine)];
    entered_level_ = first_new_level(last_seen, machine.cpu.pc, map);
    last_seen = machine.cpu.pc;
}

}  // namespace iskra
