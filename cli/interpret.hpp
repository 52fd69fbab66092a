// `ognivo --interpret`: a run of the stack IR, with its output, its screen and how it stopped.
#pragma once

#include "cli/console.hpp"
#include "cli/run_options.hpp"
#include "ognivo/compiler.hpp"

namespace iskra::cli {

/// `compilation` must have its stack IR. Returns the exit status.
[[nodiscard]] int interpret(const Console& console, const ognivo::Compilation& compilation,
                            const ognivo::Options& lowered_with, const RunOptions& options,
                            bool list_wraps);

}  // namespace iskra::cli
