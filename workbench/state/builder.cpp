#include "workbench/state/builder.hpp"

#include <utility>

#include "driver/load.hpp"

namespace iskra::workbench {

Builder::Builder(const Host& host, const Setup& setup)
    : files_(*host.files), setup_(setup), building_(host), comparing_(host) {
    open({});
}

void Builder::open(Sources sources) {
    // The host owns its files.
    start_afresh({.files = {std::shared_ptr<void>(), &files_},
                  .sources = std::move(sources),
                  .defaults = setup_.options,
                  .chosen = setup_.is_level_given ? std::optional(setup_.options) : std::nullopt});
}

std::optional<Failure> Builder::open_image(const std::string& path) {
    Result<Recipe> recipe = read_image(path);
    if (!recipe) return recipe.failure();
    image_path_ = path;
    start_afresh(std::move(*recipe));
    return std::nullopt;
}

void Builder::edit(Sources sources) {
    if (is_image()) return open(std::move(sources));
    recipe_.sources = std::move(sources);
    start();
}

std::optional<Failure> Builder::reload() {
    if (is_image()) {
        Result<Recipe> recipe = read_image(image_path_);
        if (!recipe) return recipe.failure();
        // The new image may be in another dialect, so a level that was chosen goes.
        recipe->as_written = recipe_.as_written;
        recipe->language = recipe_.language;
        recipe_ = std::move(*recipe);
    }
    start();
    return std::nullopt;
}

void Builder::set_options(const ognivo::Options& options) {
    if (recipe_.chosen == options && !recipe_.as_written) return;
    recipe_.chosen = options;
    recipe_.as_written = false;
    start();
}

void Builder::set_as_written(bool is_on) {
    if (std::exchange(recipe_.as_written, is_on) != is_on) start();
}

void Builder::set_language(Language language) {
    if (std::exchange(recipe_.language, language) != language) start();
}

Result<Recipe> Builder::read_image(const std::string& path) const {
    Result<ognivo::Compilation> loaded = driver::load(files_, std::array{path}, setup_.options);
    if (!loaded) return loaded.failure();
    if (loaded->stages) return Failure{say("'{path}' is a source, and not an image", path)};
    return recipe_for(std::move(*loaded));
}

void Builder::start_afresh(Recipe recipe) {
    recipe.language = recipe_.language;
    recipe_ = std::move(recipe);
    latest_ = {.options = recipe_.defaults};
    if (!is_image()) latest_.options = with_level(recipe_.defaults, ognivo::Level::O1);
    ++revision_;
    levels_.clear();
    start();
}

void Builder::start() {
    if (!is_image() && sources().empty()) return;
    comparing_.cancel();
    building_.start([recipe = recipe_] { return make_build(recipe); });
}

bool Builder::collect_build() {
    std::optional<Build> build = building_.take();
    if (!build) return false;
    // A half-typed line says nothing of the level that the program fits at.
    const bool has_mistakes = !build->compilation.program && !build->compilation.is_too_big;
    if (has_mistakes && latest_.provenance == Provenance::Optimised && !recipe_.chosen) {
        build->options = latest_.options;
        build->provenance = latest_.provenance;
    }
    latest_ = std::move(*build);
    ++revision_;
    return true;
}

void Builder::compare_levels(const RunSettings& settings) {
    if (!is_ognivo()) return forget_levels();
    compared_run_ = settings;
    measured_.clear();
    measure_next_level();
}

void Builder::forget_levels() {
    comparing_.cancel();
    levels_.clear();
}

void Builder::measure_next_level() {
    comparing_.start([files = recipe_.files, sources = sources(), settings = compared_run_,
                      choice = level_choices(options())[measured_.size()]] {
        return measure(choice, driver::build(*files, sources, choice.options), settings);
    });
}

bool Builder::collect_levels() {
    while (std::optional<Measurement> level = comparing_.take()) {
        measured_.push_back(std::move(*level));
        if (measured_.size() == level_choices(options()).size()) {
            levels_ = std::exchange(measured_, {});
            return true;
        }
        measure_next_level();
    }
    return false;
}

}  // namespace iskra::workbench
