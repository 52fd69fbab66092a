#include "workbench/state/breakpoint_lines.hpp"

namespace iskra::workbench {
namespace {

bool is_in_ognivo(const State& state, SourceLine line) {
    return line.file == 0 && is_ognivo(state.compilation().sources);
}

}  // namespace

int breakpoint_line(const State& state, const std::string& file, int line) {
    const SourceLine asked{state.index_of(file), line};
    const bool is_set = state.stops.at(file, line) != nullptr;
    if (is_set || !state.is_current() || asked.file < 0) return line;
    if (is_in_ognivo(state, asked)) return state.builder.latest().statements.anchor_of(line);
    const int anchor = anchor_in_assembly(state.compilation().sources[asked.file], line);
    return state.debugger().has_code({asked.file, anchor}) ? anchor : line;
}

Message why_no_stop(const State& state, SourceLine line) {
    using enum StatementLines::Role;
    if (!state.has_program()) return {};
    const bool is_ognivo = is_in_ognivo(state, line);
    const StatementLines::Role role = state.builder.latest().statements.role_of(line.line);
    if (state.debugger().has_code(line) && !(is_ognivo && role == Uncalled)) return {};

    if (!is_ognivo) {
        return state.is_interpreted() ? say("The interpreter runs no assembly.")
                                      : say("No instruction starts on this line.");
    }
    if (role == NoStatement) return say("There is no statement on this line.");
    if (role == Uncalled) return say("Nothing calls this function, so it never runs.");
    if (role == Inert) return say("This line has nothing to do while the program runs.");
    if (is_as_written(state.debugger().program().debug)) {
        return say("The compiler found that this line never runs, or needs no instruction.");
    }
    return say(
        "The optimiser merged this line into others, or dropped it. Step as written to stop here.");
}

}  // namespace iskra::workbench
