#include "workbench/views/image.hpp"

#include "common/debug_file.hpp"
#include "driver/load.hpp"
#include "workbench/state/state.hpp"

namespace iskra::workbench {

ImageView image_view(const Session& session) {
    const State& state = session.state();
    const Recipe& recipe = state.builder.recipe();
    const ognivo::Options& options = state.builder.final_options();
    if (!recipe.image && recipe.sources.empty()) return {};

    const bool is_as_opened =
        recipe.image && (recipe.sources.empty() || options == recipe.defaults);
    const ognivo::Compilation built =
        is_as_opened ? *recipe.image : driver::build(*recipe.files, recipe.sources, options);
    if (!built.program) {
        return {.error = state.word(built.is_too_big
                                        ? say("the program does not fit, so it has no image")
                                        : say("the program has errors, so it has no image"))};
    }
    const auto& [image, debug] = *built.program;
    const std::string bytes = to_file_contents(image);
    return {.bytes = {bytes.begin(), bytes.end()},
            .debug_file = debug.sources.empty() ? "" : to_debug_file(*built.program),
            .size = image.floor(),
            .level = debug.optimisation ? "-" + debug.optimisation->level : ""};
}

}  // namespace iskra::workbench
