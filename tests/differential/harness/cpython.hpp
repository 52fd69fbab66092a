// CPython as the judge of what a program means. See judge.py.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tests/differential/harness/compare.hpp"
#include "tests/differential/harness/sample.hpp"

namespace iskra::differential {

/// Runs all the samples in one `python3` process; each must stop by itself. The only events are
/// the frames. Throws if Python fails.
[[nodiscard]] std::vector<Behaviour> run_in_cpython(std::span<const Sample> samples);

/// As `difference`, but of the events only the frames count.
[[nodiscard]] std::string difference_from_cpython(const Behaviour& judged, Behaviour actual);

}  // namespace iskra::differential
