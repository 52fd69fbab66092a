#include "emulator/debug/variables.hpp"

#include <algorithm>
#include <bitset>

#include <fmt/core.h>

#include "common/paths.hpp"

namespace iskra {
namespace {

int item_count(const Variable& variable) {
    return std::max(variable.length, 1);
}

bool is_assembly_data(const DebugInfo& debug, int address) {
    const Placement* here = debug.placement_at(address);
    return here != nullptr && here->kind == Placement::Kind::Data && !here->in_library &&
           here->origin.line > 0 && extension_of(debug.sources[here->origin.file].name()) != ".py";
}

bool labels_ram(const Symbol& symbol) {
    return symbol.is_label && symbol.value >= 0 && symbol.value < kRamSize;
}

}  // namespace

std::string name_of(const Variable& variable, int item) {
    return variable.length > 0 ? fmt::format("{}[{}]", variable.name, item) : variable.name;
}

const Location* location_of(const Variable& variable, const Machine& machine) {
    for (const Location& location : variable.locations) {
        if (location.from <= machine.cpu.pc && machine.cpu.pc < location.to) return &location;
    }
    return nullptr;
}

std::optional<Place> place_of(const Variable& variable, int item, const Machine& machine) {
    const Location* location = location_of(variable, machine);
    if (location == nullptr || item < 0 || item >= item_count(variable)) return std::nullopt;
    switch (location->kind) {
        case Location::Kind::Register: return register_place(location->index);
        case Location::Kind::Memory: return memory_place(to_byte(location->index + item));
        case Location::Kind::Constant: break;
    }
    return std::nullopt;
}

std::optional<Byte> value_of(const Variable& variable, int item, const Machine& machine) {
    const Location* location = location_of(variable, machine);
    if (location == nullptr || item < 0 || item >= item_count(variable)) return std::nullopt;
    const std::optional<Place> place = place_of(variable, item, machine);
    return to_byte((place ? value_at(*place, machine) : location->index) + location->bias);
}

std::vector<Byte> values_of(const Variable& variable, const Machine& machine) {
    std::vector<Byte> values;
    for (int item = 0; const std::optional<Byte> value = value_of(variable, item, machine);
         ++item) {
        values.push_back(*value);
    }
    return values;
}

const Variable* find_variable(const DebugInfo& debug, std::string_view name,
                              std::string_view function) {
    const Variable* global = nullptr;
    for (const Variable& variable : debug.variables) {
        if (variable.name != name) continue;
        if (variable.function == function) return &variable;
        if (variable.function.empty()) global = &variable;
    }
    return global;
}

std::vector<VariableValue> visible_variables(const DebugInfo& debug, std::string_view function,
                                             const Machine& machine) {
    std::vector<VariableValue> visible;
    const auto add_those_of = [&](std::string_view owner) {
        for (int index = 0; index < std::ssize(debug.variables); ++index) {
            const Variable& variable = debug.variables[index];
            if (variable.function != owner) continue;
            visible.push_back({index, variable.name, variable.function, variable.length > 0,
                               values_of(variable, machine), place_of(variable, 0, machine)});
        }
    };
    if (!function.empty()) add_those_of(function);
    add_those_of("");
    return visible;
}

void add_labelled_data(DebugInfo& debug) {
    std::bitset<kMemorySize> data;
    for (int address = 0; address < kRamSize; ++address) {
        data[address] = is_assembly_data(debug, address);
    }
    std::bitset<kMemorySize> labelled;
    for (const Symbol& symbol : debug.symbols) {
        if (labels_ram(symbol)) labelled.set(symbol.value);
    }

    for (const Symbol& symbol : debug.symbols) {
        if (!labels_ram(symbol) || !data[symbol.value]) continue;
        if (find_variable(debug, symbol.name, "") != nullptr) continue;
        int size = 1;
        while (data[symbol.value + size] && !labelled[symbol.value + size]) ++size;
        debug.variables.push_back({.name = symbol.name,
                                   .length = size > 1 ? size : 0,
                                   .locations = {{.index = to_byte(symbol.value)}}});
        // Of several labels on one byte, the first names it.
        data.reset(symbol.value);
    }
}

}  // namespace iskra
