// In place of the window on Windows: opens the page, which lies beside the commands, in a browser.
#pragma once

#include "cli/emu_headless.hpp"

namespace iskra::cli {

/// Returns the exit status.
[[nodiscard]] int open_page(const Console& console, const CommandLine& line,
                            const HeadlessOptions& options);

}  // namespace iskra::cli
