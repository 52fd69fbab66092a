#include "workbench/state/subjects.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "emulator/debug/value_text.hpp"
#include "workbench/numbers.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

constexpr std::array kFlagNames{"Z", "C", "N"};
constexpr std::array kFlagBits{&Cpu::z, &Cpu::c, &Cpu::n};

const Variable& variable_of(const Subject& subject, const State& state) {
    return state.debugger().program().debug.variables[subject.index];
}

VariablePart chosen_part(const Subject& subject, const State& state) {
    const CallFrame frame = state.chosen_frame();
    const bool is_its_own = variable_of(subject, state).function == frame.function;
    return {subject.index, subject.item, is_its_own ? frame.depth : state.debugger().now().depth()};
}

Byte row_of(const Subject& pixel) {
    return to_byte(kScreen + pixel.index);
}

// Of a register or a byte.
Place place_of(const Subject& subject) {
    const Byte index = to_byte(subject.index);
    return subject.kind == Subject::Kind::Register ? register_place(index) : memory_place(index);
}

std::optional<Part> part_of(const Subject& subject, const State& state) {
    return state.debugger().part(chosen_part(subject, state));
}

// "R2 - 240" or "R2 + 16", whichever is true now without wrapping.
std::string holder_text(const Value::Holder& holder, const Machine& machine) {
    std::string name = iskra::name_of(holder.place);
    if (holder.bias == 0) return name;
    if (value_at(holder.place, machine) + holder.bias <= 0xFF) {
        return fmt::format("{} + {}", name, holder.bias);
    }
    return fmt::format("{} - {}", name, 0x100 - holder.bias);
}

