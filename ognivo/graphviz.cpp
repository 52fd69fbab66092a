#include "ognivo/graphviz.hpp"

#include <string_view>

#include <fmt/core.h>

#include "common/text.hpp"

namespace ognivo {
namespace {

// For use between double quotes, where Graphviz also reads `\N` and `&amp;` as something else.
std::string escaped(std::string_view text) {
    std::string result;
    for (const char c : iskra::to_printable(text)) {
        if (c == '"' || c == '\\') result += '\\';
        result += c;
        if (c == '&') result += "amp;";
    }
    return result;
}

StageLine node_line(std::size_t index, const Graph::Node& node) {
    std::string label = node.title.empty() ? "" : escaped(node.title) + "\\n";
    for (const StageLine& line : node.lines) {
        if (!line.removed) label.append(escaped(line.text)).append("\\l");
    }
    return {fmt::format("        n{} [label=\"{}\"];", index, label),
            node.lines.empty() ? iskra::SourceLine{} : node.lines.front().origin};
}

}  // namespace

StageText to_graphviz(const Graph& graph) {
    StageText text{{"digraph program {"}, {"    node [shape=box, fontname=\"monospace\"];"}};
    for (std::size_t i = 0; i < graph.nodes.size();) {
        const std::string& function = graph.nodes[i].function;
        text.push_back({fmt::format("    subgraph cluster_{} {{", i)});
        text.push_back({fmt::format("        label=\"{}\";",
                                    function.empty() ? "top level" : escaped(function))});
        for (; i < graph.nodes.size() && graph.nodes[i].function == function; ++i) {
            text.push_back(node_line(i, graph.nodes[i]));
        }
        text.push_back({"    }"});
    }
    for (const Graph::Edge& edge : graph.edges) {
        const std::string label =
            edge.label.empty() ? "" : fmt::format(" [label=\"{}\"]", escaped(edge.label));
        text.push_back({fmt::format("    n{} -> n{}{};", edge.from, edge.to, label)});
    }
    text.push_back({"}"});
    return text;
}

}  // namespace ognivo
