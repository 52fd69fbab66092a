#include "ognivo/opt/ssa/print.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>

#include <fmt/core.h>

#include "common/memory_map.hpp"
#include "ognivo/opt/analysis/flow.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/quote.hpp"

namespace ognivo::opt {
namespace {

// From Add to Row.
constexpr std::array<std::string_view, 15> kSpellings{"+",   "-",   "&",      "|",           "^",
                                                      "<<",  ">>",  "*",      "//",          "%",
                                                      "min", "max", "column", "next_column", "row"};

using Names = std::vector<std::string>;

// The variable that most of a parameter's arguments were assigned to.
Names likeliest_variable(const Function& fn, std::span<const Arrival> arrivals, std::size_t index,
                         const std::vector<Names>& names) {
    Names votes;
    for (const Arrival& arrival : arrivals) {
        const Value argument = arrival.edge(fn).arguments[index];
        if (argument.is_result())
            votes.insert(votes.end(), names[argument.id].begin(), names[argument.id].end());
    }
    if (votes.empty()) return {};
    return {*std::ranges::max_element(
        votes, {}, [&](const std::string& name) { return std::ranges::count(votes, name); })};
}

std::vector<Names> variables_with_each_value(const Function& fn, const ir::Program& source) {
    std::vector<Names> names(fn.instructions.size());
    for_each_instruction(fn, [&](BlockId, InstructionId id) {
        const Instruction& marker = fn[id];
        if (marker.op != Op::Assign || !marker.a().is_result()) return;
        names[marker.a().id].push_back(source.variables[marker.subject].name +
                                       (marker.b() == number(0) ? "" : "'"));
    });

    // A parameter and its arguments are versions of one variable. Names take a round to get round a
    // loop.
    const Arrivals arrivals(fn);
    for (int round = 0; round < 2; ++round) {
        for (BlockId block = 1; block < count_of(fn.blocks); ++block) {
            for (std::size_t i = 0; i < fn.blocks[block].parameters.size(); ++i) {
                Names& own = names[fn.blocks[block].parameters[i]];
                const Names inherited = likeliest_variable(fn, arrivals[block], i, names);
                own.insert(own.begin(), inherited.begin(), inherited.end());
                for (const Arrival& arrival : arrivals[block]) {
                    const Value argument = arrival.edge(fn).arguments[i];
                    if (argument.is_result() && names[argument.id].empty())
                        names[argument.id] = own;
                }
            }
        }
    }
    return names;
}

class Printer {
public:
    Printer(const Module& module, const Function& fn, const ir::Program& source)
        : module_(module), fn_(fn), source_(source), name_(module, fn, source), arrivals_(fn) {}

    [[nodiscard]] StageText lines_of(BlockId id) const {
        const Block& block = fn_.blocks[id];
        const auto real = std::ranges::find_if(
            block.body, [&](InstructionId i) { return !is_marker(fn_[i].op); });
        StageText lines;
        for (std::size_t i = 0; i < block.parameters.size(); ++i) {
            lines.push_back(line(name_(result_of(block.parameters[i])) + " = " + phi(id, i),
                                 real == block.body.end() ? block.exit.origin : fn_[*real].origin));
        }
        for (const InstructionId instruction : block.body) {
            if (!is_marker(fn_[instruction].op)) {
                lines.push_back(line(text_of(instruction), fn_[instruction].origin));
            }
        }
        lines.push_back(line(text_of(block.exit), block.exit.origin));
        return lines;
    }

private:
    [[nodiscard]] StageLine line(std::string text, OriginId origin) const {
        return {std::move(text), module_.origins[origin].span.source_line()};
    }

    [[nodiscard]] std::string phi(BlockId block, std::size_t index) const {
        if (block == kEntry) return fmt::format("argument {}", index + 1);
        std::string inputs;
        for (const Arrival& arrival : arrivals_[block]) {
            inputs += fmt::format("{}B{}: {}", inputs.empty() ? "" : ", ", arrival.from,
                                  name_(arrival.edge(fn_).arguments[index]));
        }
        return "phi(" + inputs + ")";
    }

    [[nodiscard]] std::string applied(std::string_view name, const Instruction& instruction) const {
        std::string operands;
        for (const Value operand : instruction.operands) {
            if (operand.exists()) operands += (operands.empty() ? "" : ", ") + name_(operand);
        }
        return fmt::format("{}({})", name, operands);
    }

