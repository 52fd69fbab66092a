#include "workbench/state/subjects.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

constexpr std::array kFlagNames{"Z", "C", "N"};
constexpr std::array kFlagBits{&Cpu::z, &Cpu::c, &Cpu::n};

const Variable& variable_of(const Subject& subject, const Debugger& debugger) {
    return debugger.program().debug.variables[subject.index];
}

Byte row_of(const Subject& pixel) {
    return to_byte(kScreen + pixel.index);
}

}  // namespace

bool exists(const Subject& subject, const Debugger& debugger) {
    using enum Subject::Kind;
    const auto is_below = [](int number, int end) { return number >= 0 && number < end; };
    switch (subject.kind) {
        case Register: return is_below(subject.index, kRegisterCount);
        case Flag: return is_below(subject.index, length_of(kFlagBits));
        case Memory: return is_below(subject.index, kMemorySize);
        case Pixel:
            return is_below(subject.index, kScreenSize) && is_below(subject.item, kScreenSize);
        case Variable:
            return is_below(subject.index, length_of(debugger.program().debug.variables)) &&
                   is_below(subject.item, std::max(1, variable_of(subject, debugger).length));
        default: return true;
    }
}

bool is_bit(const Subject& subject) {
    return subject.kind == Subject::Kind::Flag || subject.kind == Subject::Kind::Pixel;
}

std::string name_of(const Subject& subject, const Debugger& debugger) {
    switch (subject.kind) {
        case Subject::Kind::Pc: return "PC";
        case Subject::Kind::Sp: return "SP";
        case Subject::Kind::Flag: return kFlagNames[subject.index];
        case Subject::Kind::Pixel: return fmt::format("pixel({}, {})", subject.item, subject.index);
        case Subject::Kind::Variable: {
            const Variable& variable = variable_of(subject, debugger);
            return variable.length > 0 ? fmt::format("{}[{}]", variable.name, subject.item)
                                       : variable.name;
        }
        default: return iskra::name_of(*place_of(subject, debugger));
    }
}

std::optional<Place> place_of(const Subject& subject, const Debugger& debugger) {
    switch (subject.kind) {
        case Subject::Kind::Register: return register_place(to_byte(subject.index));
        case Subject::Kind::Memory: return memory_place(to_byte(subject.index));
        case Subject::Kind::Variable:
            return iskra::place_of(variable_of(subject, debugger), subject.item,
                                   debugger.machine());
        default: return std::nullopt;
    }
}

std::optional<Byte> value_of(const Subject& subject, const Debugger& debugger) {
    const Machine& machine = debugger.machine();
    switch (subject.kind) {
        case Subject::Kind::Pc: return machine.cpu.pc;
        case Subject::Kind::Sp: return machine.cpu.sp;
        case Subject::Kind::Flag: return machine.cpu.*kFlagBits[subject.index] ? 1 : 0;
        case Subject::Kind::Pixel:
            return is_lit(machine.screen(), subject.item, subject.index) ? 1 : 0;
        case Subject::Kind::Variable:
            return iskra::value_of(variable_of(subject, debugger), subject.item, machine);
        default: return value_at(*place_of(subject, debugger), machine);
    }
}

bool can_set(const Subject& subject, const Debugger& debugger) {
    if (subject.kind == Subject::Kind::Variable) return place_of(subject, debugger).has_value();
    return subject.kind != Subject::Kind::Memory || subject.index < kFirstPort;
}

void set_value(const Subject& subject, Byte value, Debugger& debugger) {
    Cpu cpu = debugger.machine().cpu;
    switch (subject.kind) {
        case Subject::Kind::Variable:
            debugger.set_variable(subject.index, subject.item, value);
            return;
        case Subject::Kind::Memory: debugger.set_memory(to_byte(subject.index), value); return;
        case Subject::Kind::Pixel: {
            const int bit = 0x80 >> subject.item;
            const Byte row = debugger.machine().memory[row_of(subject)];
            debugger.set_memory(row_of(subject), to_byte(value != 0 ? row | bit : row & ~bit));
            return;
        }
        case Subject::Kind::Register: cpu.reg[subject.index] = value; break;
        case Subject::Kind::Pc: cpu.pc = value; break;
        case Subject::Kind::Sp: cpu.sp = value; break;
        case Subject::Kind::Flag: cpu.*kFlagBits[subject.index] = value != 0; break;
    }
    debugger.set_cpu(cpu);
}

bool can_trace(const Subject& subject, const Debugger&) {
    return subject.kind != Subject::Kind::Pc && subject.kind != Subject::Kind::Sp &&
           subject.kind != Subject::Kind::Flag;
}

void find_writer(const Subject& subject, Debugger& debugger) {
    if (subject.kind == Subject::Kind::Variable) {
        debugger.find_variable_writer(subject.index, subject.item);
    } else if (subject.kind == Subject::Kind::Pixel) {
        debugger.find_pixel_writer(subject.item, subject.index);
    } else {
        debugger.find_writer(*place_of(subject, debugger));
    }
}

std::optional<Watchpoint> watchpoint_for(const Subject& subject, const Debugger& debugger) {
    switch (subject.kind) {
        case Subject::Kind::Memory: return to_byte(subject.index);
        case Subject::Kind::Pixel: return row_of(subject);
        case Subject::Kind::Variable: {
            const Variable& variable = variable_of(subject, debugger);
            return VariableName{variable.name, variable.function};
        }
        default: return std::nullopt;
    }
}

}  // namespace iskra::workbench
