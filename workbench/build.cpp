#include "workbench/build.hpp"

#include <utility>

#include "workbench/text/characters.hpp"

namespace iskra::workbench {

ColouredLine colour_stage_line(std::string_view text, ognivo::Stage stage) {
    return colour_line(text, stage <= ognivo::Stage::Ast ? Language::Ognivo : Language::Assembly);
}

Build make_build(ognivo::Compilation compilation) {
    Build build{.compilation = std::move(compilation)};
    if (!build.compilation.stages) return build;
    for (const StageInfo& entry : kStages) {
        ognivo::StageText& text = build.stages[static_cast<std::size_t>(entry.stage)];
        text = ognivo::view(build.compilation, entry.stage);
        for (ognivo::StageLine& line : text) line.text = shown_text(line.text);
    }
    build.graph = ognivo::control_flow_graph(build.compilation);
    return build;
}

}  // namespace iskra::workbench
