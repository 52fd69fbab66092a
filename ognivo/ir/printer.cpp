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
    "CHECK_INDEX", "CHECK_DIVISOR", "TRAP",
    "LABEL", "JUMP", "JUMP_UNLESS", "CALL", "RETURN",
    "PLOT", "UNPLOT", "PIXEL", "CLEAR",
    "READ", "WRITE", "PRINT_TEXT",
    "ABS", "LOW_BYTE", "CHECK_BOUNDS", "COUNT_TEST", "COUNT_ON", "PRINT_NUMBER",
};
// clang-format on
static_assert(kOpcodeNames.size() == static_cast<std::size_t>(Opcode::PrintNumber) + 1);

constexpr std::array kRelationSigns{"<", "<=", ">", ">=", "==", "!="};
constexpr std::array kArithmeticSuffixes{"", ".exact", ".unchecked", ".masked", ".index"};

LineBuilder text_of(const Operand& operand, const Program& program) {
    if (operand.variable) return {program.variables[*operand.variable].name};
    return {ink::number(operand.number)};
}

// "i < 8 L2", as after JUMP_UNLESS.
LineBuilder count_test_text(const Instruction& test, const Program& program) {
    const Count& count = program.counts[test.count];
    const char* sign = count.step.variable ? " before " : count.step.number > 0 ? " < " : " > ";
    LineBuilder text{program.variables[count.counter].name, sign};
    text.append(text_of(count.stop, program)).add({" ", label_name(test.operand)});
    return text;
}

// As in an f-string.
std::string spelling_of(const NumberFormat& format) {
    std::string text = "{:";
    if (format.width > 0) {
        text += format.fill;
        text += "<>^="[static_cast<std::size_t>(format.align)];
        text += std::to_string(format.width);
    }
    text += format.base == 10 ? 'd' : format.base == 2 ? 'b' : format.has_capitals ? 'X' : 'x';
    return text + (format.ends_line ? "}\n" : "}");
}

// Only where it changes what the instruction does.
const char* suffix_of(const Instruction& instruction) {
    const bool shows =
        is_arithmetic(instruction.opcode) ||
        (instruction.opcode == Opcode::Push && !iskra::fits(instruction.operand, NumberType::Byte));
    return shows ? kArithmeticSuffixes[static_cast<std::size_t>(instruction.arithmetic)] : "";
}

LineBuilder operand_text(const Instruction& instruction, const Program& program) {
    const int operand = instruction.operand;
    switch (instruction.opcode) {
        case Opcode::Push:
        case Opcode::CheckIndex: return {ink::number(operand)};
        case Opcode::Load:
        case Opcode::Store: return {program.variables[operand].name};
        case Opcode::LoadItem:
        case Opcode::StoreItem: return {program.lists[operand].name};
        case Opcode::Jump: return {label_name(operand)};
        case Opcode::JumpUnless:
            return {kRelationSigns[static_cast<std::size_t>(instruction.relation)], " ",
                    label_name(operand)};
        case Opcode::Call: return {program.functions[operand].name};
        case Opcode::ReadPort:
        case Opcode::WritePort: return {ink::builtin(port_name(operand))};
        case Opcode::Trap:
        case Opcode::PrintText: return {ink::text(quote(program.texts[operand]))};
        case Opcode::CheckBounds:
            return {ink::number(program.bounds[operand].low), " ",
                    ink::number(program.bounds[operand].high)};
        case Opcode::CountTest: return count_test_text(instruction, program);
        case Opcode::CountOn: {
            const Count& count = program.counts[instruction.count];
            LineBuilder text{program.variables[count.counter].name, " "};
            text.append(text_of(count.step, program));
            return text;
        }
        case Opcode::PrintNumber: return {ink::text(quote(spelling_of(program.formats[operand])))};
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
        const std::string name = kOpcodeNames[static_cast<std::size_t>(instruction.opcode)];
        line.add({indent, ink::keyword(name + suffix_of(instruction))});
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
        const bool after_test = is_jump(previous) && falls_through(previous);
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
        if (is_jump(previous)) {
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

int printed_row(const Program& program, int function, std::size_t position) {
    // Each function but the top level has a heading.
    for (int index = 0; index < function; ++index)
        position += program.functions[index].code.size() + 1;
    return static_cast<int>(position);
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
