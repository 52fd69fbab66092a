#include "workbench/graph_layout.hpp"

#include <algorithm>
#include <random>

#include "tests/support/catch.hpp"

using namespace iskra::workbench;

namespace {

// Whether the rectangle between two points reaches inside the box.
bool enters(Point a, Point b, const Box& box) {
    return std::max(a.x, b.x) > box.corner.x && std::min(a.x, b.x) < box.corner.x + box.size.x &&
           std::max(a.y, b.y) > box.corner.y && std::min(a.y, b.y) < box.corner.y + box.size.y;
}

bool is_tidy(const GraphLayout& layout) {
    const Box whole{{-1, -1}, {layout.size.x + 2, layout.size.y + 2}};
    for (const Box& box : layout.boxes) {
        const Point far{box.corner.x + box.size.x, box.corner.y + box.size.y};
        const auto overlaps = [&](const Box& other) { return enters(box.corner, far, other); };
        if (std::ranges::count_if(layout.boxes, overlaps) != 1 || !enters(far, far, whole)) {
            return false;
        }
    }
    for (const Arrow& arrow : layout.arrows) {
        for (std::size_t i = 1; i < arrow.path.size(); ++i) {
            const Point a = arrow.path[i - 1];
            const Point b = arrow.path[i];
            const auto is_crossed = [&](const Box& box) { return enters(a, b, box); };
            if (std::ranges::any_of(layout.boxes, is_crossed) || !enters(b, b, whole)) return false;
        }
    }
    return true;
}

}  // namespace

TEST_CASE("the arms of a branch stand side by side and a loop's arrow goes back up") {
    const ognivo::Graph graph{std::vector<ognivo::Graph::Node>(4),
                              {{0, 1}, {0, 2}, {1, 3}, {2, 3}, {3, 0}}};
    const GraphLayout layout = lay_out(graph, std::vector(4, Point{50, 20}), 4);
    CHECK(layout.boxes[0].corner.y < layout.boxes[1].corner.y);
    CHECK(layout.boxes[1].corner.y == layout.boxes[2].corner.y);
    CHECK(layout.boxes[2].corner.y < layout.boxes[3].corner.y);
    CHECK(!layout.arrows[3].closes_loop);
    CHECK(layout.arrows[4].closes_loop);
}

TEST_CASE("in any graph no box meets another box or an arrow") {
    std::mt19937 random(2);
    const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
    for (int round = 0; round < 300; ++round) {
        ognivo::Graph graph;
        std::vector<Point> sizes;
        for (const char* function : {"", "f"}) {
            const int first = static_cast<int>(sizes.size());
            const int count = below(9);
            for (int node = first; node < first + count; ++node) {
                graph.nodes.push_back({function});
                sizes.push_back(
                    {static_cast<float>(10 + below(90)), static_cast<float>(10 + below(40))});
                for (int edges = below(3); edges > 0; --edges) {
                    graph.edges.push_back({node, first + below(count)});
                }
            }
        }
        CAPTURE(round);
        REQUIRE(is_tidy(lay_out(graph, sizes, 4)));
    }
}
