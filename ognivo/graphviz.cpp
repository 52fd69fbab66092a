#include "ognivo/graphviz.hpp"

#include <string_view>

#include <fmt/core.h>

#include "common/text.hpp"
#include "ognivo/line_builder.hpp"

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

Piece in_quotes(std::string_view escaped_text) {
    return ink::text(fmt::format("\"{}\"", escaped_text));
}

StageLine node_line(std::size_t index, const Graph::Node& node) {
    std::string label = node.title.empty() ? "" : escaped(node.title) + "\\n";
    for (const StageLine& line : node.lines) {
        if (!line.removed) label.append(escaped(line.text)).append("\\l");
    }
    LineBuilder line{fmt::format("        n{} [label=", index), in_quotes(label), "];"};
    return line.finish(node.lines.empty() ? iskra::SourceLine{} : node.lines.front().origin);
}

}  // namespace

StageText to_graphviz(const Graph& graph) {
    StageText text;
    const auto add = [&](LineBuilder line) { text.push_back(line.finish()); };
    add({ink::keyword("digraph"), " program {"});
    add({"    ", ink::keyword("node"), " [shape=box, fontname=", in_quotes("monospace"), "];"});
    for (std::size_t i = 0; i < graph.nodes.size();) {
        const std::string& function = graph.nodes[i].function;
        add({"    ", ink::keyword("subgraph"), fmt::format(" cluster_{} {{", i)});
        add({"        label=", in_quotes(function.empty() ? "top level" : escaped(function)), ";"});
        for (; i < graph.nodes.size() && graph.nodes[i].function == function; ++i) {
            text.push_back(node_line(i, graph.nodes[i]));
        }
        add({"    }"});
    }
    for (const Graph::Edge& edge : graph.edges) {
        LineBuilder line{fmt::format("    n{} -> n{}", edge.from, edge.to)};
        if (!edge.label.empty()) line.add({" [label=", in_quotes(escaped(edge.label)), "]"});
        add(line.add({";"}));
    }
    add({"}"});
    return text;
}

}  // namespace ognivo
