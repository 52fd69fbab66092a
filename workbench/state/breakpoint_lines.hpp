// Where a breakpoint goes, and why one cannot stop.
#pragma once

#include <string>

#include "workbench/state/state.hpp"

namespace iskra::workbench {

/// Where a breakpoint that is asked for on `line` goes: see statement_lines.hpp.
[[nodiscard]] int breakpoint_line(const State& state, const std::string& file, int line);

/// Empty if a breakpoint there can stop, or if there is no program to tell by.
[[nodiscard]] Message why_no_stop(const State& state, SourceLine line);

}  // namespace iskra::workbench
