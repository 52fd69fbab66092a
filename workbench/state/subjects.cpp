#include "workbench/state/subjects.hpp"

#include <array>

#include <fmt/core.h>

#include "emulator/debug/value_text.hpp"
#include "workbench/numbers.hpp"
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

// Of a register or a byte.
Place place_of(const Subject& subject) {
    const Byte index = to_byte(subject.index);
    return subject.kind == Subject::Kind::Register ? register_place(index) : memory_place(index);
}

std::optional<Part> part_of(const Subject& subject, const Debugger& debugger) {
    return iskra::part_of(variable_of(subject, debugger), subject.item, debugger.machine());
}

Result<int> parse_plain(std::string_view typed) {
    const Result<Byte> byte = parse_byte(typed);
    if (!byte) return byte.failure();
    return *byte;
}

Result<int> parse_truth(std::string_view typed) {
    if (typed == "True" || typed == "1") return 1;
    if (typed == "False" || typed == "0") return 0;
    return Failure{say("write True or False")};
}

Result<int> parse_character(std::string_view typed, Value::Range range) {
    for (int code = range.low; code <= range.high; ++code) {
        const std::string in_double_quotes{'"', static_cast<char>(code), '"'};
        if (typed == character_text(to_byte(code)) || typed == in_double_quotes) return code;
    }
    return Failure{say("write one ASCII character in quotes, such as 'a'")};
}

Result<int> parse_declared(std::string_view typed, Value::Range range, NumberType type) {
    const std::optional<int> number = parse_number(typed);
    if (number && range.low <= *number && *number <= range.high) return *number;
    if (number && fits(*number, type)) {
        return Failure{
            say("the compiler left room here only for {low} to {high}", range.low, range.high)};
    }
    return Failure{say("write a number from {low} to {high}", range.low, range.high)};
}

Result<int> parse_scalar(std::string_view typed, const Value& value) {
    const Value::Range range = *value.settable_range();
    if (value.kind() == ValueKind::Truth) return parse_truth(typed);
    if (value.kind() == ValueKind::Character) return parse_character(typed, range);
    if (value.shape().type == NumberType::Byte) return parse_plain(typed);
    return parse_declared(typed, range, value.shape().type);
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
                   part_of(subject, debugger).has_value();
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
        case Subject::Kind::Variable:
            return variable_of(subject, debugger).name + part_of(subject, debugger)->subscripts;
        default: return iskra::name_of(place_of(subject));
    }
}

Value variable_value(const Subject& subject, const Debugger& debugger) {
    return part_of(subject, debugger)->value;
}

Byte byte_value(const Subject& subject, const Debugger& debugger) {
    const Machine& machine = debugger.machine();
    switch (subject.kind) {
        case Subject::Kind::Pc: return machine.cpu.pc;
        case Subject::Kind::Sp: return machine.cpu.sp;
        case Subject::Kind::Flag: return machine.cpu.*kFlagBits[subject.index] ? 1 : 0;
        case Subject::Kind::Pixel:
            return is_lit(machine.screen(), subject.item, subject.index) ? 1 : 0;
        default: return value_at(place_of(subject), machine);
    }
}

bool can_set(const Subject& subject, const Debugger& debugger) {
    if (subject.kind == Subject::Kind::Variable) {
        return variable_value(subject, debugger).settable_range().has_value();
    }
    return subject.kind != Subject::Kind::Memory || subject.index < kFirstPort;
}

Result<int> parse_value(std::string_view typed, const Subject& subject, const Debugger& debugger) {
    if (subject.kind != Subject::Kind::Variable) return parse_plain(typed);
    const Value value = variable_value(subject, debugger);
    Result<int> number = parse_scalar(trimmed(typed), value);
    if (!number || value.changed_to(*number)) return number;
    return Failure{say("the compiler left no room here for that value")};
}

void set_value(const Subject& subject, int number, Debugger& debugger) {
    const Byte value = to_byte(number);
    Cpu cpu = debugger.machine().cpu;
    switch (subject.kind) {
        case Subject::Kind::Variable:
            debugger.set_variable(subject.index, subject.item, number);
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

bool can_trace(const Subject& subject, const Debugger& debugger) {
    if (subject.kind == Subject::Kind::Variable) {
        return !is_table(variable_value(subject, debugger).kind());
    }
    return subject.kind != Subject::Kind::Pc && subject.kind != Subject::Kind::Sp &&
           subject.kind != Subject::Kind::Flag;
}

void find_writer(const Subject& subject, Debugger& debugger) {
    if (subject.kind == Subject::Kind::Variable) {
        debugger.find_variable_writer(subject.index, subject.item);
    } else if (subject.kind == Subject::Kind::Pixel) {
        debugger.find_pixel_writer(subject.item, subject.index);
    } else {
        debugger.find_writer(place_of(subject));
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
