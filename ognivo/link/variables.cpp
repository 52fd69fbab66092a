#include "ognivo/link/variables.hpp"

#include <algorithm>
#include <utility>

#include "ognivo/link/text.hpp"

namespace ognivo::link {
namespace {

using iskra::Location;

void add_location(std::vector<Location>& locations, const Location& added) {
    const auto continued = std::ranges::find_if(locations, [&](const Location& old) {
        return old.to == added.from && old.kind == added.kind && old.index == added.index &&
               old.bias == added.bias;
    });
    if (continued == locations.end()) {
        locations.push_back(added);
    } else {
        continued->to = added.to;
    }
}

}  // namespace

std::vector<iskra::Variable> locate_variables(const target::Assembly& assembly,
                                              const ir::Program& program) {
    const Addresses addresses(assembly);
    std::vector<std::vector<Location>> of_variable(program.variables.size());
    std::vector<std::vector<Location>> of_list(program.lists.size());
    const auto add = [&](const target::Home& home, int from, int to) {
        const Location location{
            .from = from,
            .to = to,
            .kind = home.kind,
            .index = iskra::to_byte(addresses.value_of(home.index).value()),
            .bias = iskra::to_byte(-addresses.value_of(home.negated_bias).value()),
        };
        add_location((home.is_list ? of_list : of_variable)[home.variable], location);
    };

    int address = 0;
    for (const target::Line& line : assembly.lines) {
        const int end = address + size_of(line);
        if (line.kind == target::Line::Kind::Instruction) {
            for (const target::Home& home : line.homes) add(home, address, end);
        }
        address = end;
    }
    for (const target::Home& home : assembly.homes) add(home, 0, iskra::kMemorySize);

    std::vector<iskra::Variable> variables;
    for (std::size_t i = 0; i < program.variables.size(); ++i) {
        const ir::Variable& variable = program.variables[i];
        if (variable.is_temporary) continue;
        variables.push_back({.name = variable.name,
                             .function = program.functions[variable.function].name,
                             .locations = std::move(of_variable[i])});
    }
    for (std::size_t i = 0; i < program.lists.size(); ++i) {
        variables.push_back({.name = program.lists[i].name,
                             .length = static_cast<int>(program.lists[i].initial.size()),
                             .locations = std::move(of_list[i])});
    }
    return variables;
}

}  // namespace ognivo::link
