// A compilation with everything that the window shows of it, ready to be drawn.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "ognivo/compiler.hpp"
#include "workbench/text/syntax.hpp"

namespace iskra::workbench {

struct StageInfo {
    ognivo::Stage stage;
    std::string_view name;
    std::string_view description;
};

/// In the order of the pipeline, and of `ognivo::Stage`.
inline constexpr std::array kStages{
    StageInfo{ognivo::Stage::Tokens, "Tokens", "The words and signs that the text is cut into"},
    StageInfo{ognivo::Stage::Ast, "Tree", "The syntax tree: what belongs to what"},
    StageInfo{ognivo::Stage::Ir, "IR", "Instructions for a simple stack machine"},
    StageInfo{ognivo::Stage::IrOpt, "Folded",
              "The IR after constant folding; what went is struck out"},
    StageInfo{ognivo::Stage::Cfg, "Graph", "The control-flow graph: blocks, and the jumps between"},
    StageInfo{ognivo::Stage::Ssa, "SSA", "Three-address code in which each value is assigned once"},
    StageInfo{ognivo::Stage::Regalloc, "Allocation", "Which value got which register, and why"},
    StageInfo{ognivo::Stage::Asm, "Assembly", "The assembly that the compiler wrote"},
    StageInfo{ognivo::Stage::Listing, "Bytes", "Addresses and bytes, beside their assembly"},
};

struct Build {
    ognivo::Compilation compilation{};
    std::array<ognivo::StageText, kStages.size()> stages{};  // Fit to be drawn.
    ognivo::Graph graph{};

    [[nodiscard]] const ognivo::StageText& text_of(ognivo::Stage stage) const {
        return stages[static_cast<std::size_t>(stage)];
    }
};

[[nodiscard]] ColouredLine colour_stage_line(std::string_view text, ognivo::Stage stage);

/// A line of tokens or of the IR without its line number and padding, to stand beside others.
[[nodiscard]] std::string as_word(std::string_view text, ognivo::Stage stage);

[[nodiscard]] Build make_build(ognivo::Compilation compilation);

}  // namespace iskra::workbench
