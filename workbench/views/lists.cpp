#include "workbench/views/lists.hpp"

#include <fmt/core.h>

#include "workbench/state/state.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

Message name_of_call(const CallFrame& frame, bool is_outermost) {
    if (frame.function.empty()) return is_outermost ? say("top level") : say_in("call", "routine");
    return frame.is_inlined ? say("{function} (inlined)", frame.function)
                            : verbatim(frame.function);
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
    std::vector<CallRow> rows;
    rows.reserve(frames.size());
    for (const CallFrame& frame : frames) {
        rows.push_back({state.word(name_of_call(frame, &frame == &frames.back())),
                        frame.line.line > 0 ? state.word(say("line {line}", frame.line.line))
                                            : fmt::format("0x{:02X}", frame.address),
                        frame.line});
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
    for (const Byte address : state.stops.addresses) {
        view.rows.push_back({state.word(say("address 0x{address:02X}", address))});
    }
    for (const Watchpoint& watched : state.stops.watchpoints) {
        const auto* variable = std::get_if<VariableName>(&watched);
        const std::string name = variable != nullptr
                                     ? variable->name
                                     : iskra::name_of(memory_place(std::get<Byte>(watched)));
        view.rows.push_back({state.word(say("{name} changes", name))});
    }
    return view;
}

}  // namespace iskra::workbench
