// Compiles as the user types, and compares the levels, without keeping the window waiting.
#pragma once

#include <vector>

#include "workbench/background.hpp"
#include "workbench/build.hpp"
#include "workbench/files/project.hpp"
#include "workbench/levels.hpp"

namespace iskra::workbench {

class Builder {
public:
    /// Drops the results, when another program is opened.
    void forget() {
        latest_ = {};
        levels_.clear();
    }

    /// Supersedes whatever is under way.
    void start(const Project& project, const ognivo::Options& options);
    [[nodiscard]] bool is_building() const { return building_.is_busy(); }

    /// Whether a build has just become `latest()`.
    bool collect_build();
    [[nodiscard]] const Build& latest() const { return latest_; }

    /// Runs the sources at every level with this input. Only Ognivo has levels.
    void compare_levels(const Project& project, const ognivo::Options& options,
                        const RunSettings& settings);
    [[nodiscard]] bool is_comparing() const { return comparing_.is_busy(); }

    /// Whether `levels()` has just changed.
    bool collect_levels();
    [[nodiscard]] const std::vector<Measurement>& levels() const { return levels_; }

private:
    Background<Build> building_;
    Background<std::vector<Measurement>> comparing_;
    Build latest_;
    std::vector<Measurement> levels_;
};

}  // namespace iskra::workbench
