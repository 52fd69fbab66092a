#include "ognivo/opt/ssa/print.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "common/memory_map.hpp"
#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"
#include "ognivo/quote.hpp"

namespace ognivo::opt {
namespace {

// From Add to Row.
constexpr std::array<std::string_view, 16> kSpellings{
    "+",  "-", "&",   "|",   "^",     "<<",     ">>",          "*",
    "//", "%", "min", "max", "slide", "column", "next_column", "row"};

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
        for (BlockId block{1}; block < count_of(fn.blocks); ++block) {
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

    [[nodiscard]] StageText lines_of(BlockId id, const char* indent) const {
        StageText lines;
        const auto add = [&](const LineBuilder& text, OriginId origin) {
            lines.push_back(LineBuilder{indent}.append(text).finish(
                module_.origins[origin].span.source_line()));
        };
        const Block& block = fn_.blocks[id];
        const auto real = std::ranges::find_if(
            block.body, [&](InstructionId i) { return !is_marker(fn_[i].op); });
        for (std::size_t i = 0; i < block.parameters.size(); ++i) {
            add(parameter(id, i), real == block.body.end() ? block.exit.origin : fn_[*real].origin);
        }
        for (const InstructionId instruction : block.body) {
            if (!is_marker(fn_[instruction].op)) add(text_of(instruction), fn_[instruction].origin);
        }
        add(text_of(block.exit), block.exit.origin);
        return lines;
    }

private:
    [[nodiscard]] LineBuilder parameter(BlockId block, std::size_t index) const {
        LineBuilder line{name_(result_of(fn_.blocks[block].parameters[index])), " = "};
        if (block == kEntry) {
            return line.add(
                {ink::keyword("argument"), " ", ink::number(static_cast<int>(index) + 1)});
        }
        line.add({ink::keyword("phi"), "("});
        const char* separator = "";
        for (const Arrival& arrival : arrivals_[block]) {
            line.add({std::exchange(separator, ", "), block_name(arrival.from), ": ",
                      name_(arrival.edge(fn_).arguments[index])});
        }
        return line.add({")"});
    }

    [[nodiscard]] LineBuilder applied(const Piece& name, const Instruction& instruction) const {
        LineBuilder line{name, "("};
        const char* separator = "";
        for (const Value operand : instruction.operands) {
            if (operand.exists()) line.add({std::exchange(separator, ", "), name_(operand)});
        }
        return line.add({")"});
    }

    [[nodiscard]] LineBuilder text_of(InstructionId id) const {
        const Instruction& instruction = fn_[id];
        LineBuilder result{name_(result_of(id)), " = "};
        const Piece a = name_(instruction.a());
        const auto port = [&] {
            return ink::builtin(std::ranges::find(iskra::kNamedAddresses, instruction.subject,
                                                  &iskra::NamedAddress::address)
                                    ->name);
        };
        switch (instruction.op) {
            case Op::Load: return result.add({"[", a, "]"});
            case Op::Store: return {"[", a, "] = ", name_(instruction.b())};
            case Op::In: return result.add({"[", port(), "]"});
            case Op::Out: return {"[", port(), "] = ", a};
            case Op::Print:
                if (instruction.a().exists()) return applied(ink::keyword("print"), instruction);
                return {ink::keyword("print"), " ",
                        ink::text(quote(source_.texts[instruction.subject]))};
            case Op::Call: {
                const Function& callee = module_.functions[instruction.subject];
                const LineBuilder call = applied(callee.name, instruction);
                return callee.returns_value ? result.append(call) : call;
            }
            default: break;
        }
        const std::string spelling(
            kSpellings[static_cast<int>(instruction.op) - static_cast<int>(Op::Add)]);
        if (instruction.op >= Op::Min) {
            return result.append(applied(ink::builtin(spelling), instruction));
        }
        if (instruction.op == Op::Add && instruction.b().is_number() &&
            instruction.b().number > iskra::kFirstPort) {
            return result.add({a, " - ", ink::number(256 - instruction.b().number)});
        }
        return result.add({a, " ", spelling, " ", name_(instruction.b())});
    }

    [[nodiscard]] LineBuilder text_of(const Exit& exit) const {
        using ink::keyword;
        switch (exit.kind) {
            case Exit::Kind::Jump: return {keyword("goto"), " ", block_name(exit.edges[0].target)};
            case Exit::Kind::Return:
                return {keyword("return"), exit.result.exists() ? " " : "", name_(exit.result)};
            case Exit::Kind::Halt: return {keyword("halt")};
            case Exit::Kind::Trap: return {keyword("trap"), ": ", ink::comment(exit.cause)};
            case Exit::Kind::Branch: break;
        }
        const auto [test, a, b] = exit.condition;
        LineBuilder line{keyword("if"), " ", name_(a), " "};
        line.add({test == Test::Odd    ? keyword("is odd")
                  : test == Test::Less ? "< "
                                       : "== ",
                  name_(b)});
        line.add({" ", keyword("goto"), " ", block_name(exit.edges[0].target)});
        return line.add({" ", keyword("else"), " ", block_name(exit.edges[1].target)});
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

Piece ValueNames::operator()(Value value) const {
    switch (value.kind) {
        case Value::Kind::Result:
            return fmt::format("{}{}", stems_[value.id].empty() ? "%" : stems_[value.id] + ".",
                               versions_[value.id]);
        case Value::Kind::Number: return ink::number(value.number);
        case Value::Kind::Address:
            return "&" + module_.objects[value.object()].name +
                   (value.number == 0 ? "" : fmt::format("+{}", value.number));
        default: return "";
    }
}

Piece ValueNames::variable_of(Value value) const {
    return value.is_result() && !stems_[value.id].empty() ? stems_[value.id] : (*this)(value);
}

std::string block_name(BlockId id) {
    return fmt::format("B{}", id);
}

StageLine title_of(const Function& fn) {
    if (fn.name.empty()) return LineBuilder{ink::keyword("top level")}.finish();
    const Piece kind = ink::keyword(fn.kind == Function::Kind::Library ? "routine" : "function");
    return LineBuilder{kind, " ", ink::definition(fn.name)}.finish();
}

Graph to_graph(const Module& module, const ir::Program& source) {
    Graph graph;
    for (const Function& fn : module.functions) {
        if (fn.blocks.empty()) continue;
        const Printer printer(module, fn, source);
        const int first = count_of(graph.nodes);
        for (BlockId id{0}; id < count_of(fn.blocks); ++id) {
            graph.nodes.push_back({fn.name, block_name(id), printer.lines_of(id, "")});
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
        text.push_back(title_of(fn));
        const Printer printer(module, fn, source);
        for (BlockId id{0}; id < count_of(fn.blocks); ++id) {
            text.push_back(LineBuilder{ink::definition(block_name(id)), ":"}.finish());
            for (StageLine& line : printer.lines_of(id, "    ")) text.push_back(std::move(line));
        }
    }
    return text;
}

}  // namespace ognivo::opt
