// A compiler stage as people read it, with each line tied to the source line that it came from.
#pragma once

#include <string>
#include <vector>

#include "common/ink.hpp"
#include "common/source.hpp"

namespace ognivo {

struct StageLine {
    std::string text{};
    iskra::SourceLine origin{};
    bool removed =
        false;  // This stage took the line out. `--emit` omits it; the window strikes it.
    std::vector<iskra::InkSpan> spans{};  // The kinds of the parts of `text`.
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
