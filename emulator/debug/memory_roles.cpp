#include "emulator/debug/memory_roles.hpp"

#include "emulator/debug/variables.hpp"

namespace iskra {
namespace {

using Kind = MemoryRole::Kind;

MemoryRole role_without_variables(Byte address, const Machine& machine, const CodeMap& map) {
    if (address >= kFirstPort) return {Kind::Port};
    if (address >= kScreen) return {Kind::Screen};
    if (address >= machine.cpu.sp) {
        return {Kind::Stack, machine.trail.return_addresses[address] != 0};
    }
    if (const Placement* here = map.placement(address)) {
        return {here->kind == Placement::Kind::Code ? Kind::Code : Kind::Data};
    }
    return {map.debug().placements.empty() && address < machine.floor ? Kind::Code : Kind::Free};
}

void mark_variable(MemoryRoles& roles, int variable, const Value& whole) {
    const auto mark = [&](const Value& value, int item) {
        for (const auto& [place, bias, homes] : value.holders()) {
            if (place.kind == Place::Kind::Memory && roles[place.index].kind == Kind::Data) {
                roles[place.index] = {.kind = Kind::Variable, .variable = variable, .item = item};
            }
        }
    };
    int item = 0;
    for (const Part& part : parts_of(whole)) mark(part.value, item++);
    mark(whole, kWholeVariable);
}

}  // namespace

MemoryRoles memory_roles(const Storage& storage, const CodeMap& map) {
    MemoryRoles roles;
    for (int address = 0; address < kMemorySize; ++address) {
        roles[address] = role_without_variables(to_byte(address), *storage.machine(), map);
    }
    // Globals come first, so that a list keeps its own name while a parameter refers to it.
    const std::vector<Variable>& variables = map.debug().variables;
    int opened_tables = 0;
    for (const bool is_global : {true, false}) {
        for (int index = 0; index < std::ssize(variables); ++index) {
            if (variables[index].function.empty() != is_global) continue;
            const Value value(variables[index], storage);
            if (is_table(value.kind()) && ++opened_tables > kMostOpenedTables) continue;
            mark_variable(roles, index, value);
        }
    }
    return roles;
}

}  // namespace iskra
