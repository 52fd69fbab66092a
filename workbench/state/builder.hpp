// Compiles as the user types, and compares the levels, without keeping the front end waiting.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "workbench/session.hpp"
#include "workbench/state/background.hpp"
#include "workbench/state/build.hpp"
#include "workbench/state/levels.hpp"

namespace iskra::workbench {

class Builder {
public:
    /// `host` and `setup` must outlive this.
    Builder(const Host& host, const Setup& setup);

    // Each of these starts a build, which supersedes whatever is under way.

    /// Another program. The results so far are dropped, and so are the user's choices.
    void open(Sources sources);
    [[nodiscard]] std::optional<Failure> open_image(const std::string& path);

    void edit(Sources sources);
    [[nodiscard]] std::optional<Failure> reload();
    void set_options(const ognivo::Options& options);
    void set_as_written(bool is_on);
    void set_language(Language language);

    [[nodiscard]] const Recipe& recipe() const { return recipe_; }

    /// Those given or, for an image, the Ognivo program stored with it.
    [[nodiscard]] const Sources& sources() const { return recipe_.sources; }
    [[nodiscard]] bool is_image() const { return recipe_.image.has_value(); }

    /// Whether the main file is Ognivo source, so that levels apply.
    [[nodiscard]] bool is_ognivo() const { return workbench::is_ognivo(sources()); }

    /// Those in force: the chosen ones, or else those that the latest build got.
    [[nodiscard]] const ognivo::Options& options() const {
        return recipe_.chosen ? *recipe_.chosen : latest_.options;
    }

    /// Those to grade and to export with. A level that was picked to be easy to follow is not.
    [[nodiscard]] const ognivo::Options& final_options() const {
        return recipe_.chosen ? *recipe_.chosen : recipe_.defaults;
    }

    [[nodiscard]] bool is_building() const { return building_.is_busy(); }

    /// Whether a build has just become `latest()`.
    bool collect_build();
    [[nodiscard]] const Build& latest() const { return latest_; }

    /// Goes up whenever `latest()` changes.
    [[nodiscard]] int revision() const { return revision_; }

    /// Runs the sources at every level with this input. Each is a job of its own, so that a host
    /// with one thread can answer its user in between.
    void compare_levels(const RunSettings& settings);
    void forget_levels();
    [[nodiscard]] bool is_comparing() const { return comparing_.is_busy(); }

    /// Whether `levels()` has just changed.
    bool collect_levels();
    [[nodiscard]] const std::vector<Measurement>& levels() const { return levels_; }

private:
    [[nodiscard]] Result<Recipe> read_image(const std::string& path) const;
    void start_afresh(Recipe recipe);
    void start();
    void measure_next_level();

    const FileSystem& files_;
    const Setup& setup_;
    Recipe recipe_;
    std::string image_path_;
    Background<Build> building_;
    Background<Measurement> comparing_;
    RunSettings compared_run_;
    std::vector<Measurement> measured_;  // So far, by the comparison under way.
    Build latest_;
    int revision_ = 0;
    std::vector<Measurement> levels_;
};

}  // namespace iskra::workbench
