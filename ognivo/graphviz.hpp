// A control-flow graph in the language of Graphviz: `ognivo --emit=cfg demo.py | dot -Tsvg`.
#pragma once

#include "ognivo/stage_view.hpp"

namespace ognivo {

/// Each function is a box around its blocks. Whatever text the graph holds stays text.
[[nodiscard]] StageText to_graphviz(const Graph& graph);

}  // namespace ognivo
