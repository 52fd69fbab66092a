// The reasons to stop that the user has set, in the user's terms, so that they outlast a build.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "emulator/debug/breakpoints.hpp"
#include "workbench/commands.hpp"

namespace iskra::workbench {

struct Stops {
    /// Null if there is none.
    [[nodiscard]] const LineBreakpoint* at(const std::string& file, int line) const;
    void set(const LineBreakpoint& breakpoint);
    void clear(const std::string& file, int line);

    [[nodiscard]] bool is_watched(const Watchpoint& watchpoint) const;
    void toggle(const Watchpoint& watchpoint);

    /// Counting through `lines`, `addresses` and `watchpoints` in turn. False if there is no such.
    bool remove(int index);

    /// For a debugger of the program that was built from `sources`. A condition that has come to be
    /// wrong always stops, and says why.
    [[nodiscard]] std::vector<Breakpoint> compiled(const Sources& sources,
                                                   const DebugInfo& debug) const;

    std::vector<LineBreakpoint> lines;  // By file and line.
    std::set<Byte> addresses;
    std::vector<Watchpoint> watchpoints;
};

}  // namespace iskra::workbench
