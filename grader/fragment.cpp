#include "grader/fragment.hpp"

#include <algorithm>
#include <set>
#include <span>

#include <fmt/core.h>

#include "assembler/lexer.hpp"

namespace iskra::grader {
namespace {

// Nothing unless all of the holding's bytes lie in RAM or on the screen.
std::optional<int> address_of(const Holding& holding, const Program& program) {
    const std::vector<Symbol>& symbols = program.debug.symbols;
    const auto symbol = std::ranges::find(symbols, holding.name, &Symbol::name);
    if (symbol == symbols.end() || symbol->value < 0 ||
        symbol->value + std::ssize(holding.bytes) > kFirstPort) {
        return std::nullopt;
    }
    return symbol->value;
}

std::set<std::string_view> names_in(const Sources& sources) {
    std::set<std::string_view> names;
    for (const SourceFile& source : sources) {
        for (int line = 1; line <= source.line_count(); ++line) {
            for (const assembler::Token& token : assembler::lex(source.line(line), {}).tokens) {
                if (token.is_name()) names.insert(token.text);
            }
        }
    }
    return names;
}

// As a cases file writes it.
std::string line_for(const std::string& name, std::span<const Byte> bytes) {
    std::string list;
    for (const Byte byte : bytes) list += (list.empty() ? "" : ", ") + std::to_string(byte);
    return bytes.size() == 1 ? fmt::format("{} = {}\n", name, list)
                             : fmt::format("{} = [{}]\n", name, list);
}

}  // namespace

bool tests_fragments(const Suite& suite) {
    return std::ranges::any_of(
        suite.cases, [](const Case& test) { return !test.set.empty() || !test.expect.empty(); });
}

Labels labels_in(const Suite& suite) {
    Labels sizes;
    for (const Case& test : suite.cases) {
        for (const std::vector<Holding>* holdings : {&test.set, &test.expect}) {
            for (const auto& [name, register_number, bytes] : *holdings) {
                if (!register_number) sizes[name] = std::max(sizes[name], bytes.size());
            }
        }
    }
    return sizes;
}

std::optional<SourceFile> ending_for(Sources sources, const Labels& labels,
                                     const assembler::FileReader& read_include) {
    Diagnostics ignored;
    const assembler::Assembled alone =
        assembler::assemble(assembler::job_for(sources, read_include), sources, ignored);
    const std::set<std::string_view> mentioned = names_in(sources);
    std::string room;
    for (const auto& [name, size] : labels) {
        if (!mentioned.contains(name)) continue;
        if (std::ranges::find(alone.symbols, name, &Symbol::name) != alone.symbols.end()) continue;
        room += fmt::format("{}: .space {}\n", name, size);
    }
    if (alone.image && room.empty()) return std::nullopt;
    return SourceFile("<ending>.asm", "HLT\n" + room);
}

Machine machine_for(const Program& program, const Case& test) {
    Machine machine(program.image);
    for (const Holding& holding : test.set) {
        if (holding.register_number) {
            machine.cpu.reg[*holding.register_number] = holding.bytes[0];
        } else if (const std::optional<int> address = address_of(holding, program)) {
            std::ranges::copy(holding.bytes, machine.memory.begin() + *address);
        }
    }
    return machine;
}

std::optional<Mismatch> check_values(const Program& program, const Machine& machine,
                                     const Case& test, Language language) {
    Mismatch values{.aspect = "values"};
    for (const Holding& holding : test.expect) {
        values.expected += line_for(holding.name, holding.bytes);
        if (holding.register_number) {
            values.actual +=
                line_for(holding.name, {&machine.cpu.reg[*holding.register_number], 1});
        } else if (const std::optional<int> address = address_of(holding, program)) {
            values.actual +=
                line_for(holding.name, {&machine.memory[*address], holding.bytes.size()});
        } else {
            values.actual += say("(no label '{name}')", holding.name).in(language) + '\n';
        }
    }
    return values.expected == values.actual ? std::nullopt : std::optional(values);
}

}  // namespace iskra::grader
