// Runs the scripts in judge/.
#pragma once

#include <span>
#include <string>

#include "tests/differential/harness/sample.hpp"

namespace iskra::differential {

/// Hands all the samples to one `python3` process, and gives its answer, which is JSON. Throws if
/// Python fails.
[[nodiscard]] std::string ask_python(const std::string& script, std::span<const Sample> samples);

}  // namespace iskra::differential
