// Notices the moments at which a program comes to a new line. Stepping and breakpoints stop at
// these, and the tracker is saved with each snapshot, so they are the same in both directions.
#pragma once

#include <array>
#include <optional>

#include "emulator/debug/code_map.hpp"

namespace iskra {

class LineTracker {
public:
    /// For a machine at reset.
    LineTracker(const Machine& machine, const CodeMap& map);

    /// Call once the instruction `op` at `address` has run.
    void after_step(Byte address, Op op, const Machine& machine, const CodeMap& map);

    /// Call when PC was set by hand.
    void after_edit(const Machine& machine, const CodeMap& map);

    /// If a line starts here: the outermost level of the PC's path that is new. A second statement
    /// on the same line is no new line, but going round a loop on one line is.
    [[nodiscard]] std::optional<int> entered_level() const { return entered_level_; }

    bool operator==(const LineTracker&) const = default;

private:
    static constexpr Byte kNowhere = 0xFF;

    void arrive(const Machine& machine, const CodeMap& map);

    std::array<Byte, kRamSize + 1> last_seen_{};  // By `frame_base`: where that call was last.
    std::optional<int> entered_level_;
};

}  // namespace iskra
