#include "emulator/debug/variables.hpp"

#include <bitset>
#include <utility>

#include "common/paths.hpp"

namespace iskra {
namespace {

bool is_assembly_data(const DebugInfo& debug, int address) {
    const Placement* here = debug.placement_at(address);
    return here != nullptr && here->kind == Placement::Kind::Data && !here->in_library &&
           here->origin.line > 0 && extension_of(debug.sources[here->origin.file].name()) != ".py";
}

bool labels_ram(const Symbol& symbol) {
    return symbol.is_label && symbol.value >= 0 && symbol.value < kRamSize;
}

}  // namespace

std::optional<Part> part_of(const Variable& variable, int item, const Storage& storage) {
    const Value whole(variable, storage);
    if (item == kWholeVariable) return Part{"", whole};
    std::vector<Part> parts = parts_of(whole);
    if (item < 0 || item >= std::ssize(parts)) return std::nullopt;
    return std::move(parts[item]);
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
                                             const Storage& storage) {
    std::vector<VariableValue> visible;
    const auto add_those_of = [&](std::string_view owner) {
        for (int index = 0; index < std::ssize(debug.variables); ++index) {
            const Variable& variable = debug.variables[index];
            if (variable.function != owner) continue;
            visible.push_back({index, variable.name, variable.function, Value(variable, storage)});
        }
    };
    if (!function.empty()) add_those_of(function);
    add_those_of("");
    return visible;
}

bool is_as_written(const DebugInfo& debug) {
    return debug.optimisation && debug.optimisation->is_literal();
}

Message explain_absence(const std::string& name, const DebugInfo& debug) {
    return is_as_written(debug) ? say("{name} has no value here", name)
                                : say("{name} is optimised out here", name);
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
        debug.variables.push_back(plain_variable(symbol.name, "", size > 1 ? size : 0,
                                                 {{.index = to_byte(symbol.value)}}));
        // Of several labels on one byte, the first names it.
        data.reset(symbol.value);
    }
}

}  // namespace iskra