    [[nodiscard]] std::string text_of(InstructionId id) const {
        const Instruction& instruction = fn_[id];
        const std::string result = name_(result_of(id)) + " = ";
        const std::string a = name_(instruction.a());
        const auto port = [&] {
            return std::ranges::find(iskra::kNamedAddresses, instruction.subject,
                                     &iskra::NamedAddress::address)
                ->name;
        };
        switch (instruction.op) {
            case Op::Load: return fmt::format("{}[{}]", result, a);
            case Op::Store: return fmt::format("[{}] = {}", a, name_(instruction.b()));
            case Op::In: return fmt::format("{}[{}]", result, port());
            case Op::Out: return fmt::format("[{}] = {}", port(), a);
            case Op::Print: return "print " + quote(source_.texts[instruction.subject]);
            case Op::Call: {
                const Function& callee = module_.functions[instruction.subject];
                return (callee.returns_value ? result : "") + applied(callee.name, instruction);
            }
            default: break;
        }
        const std::string_view spelling =
            kSpellings[static_cast<int>(instruction.op) - static_cast<int>(Op::Add)];
        if (instruction.op >= Op::Min) return result + applied(spelling, instruction);
        if (instruction.op == Op::Add && instruction.b().is_number() &&
            instruction.b().number > iskra::kFirstPort) {
            return fmt::format("{}{} - {}", result, a, 256 - instruction.b().number);
        }
        return fmt::format("{}{} {} {}", result, a, spelling, name_(instruction.b()));
    }

    [[nodiscard]] std::string text_of(const Exit& exit) const {
        const auto [test, a, b] = exit.condition;
        switch (exit.kind) {
            case Exit::Kind::Jump: return fmt::format("goto B{}", exit.edges[0].target);
            case Exit::Kind::Return:
                return exit.result.exists() ? "return " + name_(exit.result) : "return";
            case Exit::Kind::Halt: return "halt";
            case Exit::Kind::Trap: return fmt::format("trap: {}", exit.cause);
            case Exit::Kind::Branch: break;
        }
        return fmt::format("if {} {}{} goto B{} else B{}", name_(a),
                           test == Test::Less    ? "< "
                           : test == Test::Equal ? "== "
                                                 : "is odd",
                           name_(b), exit.edges[0].target, exit.edges[1].target);
    }

    const Module& module_;
    const Function& fn_;
    const ir::Program& source_;
    ValueNames name_;
    Arrivals arrivals_;
};

}  // namespace

ValueNames::ValueNames(const Module& module, const Function& fn, const ir::Program& source)
    : module_(module), stems_(fn.instructions.size()), versions_(fn.instructions.size()) {
    const std::vector<Names> names = variables_with_each_value(fn, source);
    for (std::size_t id = 0; id < names.size(); ++id) {
        if (!names[id].empty()) stems_[id] = names[id].front();
    }

    std::map<std::string, int> counts;
    const auto count = [&](InstructionId id) { versions_[id] = ++counts[stems_[id]]; };
    for (const Block& block : fn.blocks) {
        std::ranges::for_each(block.parameters, count);
        for (const InstructionId id : block.body) {
            const Op op = fn[id].op;
            if (is_pure(op) || op == Op::Load || op == Op::In || op == Op::Call) count(id);
        }
    }
}

std::string ValueNames::operator()(Value value) const {
    switch (value.kind) {
        case Value::Kind::Result:
            return fmt::format("{}{}", stems_[value.id].empty() ? "%" : stems_[value.id] + ".",
                               versions_[value.id]);
        case Value::Kind::Number: return std::to_string(value.number);
        case Value::Kind::Address:
            return "&" + module_.objects[value.id].name +
                   (value.number == 0 ? "" : fmt::format("+{}", value.number));
        default: return "";
    }
}

std::string ValueNames::variable_of(Value value) const {
    return value.is_result() && !stems_[value.id].empty() ? stems_[value.id] : (*this)(value);
}

std::string title_of(const Function& fn) {
    if (fn.name.empty()) return "top level";
    return (fn.kind == Function::Kind::Library ? "routine " : "function ") + fn.name;
}

Graph to_graph(const Module& module, const ir::Program& source) {
    Graph graph;
    for (const Function& fn : module.functions) {
        if (fn.blocks.empty()) continue;
        const Printer printer(module, fn, source);
        const int first = count_of(graph.nodes);
        for (BlockId id = 0; id < count_of(fn.blocks); ++id) {
            graph.nodes.push_back({fn.name, fmt::format("B{}", id), printer.lines_of(id)});
            const std::span<const Edge> edges = fn.blocks[id].exit.successors();
            for (const Edge& edge : edges) {
                const char* label = edges.size() == 1 ? "" : &edge == edges.data() ? "yes" : "no";
                graph.edges.push_back({first + id, first + edge.target, label});
            }
        }
    }
    return graph;
}

StageText print(const Module& module, const ir::Program& source) {
    StageText text;
    for (const Function& fn : module.functions) {
        if (fn.blocks.empty()) continue;
        if (!text.empty()) text.emplace_back();
        text.push_back({title_of(fn)});
        const Printer printer(module, fn, source);
        for (BlockId id = 0; id < count_of(fn.blocks); ++id) {
            text.push_back({fmt::format("B{}:", id)});
            for (const StageLine& line : printer.lines_of(id)) {
                text.push_back({"    " + line.text, line.origin});
            }
        }
    }
    return text;
}

}  // namespace ognivo::opt
