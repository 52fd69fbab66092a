#include "workbench/graph_layout.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

using ognivo::Graph;

// The edges that leave, or that enter, each node.
using EdgeLists = std::vector<std::vector<int>>;

// Each function's nodes, ordered so that only the edges that close loops lead backwards.
std::vector<std::vector<int>> reverse_postorders(const Graph& graph, const EdgeLists& leaving) {
    std::vector<std::vector<int>> orders;
    std::map<std::string, int> order_of_function;
    std::vector<bool> seen(graph.nodes.size());
    for (int root = 0; root < length_of(graph.nodes); ++root) {
        if (seen[root]) continue;
        seen[root] = true;
        const auto [entry, is_new] =
            order_of_function.emplace(graph.nodes[root].function, length_of(orders));
        if (is_new) orders.emplace_back();
        std::vector<int> finished;
        std::vector<std::pair<int, int>> path{{root, 0}};  // A node, and the edges tried from it.
        while (!path.empty()) {
            auto& [node, tried] = path.back();
            if (tried == length_of(leaving[node])) {
                finished.push_back(node);
                path.pop_back();
            } else if (const int next = graph.edges[leaving[node][tried++]].to; !seen[next]) {
                seen[next] = true;
                path.emplace_back(next, 0);
            }
        }
        std::vector<int>& order = orders[entry->second];
        order.insert(order.end(), finished.rbegin(), finished.rend());
    }
    return orders;
}

enum class Route : std::uint8_t { Direct, LeftLane, RightLane };

class Layouter {
public:
    Layouter(const Graph& graph, const std::vector<Point>& sizes, float spacing)
        : graph_(graph),
          spacing_(spacing),
          leaving_(sizes.size()),
          entering_(sizes.size()),
          row_of_(sizes.size(), -1),
          tracks_(graph.edges.size()) {
        for (const Point size : sizes) layout_.boxes.push_back({.size = size});
        for (int edge = 0; edge < length_of(graph.edges); ++edge) {
            leaving_[graph.edges[edge].from].push_back(edge);
            entering_[graph.edges[edge].to].push_back(edge);
        }
    }

    GraphLayout run() {
        assign_rows();
        assign_tracks();
        place_boxes();
        for (int edge = 0; edge < length_of(graph_.edges); ++edge) add_arrow(edge);
        return layout_;
    }

private:
    struct Row {
        std::vector<int> nodes{};
        int tracks_above = 0;  // Horizontal tracks in the gap over this row.
        float gap_top = 0;
    };

    struct Tracks {
        int leaving = 0;   // In the gap below the source.
        int lane = 0;      // Counted outwards.
        int entering = 0;  // In the gap above the target.
    };

    [[nodiscard]] float gaps(int count) const { return spacing_ * static_cast<float>(count); }
    [[nodiscard]] int source_row(int edge) const { return row_of_[graph_.edges[edge].from]; }
    [[nodiscard]] int target_row(int edge) const { return row_of_[graph_.edges[edge].to]; }

    [[nodiscard]] Route route_of(int edge) const {
        if (target_row(edge) <= source_row(edge)) return Route::LeftLane;
        return target_row(edge) == source_row(edge) + 1 ? Route::Direct : Route::RightLane;
    }

    void assign_rows() {
        for (const std::vector<int>& order : reverse_postorders(graph_, leaving_)) {
            const int top = length_of(rows_);
            for (const int node : order) {
                int row = top;
                for (const int edge : entering_[node]) row = std::max(row, source_row(edge) + 1);
                row_of_[node] = row;
                if (row == length_of(rows_)) rows_.emplace_back();
            }
        }
        for (int node = 0; node < length_of(row_of_); ++node) {
            rows_[row_of_[node]].nodes.push_back(node);
        }
        rows_.emplace_back();  // For the gap below the last row.
    }

    // Short edges choose first, so that an inner loop's lane lies inside the outer one's.
    void assign_tracks() {
        std::multimap<int, int> by_length;
        for (int edge = 0; edge < length_of(graph_.edges); ++edge) {
            by_length.emplace(std::abs(source_row(edge) - target_row(edge)), edge);
        }
        std::vector<int> left(rows_.size());  // The lanes in use beside each gap.
        std::vector<int> right(rows_.size());
        for (const auto& [length, edge] : by_length) {
            if (route_of(edge) == Route::Direct) continue;
            std::vector<int>& used = route_of(edge) == Route::LeftLane ? left : right;
            const auto first = used.begin() + std::min(source_row(edge) + 1, target_row(edge));
            const auto last = used.begin() + std::max(source_row(edge) + 1, target_row(edge)) + 1;
            tracks_[edge].lane = *std::max_element(first, last);
            std::fill(first, last, tracks_[edge].lane + 1);
        }
        left_lanes_ = std::ranges::max(left);
        right_lanes_ = std::ranges::max(right);

        // Arrows that go aside turn off above those that come down, so that they share no stretch.
        for (const bool is_direct : {false, true}) {
            for (const auto& [length, edge] : by_length) {
                if ((route_of(edge) == Route::Direct) != is_direct) continue;
                tracks_[edge].leaving = rows_[source_row(edge) + 1].tracks_above++;
            }
        }
        for (auto entry = by_length.rbegin(); entry != by_length.rend(); ++entry) {
            const int edge = entry->second;
            if (route_of(edge) == Route::Direct) continue;
            tracks_[edge].entering = rows_[target_row(edge)].tracks_above++;
        }
    }

