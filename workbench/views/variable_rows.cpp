// The rows of the chosen call's variables.
#include <algorithm>
#include <utility>

#include "emulator/debug/value_text.hpp"
#include "workbench/state/state.hpp"
#include "workbench/state/subjects.hpp"
#include "workbench/text/characters.hpp"
#include "workbench/views/values.hpp"

namespace iskra::workbench {
namespace {

constexpr int kMostItemRows = 2000;  // Of all the tables together.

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
    const std::vector<VariableValue> variables =
        state.debugger().variables(state.player.chosen_call());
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

}  // namespace iskra::workbench
