#include "workbench/views/stages.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "workbench/state/state.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

using ognivo::StageLine;

struct TabInfo {
    Phrase name;
    Phrase description;
};

constexpr std::array<TabInfo, kStageTabCount> kTabs{{
    {phrase("Tokens"), phrase("The words and signs that the text is cut into")},
    {phrase("Tree"), phrase("The syntax tree: what belongs to what")},
    {phrase("IR"), phrase("Instructions for a simple stack machine")},
    {phrase("Byte IR"), phrase("The IR with wide numbers and counting loops spelt out in bytes")},
    {phrase("Folded"), phrase("The IR after constant folding; what went is struck out")},
    {phrase("Graph"), phrase("The control-flow graph: blocks, and the jumps between")},
    {phrase("SSA"), phrase("Three-address code in which each value is assigned once")},
    {phrase("Allocation"), phrase("Which value got which register, and why")},
    {phrase("Assembly"), phrase("The assembly that the compiler wrote")},
    {phrase("Bytes"), phrase("Addresses and bytes, beside their assembly")},
    {phrase("Disassembly"), phrase("The instructions now in memory")},
    {phrase("One line"), phrase("The pointed line in every stage")},
}};

static_assert(static_cast<std::size_t>(StageTab::Disassembly) == kStageCount);

const ognivo::StageText& printed(StageTab tab, const State& state) {
    return state.builder.latest().text_of(static_cast<ognivo::Stage>(tab));
}

bool has_contents(StageTab tab, const State& state) {
    switch (tab) {
        case StageTab::Graph: return !state.builder.latest().graph.nodes.empty();
        case StageTab::Disassembly:
            return !state.is_interpreted() && (state.has_program() || state.has_loaded());
        case StageTab::OneLine: return true;
        default: return !printed(tab, state).empty();
    }
}

Message why_empty(StageTab tab, const State& state) {
    if (has_contents(tab, state)) return {};
    if (tab == StageTab::Disassembly && state.is_interpreted()) {
        return say("The interpreter runs the IR, so there is nothing in memory.");
    }
    if (state.builder.is_image() && state.compilation().sources.empty()) {
        return say("This image has no debug file, so its source is unknown.");
    }
    if (state.has_program() && !state.builder.is_ognivo()) {
        return say("Assembly does not go through this stage.");
    }
    const bool is_optimisers = tab == StageTab::Ssa || tab == StageTab::Allocation;
    if (is_optimisers && state.builder.options().level <= ognivo::Level::O1) {
        return say("Only -O2 and -Os have this stage.");
    }
    if (state.compilation().is_too_big) return say("The program is too big to get this far.");
    if (!state.has_program() || stack_ir(state.compilation()) == nullptr) {
        return say("The compiler does not get this far until the errors are fixed.");
    }
    return say("There is nothing in this stage.");
}

enum class Margins : bool { Kept, Dropped };

// In valid UTF-8, and without the quoted source, which in a front end stands beside it.
StageLine fit_to_draw(const StageLine& line, Margins margins = Margins::Kept) {
    StageLine shown{.origin = line.origin, .removed = line.removed};
    int start = 0;
    for (const auto [end, ink] : line.spans) {
        std::string_view piece = std::string_view(line.text).substr(start, end - start);
        start = end;
        if (ink == Ink::Quote || (ink == Ink::Margin && margins == Margins::Dropped)) continue;
        if (margins == Margins::Dropped && shown.text.empty())
            piece.remove_prefix(indent_of(piece));
        if (piece.empty()) continue;
        shown.text += shown_text(piece);
        shown.spans.push_back({length_of(shown.text), ink});
    }
    return shown;
}

// The graph is also printed for Graphviz, so the compiler writes its few words in English.
Message graph_label(const std::string& label) {
    if (label == "entry") return say_in("graph", "entry");
    if (label == "yes") return say_in("graph", "yes");
    return label == "no" ? say_in("graph", "no") : verbatim(label);
}

}  // namespace

std::vector<TabView> tabs_view(const Session& session) {
    const State& state = session.state();
    std::vector<TabView> tabs;
    for (const auto& [name, description] : kTabs) {
        const auto tab = static_cast<StageTab>(tabs.size());
        tabs.push_back(
            {tab, state.word(name), state.word(description), state.word(why_empty(tab, state))});
    }
    return tabs;
}

ognivo::StageText stage_view(const Session& session, StageTab tab) {
    ognivo::StageText lines;
    if (tab >= StageTab::Disassembly) return lines;
    for (const StageLine& line : printed(tab, session.state())) lines.push_back(fit_to_draw(line));
    return lines;
}

ognivo::Graph graph_view(const Session& session) {
    const State& state = session.state();
    ognivo::Graph graph = state.builder.latest().graph;
    for (ognivo::Graph::Node& node : graph.nodes) {
        node.title = state.word(graph_label(node.title));
        if (!node.function.empty()) node.title = node.function + ": " + node.title;
        for (StageLine& line : node.lines) line = fit_to_draw(line);
    }
    for (ognivo::Graph::Edge& edge : graph.edges) edge.label = state.word(graph_label(edge.label));
    return graph;
}

std::vector<LineInStage> one_line_view(const Session& session, SourceLine line) {
    using enum StageTab;
    const State& state = session.state();
    std::vector<LineInStage> stages;
    if (line.line == 0) return stages;
    // The graph's lines are those of SSA, and the assembly is in the bytes.
    for (const StageTab tab : {Tokens, Tree, Ir, ByteIr, Folded, Ssa, Allocation, Bytes}) {
        LineInStage stage{.name = state.word(kTabs[static_cast<std::size_t>(tab)].name),
                          .flows = tab == Tokens || (tab >= Ir && tab <= Folded)};
        for (const StageLine& made : printed(tab, state)) {
            if (made.origin != line) continue;
            stage.lines.push_back(
                fit_to_draw(made, stage.flows ? Margins::Dropped : Margins::Kept));
        }
        const bool is_nothing_new = tab == ByteIr && !stages.empty() &&
                                    std::ranges::equal(stage.lines, stages.back().lines, {},
                                                       &StageLine::text, &StageLine::text);
        if (!stage.lines.empty() && !is_nothing_new) stages.push_back(std::move(stage));
    }
    return stages;
}

}  // namespace iskra::workbench