    [[nodiscard]] float width_of(const Row& row) const {
        float width = -gaps(2);
        for (const int node : row.nodes) width += layout_.boxes[node].size.x + gaps(2);
        return width;
    }

    void place_boxes() {
        for (const Row& row : rows_) boxes_width_ = std::max(boxes_width_, width_of(row));
        float y = 0;
        for (Row& row : rows_) {
            row.gap_top = y;
            y += gaps(row.tracks_above + 4);
            float x = gaps(left_lanes_ + 1) + (boxes_width_ - width_of(row)) / 2;
            float height = 0;
            for (const int node : row.nodes) {
                Box& box = layout_.boxes[node];
                box.corner = {x, y};
                x += box.size.x + gaps(2);
                height = std::max(height, box.size.y);
            }
            y += height;
        }
        layout_.size = {boxes_width_ + gaps(left_lanes_ + right_lanes_ + 2), y};
    }

    // The x that an edge heads for from `other`'s box, which orders the edges along a box's side.
    [[nodiscard]] float heading(int edge, int other) const {
        const Box& box = layout_.boxes[other];
        switch (route_of(edge)) {
            case Route::LeftLane: return gaps(left_lanes_ - tracks_[edge].lane) - spacing_ / 2;
            case Route::RightLane:
                return boxes_width_ + gaps(left_lanes_ + tracks_[edge].lane + 2) + spacing_ / 2;
            default: return box.corner.x + box.size.x / 2;
        }
    }

    // Where `edge` meets `box`, whose side it shares with the rest of `edges`. Arrows leave
    // well apart, for their labels, and arrive close together.
    [[nodiscard]] float port(const Box& box, const std::vector<int>& edges, int edge,
                             int Graph::Edge::*far_end) const {
        const auto key = [&](int e) { return std::pair(heading(e, graph_.edges[e].*far_end), e); };
        const auto to_the_left =
            std::ranges::count_if(edges, [&](int e) { return key(e) < key(edge); });
        const auto count = static_cast<float>(edges.size());
        float step = box.size.x / (count + 1);
        if (far_end == &Graph::Edge::from) step = std::min(step, gaps(3));
        return box.corner.x + box.size.x / 2 +
               step * (static_cast<float>(to_the_left) - (count - 1) / 2);
    }

    void add_arrow(int edge) {
        const Graph::Edge& ends = graph_.edges[edge];
        const Box& from = layout_.boxes[ends.from];
        const Box& to = layout_.boxes[ends.to];
        const Point start{port(from, leaving_[ends.from], edge, &Graph::Edge::to),
                          from.corner.y + from.size.y};
        const Point end{port(to, entering_[ends.to], edge, &Graph::Edge::from), to.corner.y};
        const float below = rows_[source_row(edge) + 1].gap_top + gaps(tracks_[edge].leaving + 3);
        const float above = rows_[target_row(edge)].gap_top + gaps(tracks_[edge].entering + 3);
        const float lane = heading(edge, ends.to);

        Arrow arrow{{start, {start.x, below}}, route_of(edge) == Route::LeftLane};
        if (route_of(edge) == Route::Direct) {
            arrow.path.insert(arrow.path.end(), {{end.x, below}, end});
        } else {
            arrow.path.insert(arrow.path.end(),
                              {{lane, below}, {lane, above}, {end.x, above}, end});
        }
        layout_.arrows.push_back(std::move(arrow));
    }

    const Graph& graph_;
    float spacing_;
    EdgeLists leaving_;
    EdgeLists entering_;
    std::vector<int> row_of_;
    std::vector<Row> rows_;
    std::vector<Tracks> tracks_;
    int left_lanes_ = 0;
    int right_lanes_ = 0;
    float boxes_width_ = 0;
    GraphLayout layout_;
};

}  // namespace

GraphLayout lay_out(const Graph& graph, const std::vector<Point>& sizes, float spacing) {
    return Layouter(graph, sizes, spacing).run();
}

}  // namespace iskra::workbench
