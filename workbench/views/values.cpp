#include "workbench/views/values.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "emulator/debug/value_text.hpp"
#include "workbench/state/state.hpp"
#include "workbench/state/subjects.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

constexpr int kMostItemRows = 2000;  // Of all the tables together.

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

// "R2 - 240" or "R2 + 16", whichever is true now without wrapping.
std::string holder_text(const Value::Holder& holder, const Machine& machine) {
    std::string name = iskra::name_of(holder.place);
    if (holder.bias == 0) return name;
    if (value_at(holder.place, machine) + holder.bias <= 0xFF) {
        return fmt::format("{} + {}", name, holder.bias);
    }
    return fmt::format("{} - {}", name, 0x100 - holder.bias);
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

/// Makes the rows of the chosen call's variables.
class RowMaker {
public:
    explicit RowMaker(const State& state)
        : state_(state),
          debugger_(state.debugger()),
          debug_(debugger_.program().debug),
          depth_(state.chosen_frame().depth),
          absence_(state.word(is_as_written(debug_) ? say("no value") : say("optimised out"))) {}

    [[nodiscard]] VariableRow whole_row(const VariableValue& variable) const {
        const int item = is_table(variable.value.kind()) ? kWholeVariable : 0;
        const std::optional<Value> before = value_before(variable);
        return row_for(variable, item, {"", variable.value}, before ? &*before : nullptr);
    }

    [[nodiscard]] std::vector<VariableRow> item_rows(const VariableValue& table, int most) const {
        const std::optional<Value> before = value_before(table);
        const std::vector<Part> parts_before =
            before ? parts_of(*before, most) : std::vector<Part>();
        std::vector<VariableRow> rows;
        for (const Part& part : parts_of(table.value, most)) {
            const int item = length_of(rows);
            const bool was_there = item < length_of(parts_before);
            rows.push_back(
                row_for(table, item, part, was_there ? &parts_before[item].value : nullptr));
        }
        return rows;
    }

private:
    [[nodiscard]] std::optional<Value> value_before(const VariableValue& variable) const {
        const std::optional<Storage> storage =
            debugger_.storage_before(variable.function.empty() ? 0 : depth_);
        if (!storage) return std::nullopt;
        return Value(debug_.variables[variable.variable], *storage);
    }

    // A value that was only optimised out for a while may not have changed at all.
    [[nodiscard]] bool has_changed(const Value& value, const Value* before) const {
        if (before == nullptr) return false;
        const std::optional<std::string> text = to_text(value);
        const std::optional<std::string> old = to_text(*before);
        return text && text != old && (old || before->is_half_assigned() || is_as_written(debug_));
    }

    [[nodiscard]] VariableRow row_for(const VariableValue& variable, int item, const Part& part,
                                      const Value* before) const {
        const std::optional<std::string> text =
            part.value.is_half_assigned() ? "…" : state_.text_of(part.value);
        const bool is_worked_out = part.value.is_constant() && !is_as_written(debug_);
        return {.subject = {Subject::Kind::Variable, variable.variable, item},
                .name = variable.name + part.subscripts,
                .text = text.value_or(""),
                .absence = text ? "" : absence_,
                .place = is_worked_out ? state_.word(say_in("place", "constant"))
                                       : place_text(part.value, state_),
                .is_local = !variable.function.empty(),
                .has_changed = has_changed(part.value, before),
                .is_watched = !state_.stops.watchpoints.empty() &&
                              state_.stops.is_watched(
                                  debugger_.name_to_watch({variable.variable, item, depth_}))};
    }

    const State& state_;
    const SourceDebugger& debugger_;
    const DebugInfo& debug_;
    int depth_;
    std::string absence_;
};

}  // namespace

VariablesView variables_view(const Session& session) {
    const State& state = session.state();
    const std::vector<VariableValue> variables = state.debugger().variables(state.chosen_call);
    const RowMaker maker(state);
    VariablesView view{.function = state.chosen_frame().function,
                       .result = state.word(state.result())};
    for (const VariableValue& variable : variables) view.rows.push_back(maker.whole_row(variable));

    int room = kMostItemRows;
    for (std::size_t i = 0; i < variables.size() && room > 0; ++i) {
        if (!is_table(variables[i].value.kind()) || view.rows[i].text.empty()) continue;
        for (VariableRow& row : maker.item_rows(variables[i], std::min(room, kMostListedParts))) {
            view.rows[i].has_changed |= row.has_changed;
            view.rows.push_back(std::move(row));
            --room;
        }
    }
    return view;
}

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
