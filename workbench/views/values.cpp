// What there is to say of one value. The rows of variables are made in variable_rows.cpp.
#include "workbench/views/values.hpp"

#include <algorithm>
#include <array>

#include "emulator/debug/value_text.hpp"
#include "workbench/state/state.hpp"
#include "workbench/state/subjects.hpp"

namespace iskra::workbench {
namespace {

constexpr std::array kFlagMeanings{phrase("The zero flag: the result was 0"),
                                   phrase("The carry flag: the result did not fit"),
                                   phrase("The negative flag: bit 7 of the result")};

Message remark_on_byte(int address, const Debugger& debugger) {
    const MemoryRole role = debugger.memory_roles()[address];
    switch (role.kind) {
        case MemoryRole::Kind::Code: return say("Code");
        case MemoryRole::Kind::Data: return say("Data");
        case MemoryRole::Kind::Variable:
            return say(
                "The variable {name}",
                debugger.program().debug.variables[role.variable].name +
                    debugger.part({role.variable, role.item, debugger.now().depth()})->subscripts);
        case MemoryRole::Kind::Stack:
            return role.is_return_address ? say("A return address") : say("On the stack");
        case MemoryRole::Kind::Screen: return say("Row {row} of the screen", address - kScreen);
        case MemoryRole::Kind::Port: return say("A port: it holds nothing");
        default: return say_in("byte", "Free");
    }
}

bool is_transformed(const Value& value) {
    return std::ranges::any_of(value.holders(), &Value::Holder::bias);
}

Message remark_on_variable(const Subject& subject, const State& state) {
    const std::string& function =
        state.debugger().program().debug.variables[subject.index].function;
    const Value value = variable_value(subject, state);
    const std::string place = place_text(value, state);
    if (is_transformed(value)) {
        return say("The optimiser keeps another number in its place; its value is {place}", place);
    }
    if (value.is_constant()) return say("A constant here: nothing holds it");
    if (Message why = why_fixed(subject, state); !why.empty()) return why;
    if (place.empty()) {
        return function.empty() ? say("Global") : say("Local to {function}", function);
    }
    return function.empty() ? say("Global, in {place}", place)
                            : say("Local to {function}, in {place}", function, place);
}

Message remark_on(const Subject& subject, const State& state) {
    switch (subject.kind) {
        case Subject::Kind::Pc: return say("The program counter");
        case Subject::Kind::Sp: return say("The stack pointer");
        case Subject::Kind::Flag: return kFlagMeanings[subject.index];
        case Subject::Kind::Memory: return remark_on_byte(subject.index, *state.player.machine());
        case Subject::Kind::Variable: return remark_on_variable(subject, state);
        default: return {};
    }
}

Message summary_of(const std::string& name, const Value& value, const DebugInfo& debug) {
    if (value.is_half_assigned()) return say("{name} is being assigned", name);
    const std::optional<std::string> text = to_text(value);
    if (!text) return explain_absence(name, debug);
    if (value.kind() == ValueKind::Number) {
        return verbatim(name + " = " + in_all_bases(*value.number(), value.shape().type));
    }
    if (value.kind() == ValueKind::Character) {
        return verbatim(name + " = " + *text + " = chr(" + std::to_string(*value.number()) + ")");
    }
    return verbatim(name + " = " + *text);
}

}  // namespace

SubjectView subject_view(const Session& session, const Subject& subject) {
    const State& state = session.state();
    if (!exists(subject, state)) return {};
    const std::optional<Watchpoint> watchpoint = watchpoint_for(subject, state);
    SubjectView view{.name = name_of(subject, state),
                     .remark = state.word(remark_on(subject, state)),
                     .is_bit = is_bit(subject),
                     .can_set = can_set(subject, state),
                     .can_trace = can_trace(subject, state),
                     .can_watch = watchpoint.has_value(),
                     .is_watched = watchpoint && state.stops.is_watched(*watchpoint)};
    if (subject.kind == Subject::Kind::Variable) {
        const Value value = variable_value(subject, state);
        view.value = to_text(value).value_or("");
        view.summary = state.word(summary_of(view.name, value, state.debugger().program().debug));
    } else {
        const Byte value = byte_value(subject, state);
        view.value = std::to_string(value);
        view.summary = view.name + " = " + (view.is_bit ? view.value : in_all_bases(value));
    }
    return view;
}

std::string variable_summary(const Session& session, std::string_view name,
                             std::string_view function) {
    const State& state = session.state();
    const SourceDebugger& debugger = state.debugger();
    const DebugInfo& debug = debugger.program().debug;
    const Variable* variable = find_variable(debug, name, function);
    if (!state.has_program() || variable == nullptr || variable->function != function) return {};

    CallFrame frame = state.chosen_frame();
    if (!function.empty() && frame.function != function) {
        const std::vector<CallFrame> frames = debugger.call_stack();
        const auto innermost = std::ranges::find(frames, function, &CallFrame::function);
        if (innermost == frames.end()) return {};
        frame = *innermost;
    }
    const Value value(*variable, debugger.now().storage(frame.depth));
    return state.word(summary_of(variable->name, value, debug));
}

}  // namespace iskra::workbench
