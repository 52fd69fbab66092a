// A compiler stage as people read it, with each line tied to the source line that it came from.
#pragma once

#include <string>
#include <vector>

#include "common/ink.hpp"
#include "common/source.hpp"

namespace ognivo {

/// Made by a `LineBuilder`.
struct StageLine {
    std::string text{};
    iskra::SourceLine origin{};
    /// This stage took the line out. `--emit` omits it; the window strikes it.
    bool removed = false;
    /// The kinds of the parts of `text`. They cover it; none is empty, and neighbours differ.
    std::vector<iskra::InkSpan> spans{};
};

using StageText = std::vector<StageLine>;

/// The control-flow graphs of all functions. Each function's entry comes before its other nodes.
struct Graph {
    struct Node {
        std::string function{};  // Empty for the top level.
        std::string title{};
        StageText lines{};
    };
    struct Edge {
        int from = 0;
        int to = 0;
        std::string label{};  // "yes" or "no" after a test.
    };

    std::vector<Node> nodes{};
    std::vector<Edge> edges{};
};

}  // namespace ognivo
