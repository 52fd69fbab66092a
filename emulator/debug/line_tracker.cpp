#include "emulator/debug/line_tracker.hpp"

#include <algorithm>
#include <utility>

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

std::optional<int> LineTracker::start_afresh(const Machine& machine, const CodeMap& map) {
    last_seen_[frame_base(machine)] = kNowhere;
    return arrive(machine, map);
}

std::optional<int> LineTracker::after_step(Byte address, Op op, const Machine& machine,
                                           const CodeMap& map) {
    if (op == Op::Call) {
        last_seen_[machine.cpu.sp] = kNowhere;
    } else if (op != Op::Ret && machine.cpu.pc <= address && !map.in_library(address)) {
        // The jump that closes a loop leaves the lines in it, though it may start no statement.
        last_seen_[frame_base(machine)] = address;
    }
    return op == Op::Hlt ? std::nullopt : arrive(machine, map);
}

std::optional<int> LineTracker::arrive(const Machine& machine, const CodeMap& map) {
    const Byte pc = machine.cpu.pc;
    if (!map.starts_statement(pc)) return std::nullopt;
    return first_new_level(std::exchange(last_seen_[frame_base(machine)], pc), pc, map);
}

}  // namespace iskra
