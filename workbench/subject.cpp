#include "workbench/subject.hpp"

#include <fmt/core.h>

namespace iskra::workbench {
namespace {

const Variable& variable_of(VariableItem item, const Debugger& debugger) {
    return debugger.program().debug.variables[item.variable];
}

Byte row_of(Pixel pixel) {
    return to_byte(kScreen + pixel.y);
}

}  // namespace

std::string describe(const Subject& subject, const Debugger& debugger) {
    if (const auto* place = std::get_if<Place>(&subject)) return name_of(*place);
    if (const auto* pixel = std::get_if<Pixel>(&subject)) {
        return fmt::format("pixel({}, {})", pixel->x, pixel->y);
    }
    if (const auto* item = std::get_if<VariableItem>(&subject)) {
        const Variable& variable = variable_of(*item, debugger);
        return variable.length > 0 ? fmt::format("{}[{}]", variable.name, item->item)
                                   : variable.name;
    }
    return std::get<Pointer>(subject) == Pointer::Pc ? "PC" : "SP";
}

std::optional<Byte> value_of(const Subject& subject, const Debugger& debugger) {
    const Machine& machine = debugger.machine();
    if (const auto* place = std::get_if<Place>(&subject)) return value_at(*place, machine);
    if (const auto* pixel = std::get_if<Pixel>(&subject)) {
        return is_lit(machine.screen(), pixel->x, pixel->y) ? 1 : 0;
    }
    if (const auto* item = std::get_if<VariableItem>(&subject)) {
        return iskra::value_of(variable_of(*item, debugger), item->item, machine);
    }
    return std::get<Pointer>(subject) == Pointer::Pc ? machine.cpu.pc : machine.cpu.sp;
}

bool can_set(const Subject& subject, const Debugger& debugger) {
    if (const auto* item = std::get_if<VariableItem>(&subject)) {
        return place_of(variable_of(*item, debugger), item->item, debugger.machine()).has_value();
    }
    const auto* place = std::get_if<Place>(&subject);
    return place == nullptr || place->index < kFirstPort;
}

void set_value(const Subject& subject, Byte value, Debugger& debugger) {
    const auto* place = std::get_if<Place>(&subject);
    if (const auto* item = std::get_if<VariableItem>(&subject)) {
        debugger.set_variable(item->variable, item->item, value);
    } else if (const auto* pixel = std::get_if<Pixel>(&subject)) {
        const int bit = 0x80 >> pixel->x;
        const Byte row = debugger.machine().memory[row_of(*pixel)];
        debugger.set_memory(row_of(*pixel), to_byte(value != 0 ? row | bit : row & ~bit));
    } else if (place != nullptr && place->kind == Place::Kind::Memory) {
        debugger.set_memory(place->index, value);
    } else {
        Cpu cpu = debugger.machine().cpu;
        if (place != nullptr) {
            cpu.reg[place->index] = value;
        } else {
            (std::get<Pointer>(subject) == Pointer::Pc ? cpu.pc : cpu.sp) = value;
        }
        debugger.set_cpu(cpu);
    }
}

void find_writer(const Subject& subject, Debugger& debugger) {
    if (const auto* item = std::get_if<VariableItem>(&subject)) {
        debugger.find_variable_writer(item->variable, item->item);
    } else if (const auto* pixel = std::get_if<Pixel>(&subject)) {
        debugger.find_pixel_writer(pixel->x, pixel->y);
    } else {
        debugger.find_writer(std::get<Place>(subject));
    }
}

std::optional<Watchpoint> watchpoint_for(const Subject& subject, const Debugger& debugger) {
    if (const auto* pixel = std::get_if<Pixel>(&subject)) return row_of(*pixel);
    if (const auto* item = std::get_if<VariableItem>(&subject)) {
        const Variable& variable = variable_of(*item, debugger);
        return VariableName{variable.name, variable.function};
    }
    const auto* place = std::get_if<Place>(&subject);
    if (place != nullptr && place->kind == Place::Kind::Memory) return place->index;
    return std::nullopt;
}

}  // namespace iskra::workbench
