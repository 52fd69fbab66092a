// iskra-emu --headless: a run from reset to its end, on the standard streams.
#pragma once

#include <string>
#include <vector>

#include "cli/run_options.hpp"
#include "ognivo/options.hpp"

namespace iskra::cli {

struct HeadlessOptions {
    std::vector<std::string> paths{};
    ognivo::Options compiler{};
    RunOptions run{};
    bool trace = false;
    bool profile = false;
    bool json = false;
    std::string png{};
    std::string gif{};

    [[nodiscard]] bool saves_pictures() const { return !png.empty() || !gif.empty(); }
};

/// Returns the exit status.
[[nodiscard]] int run_headless(const Console& console, const HeadlessOptions& options);

}  // namespace iskra::cli