void set_on_machine(const Subject& subject, Byte value, Debugger& debugger) {
    Cpu cpu = debugger.machine().cpu;
    switch (subject.kind) {
        case Subject::Kind::Register: cpu.reg[subject.index] = value; break;
        case Subject::Kind::Pc: cpu.pc = value; break;
        case Subject::Kind::Sp: cpu.sp = value; break;
        case Subject::Kind::Flag: cpu.*kFlagBits[subject.index] = value != 0; break;
        default: return debugger.set_memory(to_byte(subject.index), value);
    }
    debugger.set_cpu(cpu);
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

bool exists(const Subject& subject, const State& state) {
    using enum Subject::Kind;
    const auto is_below = [](int number, int end) { return number >= 0 && number < end; };
    if (state.is_interpreted() && subject.kind != Variable && subject.kind != Pixel) return false;
    switch (subject.kind) {
        case Register: return is_below(subject.index, kRegisterCount);
        case Flag: return is_below(subject.index, length_of(kFlagBits));
        case Memory: return is_below(subject.index, kMemorySize);
        case Pixel:
            return is_below(subject.index, kScreenSize) && is_below(subject.item, kScreenSize);
        case Variable:
            return is_below(subject.index, length_of(state.debugger().program().debug.variables)) &&
                   part_of(subject, state).has_value();
        default: return true;
    }
}

bool is_bit(const Subject& subject) {
    return subject.kind == Subject::Kind::Flag || subject.kind == Subject::Kind::Pixel;
}

std::string name_of(const Subject& subject, const State& state) {
    switch (subject.kind) {
        case Subject::Kind::Pc: return "PC";
        case Subject::Kind::Sp: return "SP";
        case Subject::Kind::Flag: return kFlagNames[subject.index];
        case Subject::Kind::Pixel: return fmt::format("pixel({}, {})", subject.item, subject.index);
        case Subject::Kind::Variable:
            return variable_of(subject, state).name + part_of(subject, state)->subscripts;
        default: return iskra::name_of(place_of(subject));
    }
}

Value variable_value(const Subject& subject, const State& state) {
    return part_of(subject, state)->value;
}

// The bytes that only refer to a text or a table are not where the user would look for it.
std::string place_text(const Value& value, const State& state) {
    if (!is_scalar(value.kind())) return {};
    const std::vector<Value::Holder> holders = value.holders();
    const bool is_plain =
        std::ranges::count(holders, 0, &Value::Holder::bias) == length_of(holders);
    std::string text;
    for (const Value::Holder& holder : holders) {
        if (!text.empty()) text += is_plain ? " " : ", ";
        text += holder_text(holder, state.player.machine()->machine());
    }
    return text;
}

Byte byte_value(const Subject& subject, const State& state) {
    if (subject.kind == Subject::Kind::Pixel) {
        return is_lit(state.debugger().now().screen(), subject.item, subject.index) ? 1 : 0;
    }
    const Machine& machine = state.player.machine()->machine();
    switch (subject.kind) {
        case Subject::Kind::Pc: return machine.cpu.pc;
        case Subject::Kind::Sp: return machine.cpu.sp;
        case Subject::Kind::Flag: return machine.cpu.*kFlagBits[subject.index] ? 1 : 0;
        default: return value_at(place_of(subject), machine);
    }
}

bool can_set(const Subject& subject, const State& state) {
    if (subject.kind == Subject::Kind::Variable) {
        return variable_value(subject, state).settable_range().has_value();
    }
    return subject.kind != Subject::Kind::Memory || subject.index < kFirstPort;
}

Message why_fixed(const Subject& subject, const State& state) {
    if (subject.kind != Subject::Kind::Variable || !variable_of(subject, state).is_folded)
        return {};
    return say(
        "{name} is a constant, which the compiler has put wherever it is used: change it in the "
        "source",
        variable_of(subject, state).name);
}

Result<int> parse_value(std::string_view typed, const Subject& subject, const State& state) {
    if (subject.kind != Subject::Kind::Variable) return parse_plain(typed);
    const Value value = variable_value(subject, state);
    Result<int> number = parse_scalar(trimmed(typed), value);
    if (!number || state.is_interpreted() || value.changed_to(*number)) return number;
    return Failure{say("the compiler left no room here for that value")};
}

Order order_to_set(const Subject& subject, int number, const State& state) {
    if (subject.kind == Subject::Kind::Variable) {
        return [part = chosen_part(subject, state), number](SourceDebugger& debugger) {
            debugger.set_variable(part, number);
        };
    }
    if (subject.kind == Subject::Kind::Pixel) {
        return [subject, number](SourceDebugger& debugger) {
            const int bit = 0x80 >> subject.item;
            const Byte row = debugger.now().screen()[subject.index];
            debugger.set_screen_row(subject.index, to_byte(number != 0 ? row | bit : row & ~bit));
        };
    }
    return on_machine(
        [=](Debugger& debugger) { set_on_machine(subject, to_byte(number), debugger); });
}

bool can_trace(const Subject& subject, const State& state) {
    if (subject.kind == Subject::Kind::Variable) {
        return !is_table(variable_value(subject, state).kind());
    }
    return subject.kind != Subject::Kind::Pc && subject.kind != Subject::Kind::Sp &&
           subject.kind != Subject::Kind::Flag;
}

Order order_to_trace(const Subject& subject, const State& state) {
    if (subject.kind == Subject::Kind::Variable) {
        return [part = chosen_part(subject, state)](SourceDebugger& debugger) {
            debugger.find_variable_writer(part);
        };
    }
    if (subject.kind == Subject::Kind::Pixel) {
        return [=](SourceDebugger& debugger) {
            debugger.find_pixel_writer(subject.item, subject.index);
        };
    }
    return on_machine([=](Debugger& debugger) { debugger.find_writer(place_of(subject)); });
}

std::optional<Watchpoint> watchpoint_for(const Subject& subject, const State& state) {
    switch (subject.kind) {
        case Subject::Kind::Memory: return to_byte(subject.index);
        case Subject::Kind::Pixel: return row_of(subject);
        case Subject::Kind::Variable:
            return state.debugger().name_to_watch(chosen_part(subject, state));
        default: return std::nullopt;
    }
}

}  // namespace iskra::workbench
