#include "workbench/state/builder.hpp"

#include <utility>

#include "driver/load.hpp"
#include "workbench/text/syntax.hpp"

namespace iskra::workbench {
namespace {

Build with_stages(ognivo::Compilation compilation, Language language) {
    Build build{.compilation = std::move(compilation)};
    if (!build.compilation.stages) return build;
    for (std::size_t stage = 0; stage < kStageCount; ++stage) {
        build.stages[stage] =
            ognivo::view(build.compilation, static_cast<ognivo::Stage>(stage), language);
    }
    build.graph = ognivo::control_flow_graph(build.compilation);
    return build;
}

}  // namespace

Builder::Builder(const Host& host, const ognivo::Options& options)
    : files_(*host.files), options_(options), building_(host), comparing_(host) {}

void Builder::set_sources(Sources sources) {
    sources_ = std::move(sources);
    image_.reset();
    start();
}

void Builder::set_options(const ognivo::Options& options) {
    if (std::exchange(options_, options) != options) start();
}

void Builder::set_language(Language language) {
    if (std::exchange(language_, language) != language) start();
}

std::optional<Failure> Builder::set_image(const std::string& path) {
    Result<ognivo::Compilation> loaded = driver::load(files_, std::array{path}, options_);
    if (!loaded) return loaded.failure();
    image_path_ = path;
    image_ = std::move(*loaded);
    sources_.clear();
    start();
    return std::nullopt;
}

std::optional<Failure> Builder::reload() {
    if (image_) return set_image(image_path_);
    start();
    return std::nullopt;
}

void Builder::forget() {
    latest_ = {};
    ++revision_;
    levels_.clear();
}

bool Builder::is_ognivo() const {
    return !sources_.empty() && syntax_of(sources_.front().name()) == Syntax::Ognivo;
}

void Builder::start() {
    if (!image_ && sources_.empty()) return;
    comparing_.cancel();
    building_.start([&files = files_, image = image_, sources = sources_, options = options_,
                     language = language_](const std::atomic<bool>&) {
        return with_stages(image ? *image : driver::build(files, sources, options), language);
    });
}

bool Builder::collect_build() {
    std::optional<Build> build = building_.take();
    if (!build) return false;
    latest_ = std::move(*build);
    ++revision_;
    return true;
}

void Builder::compare_levels(const RunSettings& settings) {
    if (!is_ognivo()) {
        levels_.clear();
        return;
    }
    comparing_.start([&files = files_, sources = sources_, options = options_,
                      settings](const std::atomic<bool>& is_unwanted) {
        std::vector<Measurement> levels;
        for (const LevelChoice& choice : level_choices(options)) {
            if (is_unwanted) break;
            levels.push_back(
                measure(choice, driver::build(files, sources, choice.options), settings));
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
