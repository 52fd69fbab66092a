// Folding, the call graph, and the views of the stack IR.
#include <algorithm>

#include "ognivo/graphviz.hpp"
#include "ognivo/ir/calls.hpp"
#include "tests/ognivo/back/helpers.hpp"

namespace ognivo::test {
namespace {

std::string folded(const std::string& source) {
    return outline(build(source, kFold), Stage::IrOpt);
}

}  // namespace

TEST_CASE("folding works in bytes and knows named constants") {
    CHECK(folded("print((200 + 100) // 2)") == "PUSH 22 / WRITE OUT");
    CHECK(folded("N = 8\nprint(N - 1)") == "PUSH 8 / STORE N / PUSH 7 / WRITE OUT");
    CHECK(folded("print((1 if 1 else 2) + 3)") == "L1: / PUSH 4 / WRITE OUT");
}

TEST_CASE("folding keeps port reads and traps and endless loops") {
    CHECK(folded("read()") == "READ IN / DROP");
    CHECK(folded("assert 1 > 2\nprint(1)") == "TRAP \"assertion failed\"");
    CHECK(folded("while True: pass\nprint(1)") == "L1: / JUMP L1");
    CHECK(folded("n = 1\nn = 2\nprint(n)") ==
          "PUSH 1 / STORE n / PUSH 2 / STORE n / LOAD n / WRITE OUT");
}

TEST_CASE("a function that only dead code calls is removed") {
    const std::string source = "def f(n): print(n)\nif 0: f(1)";
    CHECK(folded(source) == "L1:");
    CHECK(build(source, kFold).size == 1);
}

TEST_CASE("the folded view marks what went") {
    std::string marked;
    for (const StageLine& line : view(build("\nprint(2 * 3)", kO1), Stage::IrOpt)) {
        CHECK(line.origin.line == 2);
        marked.append(line.removed ? "-" : "+").append(line.text.substr(4));
    }
    CHECK(marked == "-PUSH 2-PUSH 3-MUL+PUSH 6+WRITE OUT");
}

TEST_CASE("the call graph tells cycles from the functions around them") {
    const std::vector<std::vector<int>> calls{{1}, {2, 4}, {3}, {2, 4}, {}, {5}};
    ir::Program program;
    for (const std::vector<int>& callees : calls) {
        ir::Function& function = program.functions.emplace_back();
        for (const int callee : callees) function.code.push_back({ir::Opcode::Call, callee});
    }
    const CallGraph graph = ir::call_graph_of(program);
    std::string recursive;
    std::string reachable;
    for (int function = 0; function < std::ssize(calls); ++function) {
        recursive += graph.is_recursive(function) ? 'y' : 'n';
        reachable += graph.is_reachable(function) ? 'y' : 'n';
    }
    CHECK(recursive == "nnyyny");
    CHECK(reachable == "yyyyyn");
    CHECK(graph.can_reenter(3, 2));
    CHECK_FALSE(graph.can_reenter(3, 4));
    CHECK(graph.callers(4) == std::vector{1, 3});
    CHECK(graph.callees_first() == std::vector{4, 3, 2, 1, 0, 5});
    CHECK(std::ranges::equal(graph.reachable_callees_first(), std::vector{4, 3, 2, 1, 0}));
}

TEST_CASE("the graph of a loop has a test with two ways out") {
    const Graph graph = control_flow_graph(build("while read() < 2:\n    clear()", kO0));
    std::vector<std::string> edges;
    edges.reserve(graph.edges.size());
    for (const Graph::Edge& edge : graph.edges) {
        edges.push_back(std::to_string(edge.from) + std::to_string(edge.to) + edge.label);
    }
    std::ranges::sort(edges);
    CHECK(edges == std::vector<std::string>{"01", "12yes", "13no", "21"});
}

TEST_CASE("text in a graph stays text") {
    const Graph graph{.nodes = {{.function = "f", .lines = {{R"("]; x [\N &lt;)"}}}}};
    CHECK(to_graphviz(graph)[4].text == R"(        n0 [label="\"]; x [\\N &amp;lt;\l"];)");
}

}  // namespace ognivo::test
