#include "workbench/views/lists.hpp"

#include <map>

#include <fmt/core.h>

#include "common/text.hpp"
#include "workbench/state/state.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

constexpr std::size_t kLongestArgument = 24;  // In characters.

/// Writes calls with their arguments. A recursion has many calls of one function.
class CallWriter {
public:
    explicit CallWriter(const State& state) : state_(state) {}

    Message name_of(const CallFrame& frame, bool is_outermost) {
        if (frame.function.empty())
            return is_outermost ? say("top level") : say_in("call", "routine");
        const std::string function = frame.function + arguments_of(frame);
        return frame.is_inlined ? say("{function} (inlined)", function) : verbatim(function);
    }

private:
    struct Parameter {
        std::string name;
        const Variable* variable;  // Null if it is not listed.
    };

    // Nothing for a routine in assembly.
    const std::optional<std::vector<Parameter>>& parameters_of(const std::string& function) {
        const auto [known, is_new] = parameters_.try_emplace(function);
        const DebugInfo& debug = state_.debugger().program().debug;
        const FunctionInfo* info = is_new ? find_function(debug, function) : nullptr;
        if (info == nullptr) return known->second;
        known->second.emplace();
        for (const std::string& name : info->parameters) {
            const Variable* variable = find_variable(debug, name, function);
            const bool is_own = variable != nullptr && variable->function == function;
            known->second->push_back({name, is_own ? variable : nullptr});
        }
        return known->second;
    }

    std::string arguments_of(const CallFrame& frame) {
        const std::optional<std::vector<Parameter>>& parameters = parameters_of(frame.function);
        if (!parameters) return {};
        const Storage storage = state_.debugger().now().storage(frame.depth);
        std::string text;
        for (const auto& [name, variable] : *parameters) {
            const std::optional<std::string> value =
                variable != nullptr ? state_.text_of(Value(*variable, storage)) : std::nullopt;
            std::u32string shown = to_code_points(value.value_or("?"));
            if (shown.size() > kLongestArgument)
                shown.replace(kLongestArgument - 1, shown.npos, U"…");
            text += fmt::format("{}{}={}", text.empty() ? "" : ", ", name, to_utf8(shown));
        }
        return '(' + text + ')';
    }

    const State& state_;
    std::map<std::string, std::optional<std::vector<Parameter>>> parameters_;
};

Message text_of_watchpoint(const Watchpoint& watched) {
    const auto* variable = std::get_if<VariableName>(&watched);
    if (variable == nullptr) {
        const std::string name = iskra::name_of(memory_place(std::get<Byte>(watched)));
        return say("{name} changes", name);
    }
    const auto& [name, function, call] = *variable;
    if (call == 0) return say("{name} changes", name);
    return say("{name} changes in call {call} of {function}", name, call, function);
}

Message text_of_breakpoint(const LineBreakpoint& breakpoint, bool is_in_main_file) {
    Message place =
        is_in_main_file
            ? say("line {line}", breakpoint.line)
            : verbatim(fmt::format("{} {}", title_of(breakpoint.file), breakpoint.line));
    if (breakpoint.condition.empty()) return place;
    return say("{place} if {condition}", place, breakpoint.condition);
}

}  // namespace

std::vector<CallRow> calls_view(const Session& session) {
    const State& state = session.state();
    const std::vector<CallFrame> frames = state.debugger().call_stack();
    CallWriter writer(state);
    std::vector<CallRow> rows;
    rows.reserve(frames.size());
    for (const CallFrame& frame : frames) {
        rows.push_back({state.word(writer.name_of(frame, &frame == &frames.back())),
                        frame.line.line > 0 ? state.word(say("line {line}", frame.line.line))
                                            : fmt::format("0x{:02X}", frame.address),
                        frame.line, length_of(rows) == state.player.chosen_call()});
    }
    return rows;
}

StopsView stops_view(const Session& session) {
    const State& state = session.state();
    StopsView view{.breakpoints = state.stops.lines};
    for (const LineBreakpoint& breakpoint : state.stops.lines) {
        const int file = state.index_of(breakpoint.file);
        view.rows.push_back({state.word(text_of_breakpoint(breakpoint, file == 0)),
                             file < 0 ? SourceLine{} : SourceLine{file, breakpoint.line}});
    }
    const auto add_row = [&](const Message& stop, bool needs_machine) {
        const bool is_idle = needs_machine && state.is_interpreted();
        view.rows.push_back(
            {state.word(is_idle ? say("{stop} (only on the machine)", stop) : stop)});
    };
    for (const Byte address : state.stops.addresses) {
        add_row(say("address 0x{address:02X}", address), true);
    }
    for (const Watchpoint& watched : state.stops.watchpoints) {
        const Byte* address = std::get_if<Byte>(&watched);
        add_row(text_of_watchpoint(watched),
                address != nullptr && (*address < kScreen || *address >= kFirstPort));
    }
    return view;
}

}  // namespace iskra::workbench
