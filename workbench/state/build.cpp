#include "workbench/state/build.hpp"

#include <utility>

#include "driver/load.hpp"
#include "driver/stepping/interpreter_debugger.hpp"
#include "workbench/text/syntax.hpp"

namespace iskra::workbench {
namespace {

Build compile_with(const ognivo::Options& options, Provenance provenance, const Recipe& recipe) {
    return {driver::build(*recipe.files, recipe.sources, options), options, provenance};
}

Build build_sources(const Recipe& recipe) {
    if (recipe.chosen || !is_ognivo(recipe.sources)) {
        return compile_with(recipe.chosen.value_or(recipe.defaults), Provenance::Chosen, recipe);
    }
    Build literal =
        compile_with(with_level(recipe.defaults, ognivo::Level::O1), Provenance::Literal, recipe);
    if (!literal.compilation.is_too_big) return literal;
    Build optimised = compile_with(recipe.defaults, Provenance::Optimised, recipe);
    if (!optimised.compilation.line_bytes.empty()) return optimised;
    // The optimiser gives up on a program that is far too big, and then only -O1 has its bytes.
    literal.provenance = Provenance::Optimised;
    return literal;
}

Build build_image(const Recipe& recipe) {
    Build build{*recipe.image, recipe.defaults, Provenance::Image};
    if (recipe.sources.empty()) return build;
    if (recipe.chosen && recipe.chosen != recipe.defaults) {
        return compile_with(*recipe.chosen, Provenance::ImageSource, recipe);
    }

    ognivo::Compilation again = driver::build(*recipe.files, recipe.sources, recipe.defaults);
    build.compilation.stages = again.stages;
    if (again.program && again.program->image == recipe.image->program->image) {
        build.compilation.line_bytes = std::move(again.line_bytes);
    } else {
        build.provenance = Provenance::OtherImage;
    }
    return build;
}

}  // namespace

Build make_build(const Recipe& recipe) {
    Build build = recipe.image ? build_image(recipe) : build_sources(recipe);
    ognivo::Compilation& compilation = build.compilation;
    ognivo::offer_savings(compilation, driver::includes_from(*recipe.files));

    const bool fits_nowhere = compilation.is_too_big && build.provenance == Provenance::Optimised;
    build.can_interpret =
        (compilation.program || compilation.is_too_big) && driver::can_interpret(compilation);
    build.is_interpreted = build.can_interpret && (recipe.as_written || fits_nowhere);

    for (std::size_t stage = 0; stage < kStageCount; ++stage) {
        build.stages[stage] =
            ognivo::view(compilation, static_cast<ognivo::Stage>(stage), recipe.language);
    }
    build.graph = ognivo::control_flow_graph(compilation);
    if (build.can_run() && is_ognivo(compilation.sources)) {
        build.statements = StatementLines(compilation.sources.front(), stack_ir(compilation));
    }
    return build;
}

Recipe recipe_for(ognivo::Compilation image) {
    const DebugInfo& debug = image.program->debug;
    auto files = std::make_shared<MemoryFiles>();
    for (const SourceFile& source : debug.sources) files->put(source.name(), source.text());

    Recipe recipe{.files = std::move(files),
                  .defaults = ognivo::options_of(debug).value_or(ognivo::Options{})};
    if (is_ognivo(debug.sources)) {
        recipe.sources.assign(debug.sources.begin(), debug.sources.begin() + debug.given_sources);
    }
    recipe.image = std::move(image);
    return recipe;
}

bool is_ognivo(const Sources& sources) {
    return !sources.empty() && syntax_of(sources.front().name()) == Syntax::Ognivo;
}

}  // namespace iskra::workbench
