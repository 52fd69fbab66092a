#include "workbench/views/values.hpp"

#include <algorithm>
#include <array>

#include "emulator/debug/value_text.hpp"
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

// The bytes that only refer to a text or a table are not where the user would look for it.
std::string place_text(const Value& value) {
    if (!is_scalar(value.kind())) return {};
    std::string text;
    for (const Value::Holder& holder : value.holders()) {
        text += (text.empty() ? "" : " ") + iskra::name_of(holder.place);
    }
    return text;
}

Message remark_on_variable(const Subject& subject, const Debugger& debugger) {
    const std::string& function = debugger.program().debug.variables[subject.index].function;
    const std::string place = place_text(variable_value(subject, debugger));
    if (place.empty()) {
        return function.empty() ? say("Global") : say("Local to {function}", function);
    }
    return function.empty() ? say("Global, in {place}", place)
                            : say("Local to {function}, in {place}", function, place);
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

bool has_changed(const Value& value, const Changes& changes) {
    return std::ranges::any_of(value.holders(), [&](const Value::Holder& holder) {
        const auto [kind, index] = holder.place;
        return kind == Place::Kind::Register ? changes.registers[index] : changes.memory[index];
    });
}

VariableRow row_for(const VariableValue& variable, int item, const Part& part,
                    const Changes& changes, const State& state) {
    const Subject subject{Subject::Kind::Variable, variable.variable, item};
    const auto in_chosen_base = [&](int number, NumberType type) {
        return format_number(number, state.base, type);
    };
    const char* const absence = part.value.is_half_assigned() ? "…" : "";
    return {.subject = subject,
            .name = variable.name + part.subscripts,
            .text = to_text(part.value, in_chosen_base).value_or(absence),
            .place = place_text(part.value),
            .is_local = !variable.function.empty(),
            .has_changed = has_changed(part.value, changes),
            .is_watched = state.stops.is_watched(*watchpoint_for(subject, state.debugger()))};
}

// `whole` is the index of the table's own row.
void add_item_rows(std::vector<VariableRow>& rows, std::size_t whole, const VariableValue& table,
                   const Changes& changes, const State& state) {
    int item = 0;
    for (const Part& part : parts_of(table.value)) {
        rows.push_back(row_for(table, item++, part, changes, state));
        rows[whole].has_changed |= rows.back().has_changed;
    }
}

Message summary_of(const std::string& name, const Value& value) {
    if (value.is_half_assigned()) return say("{name} is being assigned", name);
    const std::optional<std::string> text = to_text(value);
    if (!text) return say("{name} is optimised out", name);
    if (value.kind() == ValueKind::Number) {
        return verbatim(name + " = " + in_all_bases(*value.number(), value.shape().type));
    }
    if (value.kind() == ValueKind::Character) {
        return verbatim(name + " = " + *text + " = chr(" + std::to_string(*value.number()) + ")");
    }
    return verbatim(name + " = " + *text);
}

}  // namespace

VariablesView variables_view(const Session& session) {
    const State& state = session.state();
    const std::vector<VariableValue> variables = state.debugger().variables();
    const Changes changes = state.debugger().changes();
    VariablesView view{.function = state.debugger().call_stack().front().function};
    for (const VariableValue& variable : variables) {
        const int item = is_table(variable.value.kind()) ? kWholeVariable : 0;
        view.rows.push_back(row_for(variable, item, {"", variable.value}, changes, state));
    }
    int opened = 0;
    for (std::size_t i = 0; i < variables.size() && opened < kMostOpenedTables; ++i) {
        if (!is_table(variables[i].value.kind()) || view.rows[i].text.empty()) continue;
        add_item_rows(view.rows, i, variables[i], changes, state);
        ++opened;
    }
    return view;
}

SubjectView subject_view(const Session& session, const Subject& subject) {
    const State& state = session.state();
    const Debugger& debugger = state.debugger();
    if (!exists(subject, debugger)) return {};
    const std::optional<Watchpoint> watchpoint = watchpoint_for(subject, debugger);
    SubjectView view{.name = name_of(subject, debugger),
                     .remark = state.word(remark_on(subject, debugger)),
                     .is_bit = is_bit(subject),
                     .can_set = can_set(subject, debugger),
                     .can_trace = can_trace(subject, debugger),
                     .can_watch = watchpoint.has_value(),
                     .is_watched = watchpoint && state.stops.is_watched(*watchpoint)};
    if (subject.kind == Subject::Kind::Variable) {
        const Value value = variable_value(subject, debugger);
        view.value = to_text(value).value_or("");
        view.summary = state.word(summary_of(view.name, value));
    } else {
        const Byte value = byte_value(subject, debugger);
        view.value = std::to_string(value);
        view.summary = view.name + " = " + (view.is_bit ? view.value : in_all_bases(value));
    }
    return view;
}

std::string variable_summary(const Session& session, std::string_view name,
                             std::string_view function) {
    if (!session.state().has_program()) return {};
    for (const VariableValue& variable : session.state().debugger().variables()) {
        if (variable.name != name || variable.function != function) continue;
        return subject_view(session, {Subject::Kind::Variable, variable.variable, kWholeVariable})
            .summary;
    }
    return {};
}

}  // namespace iskra::workbench
