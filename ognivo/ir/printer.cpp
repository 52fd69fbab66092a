#include "ognivo/ir/printer.hpp"

#include <array>
#include <unordered_map>

#include "ognivo/line_builder.hpp"
#include "ognivo/quote.hpp"

namespace ognivo::ir {
namespace {

// clang-format off
constexpr std::array kOpcodeNames{
    "PUSH", "LOAD", "STORE", "LOAD_ITEM", "STORE_ITEM", "DUP", "DROP",
    "ADD", "SUB", "MUL", "DIV", "MOD", "AND", "OR", "XOR", "SHL", "SHR", "MIN", "MAX",
    "CHECK_INDEX", "CHECK_DIVISOR", "FAIL_ASSERT",
    "LABEL", "JUMP", "JUMP_UNLESS", "CALL", "RETURN",
    "PLOT", "UNPLOT", "PIXEL", "CLEAR",
    "READ", "WRITE", "PRINT_TEXT",
};
// clang-format on
static_assert(kOpcodeNames.size() == static_cast<std::size_t>(Opcode::PrintText) + 1);

constexpr std::array kRelationSigns{"<", "<=", ">", ">=", "==", "!="};

LineBuilder operand_text(const Instruction& instruction, const Program& program) {
    const int operand = instruction.operand;
    switch (instruction.opcode) {
        case Opcode::Push: return {ink::number(operand)};
        case Opcode::Load:
        case Opcode::Store: return {program.variables[operand].name};
        case Opcode::LoadItem:
        case Opcode::StoreItem:
        case Opcode::CheckIndex: return {program.lists[operand].name};
        case Opcode::Jump: return {label_name(operand)};
        case Opcode::JumpUnless:
            return {kRelationSigns[static_cast<std::size_t>(instruction.relation)], " ",
                    label_name(operand)};
        case Opcode::Call: return {program.functions[operand].name};
        case Opcode::ReadPort:
        case Opcode::WritePort: return {ink::builtin(port_name(operand))};
        case Opcode::PrintText: return {ink::text(quote(program.texts[operand]))};
        default: return {};
    }
}

// A label is never indented.
StageLine line_of(const Instruction& instruction, const Program& program,
                  const char* indent = "    ") {
    LineBuilder line;
    if (instruction.opcode == Opcode::Label) {
        line.add({ink::definition(label_name(instruction.operand)), ":"});
    } else {
        line.add(
            {indent, ink::keyword(kOpcodeNames[static_cast<std::size_t>(instruction.opcode)])});
        const LineBuilder operand = operand_text(instruction, program);
        if (!operand.empty()) line.add({" "}).append(operand);
    }
    return line.finish(instruction.span.source_line());
}

StageLine heading_of(const Function& function, const Program& program) {
    LineBuilder line{ink::keyword("def"), " ", ink::definition(function.name), "("};
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        line.add({i == 0 ? "" : ", ", program.variables[function.parameters[i]].name});
    }
    line.add({"):", function.is_assembly ? " ..." : ""});
    return line.finish(function.span.source_line());
}

// Appends one function to a graph. A block starts at a label, and after a jump.
void add_blocks(const Function& function, const Program& program, Graph& graph) {
    std::unordered_map<int, int> node_of_label;
    std::vector<Graph::Edge> jumps;  // Each leads `to` a label, until all nodes are known.
    const auto last_node = [&] { return static_cast<int>(graph.nodes.size()) - 1; };

    graph.nodes.push_back({.function = function.name, .title = "entry"});
    Opcode previous = Opcode::Label;
    for (const Instruction& instruction : function.code) {
        const bool is_label = instruction.opcode == Opcode::Label;
        const bool after_test = previous == Opcode::JumpUnless;
        if (is_label || after_test || !falls_through(previous)) {
            if (falls_through(previous)) {
                graph.edges.push_back({last_node(), last_node() + 1, after_test ? "yes" : ""});
            }
            graph.nodes.push_back({function.name, is_label ? label_name(instruction.operand) : ""});
        }
        previous = instruction.opcode;
        if (is_label) {
            node_of_label[instruction.operand] = last_node();
            continue;
        }
        graph.nodes.back().lines.push_back(line_of(instruction, program, ""));
        if (previous == Opcode::Jump || previous == Opcode::JumpUnless) {
            jumps.push_back(
                {last_node(), instruction.operand, previous == Opcode::Jump ? "" : "no"});
        }
    }
    for (const Graph::Edge& jump : jumps) {
        graph.edges.push_back({jump.from, node_of_label.at(jump.to), jump.label});
    }
}

}  // namespace

StageText print(const Program& program) {
    StageText text;
    for (const Function& function : program.functions) {
        if (!function.name.empty()) text.push_back(heading_of(function, program));
        for (const Instruction& instruction : function.code) {
            text.push_back(line_of(instruction, program));
        }
    }
    return text;
}

StageText print(const Folded& folded, const Program& original) {
    StageText text;
    for (std::size_t index = 0; index < original.functions.size(); ++index) {
        const Function& function = original.functions[index];
        const std::vector<Instruction>& code = folded.program.functions[index].code;
        if (!function.name.empty()) {
            text.push_back(heading_of(function, original));
            text.back().removed = code.empty() && !function.is_assembly;
        }
        std::size_t next = 0;
        for (std::size_t old = 0; old < function.code.size(); ++old) {
            const bool survives = next < code.size() && folded.old_positions[index][next] == old;
            if (!survives || code[next].opcode != function.code[old].opcode) {
                text.push_back(line_of(function.code[old], original));
                text.back().removed = true;
            }
            if (survives) text.push_back(line_of(code[next++], original));
        }
    }
    return text;
}

Graph to_graph(const Program& program) {
    Graph graph;
    for (const Function& function : program.functions) {
        if (function.name.empty() || !function.code.empty()) add_blocks(function, program, graph);
    }
    return graph;
}

}  // namespace ognivo::ir
