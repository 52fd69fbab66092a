// The calls in progress, and the reasons to stop.
#pragma once

#include <string>
#include <vector>

#include "workbench/session.hpp"

namespace iskra::workbench {

struct CallRow {
    std::string name{};   // With its parameters as they are now: "gcd(a=12, b=18)".
    std::string place{};  // "line 3", or an address.
    SourceLine line{};
    bool is_chosen = false;  // By `command::ChooseCall`.
};

/// Innermost first, and never empty.
[[nodiscard]] std::vector<CallRow> calls_view(const Session& session);

struct StopRow {
    std::string text{};  // "line 3 if x > 0", "x changes"
    SourceLine line{};   // Its number is 0 for an address or a watchpoint.
};

struct StopsView {
    std::vector<StopRow> rows{};
    std::vector<LineBreakpoint> breakpoints{};  // For an editor that moves them with their lines.
};

[[nodiscard]] StopsView stops_view(const Session& session);

}  // namespace iskra::workbench
