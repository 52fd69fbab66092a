// What CPython's tracing sees of a program. See judge/tracer.py.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "tests/differential/harness/sample.hpp"

namespace iskra::differential {

struct TracedCall {
    std::string function{};  // Empty for the top level, whose variables are the globals.
    int line = 0;
    std::map<std::string, std::string> variables{};  // Those that have been assigned.
};

/// Innermost first.
using TracedStop = std::vector<TracedCall>;

struct TracedStatement {
    int line = 0;
    int last_line = 0;        // Without its block.
    int end_of_loop = 0;      // The last line of its body, if it is a loop.
    bool is_endless = false;  // `while True:`
    bool is_jump = false;     // `break`, `continue` or `return`
    std::string assigned{};   // The name that it assigns, if that is its one target.
};

struct Trace {
    std::vector<TracedStatement> statements{};  // All but `def` and `pass`.
    std::vector<TracedStop> stops{};            // The first few hundred.
    bool is_whole = false;
};

/// One for each sample. Throws if Python fails.
[[nodiscard]] std::vector<Trace> trace_in_cpython(std::span<const Sample> samples);

}  // namespace iskra::differential
