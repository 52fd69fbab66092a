#include "workbench/build.hpp"

#include <algorithm>
#include <utility>

#include "workbench/text/characters.hpp"

namespace iskra::workbench {

namespace {

using ognivo::Stage;

// Where the address and the bytes that start a line of the listing end.
int end_of_bytes(std::string_view text) {
    int end = 0;
    while (true) {
        const int start = end + indent_of(text.substr(end));
        const std::string_view word = text.substr(start, text.find(' ', start) - start);
        if (word.size() != 2 ||
            word.find_first_not_of("0123456789ABCDEF") != std::string_view::npos)
            return end;
        end = start + 2;
    }
}

// The listing quotes the source in comments, which here stands beside it.
std::string without_comment(const std::string& text) {
    const std::vector<InkSpan> runs = colour_line(text, Syntax::Assembly).runs;
    if (runs.size() < 2 || runs.back().ink != Ink::Comment) return text;
    return text.substr(0, text.find_last_not_of(' ', runs[runs.size() - 2].end - 1) + 1);
}

}  // namespace

ColouredLine colour_stage_line(std::string_view text, Stage stage) {
    // The optimiser marks derived values with a prime, which opens no string.
    std::string unprimed(text);
    if (stage == Stage::Ssa || stage == Stage::Regalloc) std::ranges::replace(unprimed, '\'', '_');
    ColouredLine coloured =
        colour_line(unprimed, stage <= Stage::Ast ? Syntax::Ognivo : Syntax::Assembly);
    InkSpan head;
    if (stage == Stage::Listing) {
        head = {end_of_bytes(text), Ink::Comment};
    } else if ((stage == Stage::Ir || stage == Stage::IrOpt) && !text.ends_with(':')) {
        head = {static_cast<int>(std::min(text.find(' ', indent_of(text)), text.size())),
                Ink::Keyword};
    }
    std::erase_if(coloured.runs, [&](const InkSpan& run) { return run.end <= head.end; });
    coloured.runs.insert(coloured.runs.begin(), head);
    return coloured;
}

std::string as_word(std::string_view text, Stage stage) {
    text = trimmed(text);
    // A token's line is its line number, its kind and, for most kinds, its text.
    for (int skipped = 0; stage == Stage::Tokens && skipped < 2; ++skipped) {
        const std::size_t gap = text.find(' ');
        if (gap != std::string_view::npos) text = trimmed(text.substr(gap));
    }
    return std::string(text);
}

Build make_build(ognivo::Compilation compilation) {
    Build build{.compilation = std::move(compilation)};
    if (!build.compilation.stages) return build;
    for (const StageInfo& entry : kStages) {
        ognivo::StageText& text = build.stages[static_cast<std::size_t>(entry.stage)];
        text = ognivo::view(build.compilation, entry.stage);
        for (ognivo::StageLine& line : text) {
            line.text =
                shown_text(entry.stage == Stage::Listing ? without_comment(line.text) : line.text);
        }
    }
    build.graph = ognivo::control_flow_graph(build.compilation);
    return build;
}

}  // namespace iskra::workbench
