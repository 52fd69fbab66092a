#include "ognivo/options.hpp"

#include <algorithm>

#include "common/debug_file.hpp"

namespace ognivo {
namespace {

// In the order of `iskra::kSwitchNames`.
constexpr std::array kSwitches{&CoursePasses::fold, &CoursePasses::peephole,
                               &CoursePasses::registers};

}  // namespace

void record(const Options& options, iskra::DebugInfo& debug) {
    debug.dialect = {options.core_only, options.unchecked};
    debug.optimisation = {std::string(iskra::kLevelNames[static_cast<std::size_t>(options.level)])};
    for (std::size_t i = 0; i < kSwitches.size() && options.level == Level::O0; ++i) {
        if (options.enabled.*kSwitches[i])
            debug.optimisation->enabled.emplace_back(iskra::kSwitchNames[i]);
    }
}

std::optional<Options> options_of(const iskra::DebugInfo& debug) {
    if (!debug.dialect) return std::nullopt;
    Options options{.core_only = debug.dialect->core_only, .unchecked = debug.dialect->unchecked};
    if (!debug.optimisation) return options;

    const auto& [level, enabled] = *debug.optimisation;
    for (std::size_t i = 0; i < iskra::kLevelNames.size(); ++i) {
        if (iskra::kLevelNames[i] == level) options.level = static_cast<Level>(i);
    }
    for (std::size_t i = 0; i < kSwitches.size(); ++i)
        options.enabled.*kSwitches[i] = std::ranges::count(enabled, iskra::kSwitchNames[i]) > 0;
    return options;
}

}  // namespace ognivo
