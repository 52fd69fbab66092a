// Steps through a program by lines, beside CPython's trace of it.
#pragma once

#include <cstdint>
#include <string>

#include "emulator/debug/source_debugger.hpp"
#include "tests/differential/harness/allowances.hpp"

namespace iskra::differential {

struct Stepped {
    std::string difference{};  // Empty if all is well.
    std::uint64_t stops = 0;
    std::uint64_t values = 0;
    std::uint64_t callers_values = 0;  // Those of `values` that are locals of a call that waits.
};

/// Steps into every call from the debugger's start. Each stop must be the trace's next, with the
/// same calls in progress, and must show each variable that CPython has with the same value.
[[nodiscard]] Stepped step_beside(const Trace& trace, const Allowances& allowed,
                                  SourceDebugger& debugger);

}  // namespace iskra::differential
