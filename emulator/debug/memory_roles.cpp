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

}  // namespace

MemoryRoles memory_roles(const Machine& machine, const CodeMap& map) {
    MemoryRoles roles;
    for (int address = 0; address < kMemorySize; ++address) {
        roles[address] = role_without_variables(to_byte(address), machine, map);
    }
    const std::vector<Variable>& variables = map.debug().variables;
    for (int index = 0; index < std::ssize(variables); ++index) {
        for (int item = 0; const auto place = place_of(variables[index], item, machine); ++item) {
            if (place->kind == Place::Kind::Memory && roles[place->index].kind == Kind::Data) {
                roles[place->index] = {.kind = Kind::Variable, .variable = index, .item = item};
            }
        }
    }
    return roles;
}

}  // namespace iskra
