// Where the boxes and arrows of a control-flow graph go.
//
// Blocks stand in rows, each below all that lead to it (loops aside), and functions follow one
// another downwards. Arrows run only in the gaps between rows and in lanes beside them: back to
// the top of a loop on the left, past other rows on the right. So no arrow crosses a box.
#pragma once

#include <vector>

#include "ognivo/stage_view.hpp"

namespace iskra::workbench {

struct Point {
    float x = 0;
    float y = 0;
};

struct Box {
    Point corner{};  // The top left.
    Point size{};
};

struct Arrow {
    std::vector<Point> path{};  // From the bottom of one box to the top of another.
    bool closes_loop = false;
};

struct GraphLayout {
    std::vector<Box> boxes{};     // One for each node.
    std::vector<Arrow> arrows{};  // One for each edge.
    Point size{};
};

/// `sizes` has one entry for each node. `spacing` is the distance between parallel arrows, of
/// which all other gaps are multiples.
[[nodiscard]] GraphLayout lay_out(const ognivo::Graph& graph, const std::vector<Point>& sizes,
                                  float spacing);

}  // namespace iskra::workbench
