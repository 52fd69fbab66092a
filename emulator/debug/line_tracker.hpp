// Notices the moments at which a program comes to a new line. Stepping and breakpoints stop at
// these, and the tracker is saved with each snapshot, so they are the same in both directions.
#pragma once

#include <array>
#include <optional>

#include "emulator/debug/code_map.hpp"

namespace iskra {

/// Its functions say whether a line starts at PC, by giving the outermost level of the PC's path
/// that is new. A second statement on the same line is no new line, but going round a loop on one
/// line is.
class LineTracker {
public:
    LineTracker() { last_seen_.fill(kNowhere); }

    /// Call at reset, and when PC was set by hand.
    [[nodiscard]] std::optional<int> start_afresh(const Machine& machine, const CodeMap& map);

    /// Call once the instruction `op` at `address` has run.
    [[nodiscard]] std::optional<int> after_step(Byte address, Op op, const Machine& machine,
                                                const CodeMap& map);

private:
    static constexpr Byte kNowhere = 0xFF;

    std::optional<int> arrive(const Machine& machine, const CodeMap& map);

    std::array<Byte, kRamSize + 1> last_seen_{};  // By `frame_base`: where that call was last.
};

}  // namespace iskra
