#include "workbench/builder.hpp"

#include <utility>

#include "driver/load.hpp"
#include "host/files.hpp"

namespace iskra::workbench {

void Builder::start(const Project& project, const ognivo::Options& options) {
    comparing_.cancel();
    building_.start([image = project.image(), sources = project.sources(), options](const auto&) {
        return make_build(image ? *image
                                : ognivo::compile(sources, options, ognivo::Stage::Listing,
                                                  driver::includes_from(disk())));
    });
}

bool Builder::collect_build() {
    std::optional<Build> build = building_.take();
    if (build) latest_ = std::move(*build);
    return build.has_value();
}

void Builder::compare_levels(const Project& project, const ognivo::Options& options,
                             const RunSettings& settings) {
    if (!project.is_ognivo()) {
        levels_.clear();
        return;
    }
    comparing_.start([sources = project.sources(), options, settings](const std::stop_token& stop) {
        std::vector<Measurement> levels;
        for (const LevelChoice& choice : level_choices(options)) {
            if (stop.stop_requested()) break;
            levels.push_back(
                measure(choice,
                        ognivo::compile(sources, choice.options, ognivo::Stage::Listing,
                                        driver::includes_from(disk())),
                        settings));
        }
        return levels;
    });
}

bool Builder::collect_levels() {
    std::optional<std::vector<Measurement>> levels = comparing_.take();
    if (levels) levels_ = std::move(*levels);
    return levels.has_value();
}

}  // namespace iskra::workbench
