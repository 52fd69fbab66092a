// What the source became: each stage of the compiler, and one line in all of them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ognivo/stage_view.hpp"
#include "workbench/session.hpp"

namespace iskra::workbench {

/// First the stages, in the order of the pipeline and of `ognivo::Stage`.
enum class StageTab : std::uint8_t {
    Tokens,
    Tree,
    Ir,
    ByteIr,
    Folded,
    Graph,
    Ssa,
    Allocation,
    Assembly,
    Bytes,
    Disassembly,
    OneLine,
};

inline constexpr int kStageTabCount = static_cast<int>(StageTab::OneLine) + 1;

struct TabView {
    StageTab tab{};
    std::string name{};
    std::string description{};
    std::string why_empty{};  // Empty if it has something to show.
};

[[nodiscard]] std::vector<TabView> tabs_view(const Session& session);

/// A stage's lines. The last two tabs have views of their own, and so no lines.
[[nodiscard]] ognivo::StageText stage_view(const Session& session, StageTab tab);

/// A node's title names its function too. workbench/graph_layout.hpp places the nodes.
[[nodiscard]] ognivo::Graph graph_view(const Session& session);

struct LineInStage {
    std::string name{};
    bool flows = false;  // The lines are short, and stand side by side like words.
    ognivo::StageText lines{};
};

/// Each stage that has anything of this source line; byte IR only if it differs from the IR.
[[nodiscard]] std::vector<LineInStage> one_line_view(const Session& session, SourceLine line);

}  // namespace iskra::workbench
