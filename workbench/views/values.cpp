#include "workbench/views/values.hpp"

#include <algorithm>
#include <array>

#include "workbench/state/state.hpp"
#include "workbench/state/subjects.hpp"
#include "workbench/text/characters.hpp"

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
            return say("The variable {name}",
                       name_of({Subject::Kind::Variable, role.variable, role.item}, debugger));
        case MemoryRole::Kind::Stack:
            return role.is_return_address ? say("A return address") : say("On the stack");
        case MemoryRole::Kind::Screen: return say("Row {row} of the screen", address - kScreen);
        case MemoryRole::Kind::Port: return say("A port: it holds nothing");
        default: return say_in("byte", "Free");
    }
}

Message remark_on_variable(const Subject& subject, const Debugger& debugger) {
    const std::string& function = debugger.program().debug.variables[subject.index].function;
    const std::optional<Place> place = place_of(subject, debugger);
    if (!place) return function.empty() ? say("Global") : say("Local to {function}", function);
    return function.empty()
               ? say("Global, in {place}", iskra::name_of(*place))
               : say("Local to {function}, in {place}", function, iskra::name_of(*place));
}

Message remark_on(const Subject& subject, const Debugger& debugger) {
    switch (subject.kind) {
        case Subject::Kind::Pc: return say("The program counter");
        case Subject::Kind::Sp: return say("The stack pointer");
        case Subject::Kind::Flag: return kFlagMeanings[subject.index];
        case Subject::Kind::Memory: return remark_on_byte(subject.index, debugger);
        case Subject::Kind::Variable: return remark_on_variable(subject, debugger);
        default: return {};
    }
}

VariableRow row_for(const VariableValue& variable, int item, const Changes& changes,
                    const State& state) {
    const Debugger& debugger = state.debugger();
    const Subject subject{Subject::Kind::Variable, variable.variable, item};
    const std::optional<Place> place = place_of(subject, debugger);
    const bool is_register = place && place->kind == Place::Kind::Register;
    return {.subject = subject,
            .name = name_of(subject, debugger),
            .text = variable.values.empty() ? "" : format_byte(variable.values[item], state.base),
            .place = place ? iskra::name_of(*place) : "",
            .is_local = !variable.function.empty(),
            .has_changed = place && (is_register ? changes.registers[place->index]
                                                 : changes.memory[place->index]),
            .is_watched = state.stops.is_watched(*watchpoint_for(subject, debugger))};
}

}  // namespace

VariablesView variables_view(const Session& session) {
    const State& state = session.state();
    std::vector<VariableValue> variables = state.debugger().variables();
    std::ranges::stable_sort(variables, {}, &VariableValue::is_list);
    const Changes changes = state.debugger().changes();
    VariablesView view{.function = state.debugger().call_stack().front().function};
    for (const VariableValue& variable : variables) {
        for (int item = 0; item < std::max(1, length_of(variable.values)); ++item) {
            view.rows.push_back(row_for(variable, item, changes, state));
        }
    }
    return view;
}

SubjectView subject_view(const Session& session, const Subject& subject) {
    const State& state = session.state();
    const Debugger& debugger = state.debugger();
    if (!exists(subject, debugger)) return {};
    const std::string name = name_of(subject, debugger);
    const std::optional<Byte> value = value_of(subject, debugger);
    const std::optional<Watchpoint> watchpoint = watchpoint_for(subject, debugger);
    return {.name = name,
            .value = value ? std::to_string(*value) : "",
            .summary = !value            ? state.word(say("{name} is optimised out", name))
                       : is_bit(subject) ? name + " = " + std::to_string(*value)
                                         : name + " = " + in_all_bases(*value),
            .remark = state.word(remark_on(subject, debugger)),
            .is_bit = is_bit(subject),
            .can_set = can_set(subject, debugger),
            .can_trace = can_trace(subject, debugger),
            .can_watch = watchpoint.has_value(),
            .is_watched = watchpoint && state.stops.is_watched(*watchpoint)};
}

}  // namespace iskra::workbench
