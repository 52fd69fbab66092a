// Compiles as the user types, and compares the levels, without keeping the front end waiting.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "ognivo/compiler.hpp"
#include "workbench/state/background.hpp"
#include "workbench/state/levels.hpp"

namespace iskra::workbench {

inline constexpr std::size_t kStageCount = static_cast<std::size_t>(ognivo::Stage::Listing) + 1;

/// A compilation with its stages printed.
struct Build {
    ognivo::Compilation compilation{};
    std::array<ognivo::StageText, kStageCount> stages{};
    ognivo::Graph graph{};

    [[nodiscard]] const ognivo::StageText& text_of(ognivo::Stage stage) const {
        return stages[static_cast<std::size_t>(stage)];
    }
};

class Builder {
public:
    /// `host` must outlive this.
    Builder(const Host& host, const ognivo::Options& options);

    /// Each of these starts a build, which supersedes whatever is under way.
    void set_sources(Sources sources);
    void set_options(const ognivo::Options& options);
    void set_language(Language language);
    [[nodiscard]] std::optional<Failure> set_image(const std::string& path);
    [[nodiscard]] std::optional<Failure> reload();

    /// Drops the results, when another program is opened.
    void forget();

    /// Those given; none for an image.
    [[nodiscard]] const Sources& sources() const { return sources_; }
    [[nodiscard]] const ognivo::Options& options() const { return options_; }
    [[nodiscard]] bool is_image() const { return image_.has_value(); }

    /// Whether the main file is Ognivo source, so that levels apply.
    [[nodiscard]] bool is_ognivo() const;

    [[nodiscard]] bool is_building() const { return building_.is_busy(); }

    /// Whether a build has just become `latest()`.
    bool collect_build();
    [[nodiscard]] const Build& latest() const { return latest_; }

    /// Goes up whenever `latest()` changes.
    [[nodiscard]] int revision() const { return revision_; }

    /// Runs the sources at every level with this input.
    void compare_levels(const RunSettings& settings);
    [[nodiscard]] bool is_comparing() const { return comparing_.is_busy(); }

    /// Whether `levels()` has just changed.
    bool collect_levels();
    [[nodiscard]] const std::vector<Measurement>& levels() const { return levels_; }

private:
    void start();

    const FileSystem& files_;
    ognivo::Options options_;
    Language language_ = Language::English;
    Sources sources_;
    std::string image_path_;
    std::optional<ognivo::Compilation> image_;
    Background<Build> building_;
    Background<std::vector<Measurement>> comparing_;
    Build latest_;
    int revision_ = 0;
    std::vector<Measurement> levels_;
};

}  // namespace iskra::workbench
