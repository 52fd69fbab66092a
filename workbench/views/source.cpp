#include "workbench/views/source.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "workbench/state/state.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

Message with_place(const Message& message, const Span& span, const Sources& sources) {
    if (span.file == 0) {
        return span.line == 0 ? message : say("line {line}: {message}", span.line, message);
    }
    const std::string file = title_of(sources[span.file].name());
    if (span.line == 0) return joined(std::array{verbatim(file), message}, ": ");
    return say("{file}: line {line}: {message}", file, span.line, message);
}

Problem problem_of(const Diagnostic& diagnostic, const State& state) {
    const Sources& sources = state.compilation().sources;
    std::vector<Message> detail{diagnostic.hint};
    for (const Note& note : diagnostic.notes) {
        detail.push_back(with_place(note.message, note.span, sources));
    }
    return {.severity = diagnostic.severity,
            .span = diagnostic.span,
            .message = state.word(diagnostic.message),
            .heading = state.word(with_place(diagnostic.message, diagnostic.span, sources)),
            .detail = state.word(lines_of(detail))};
}

// In a runtime routine's own text, which stepping by lines passes through, that of PC.
int current_line_in(int file, const State& state) {
    const Debugger& debugger = state.debugger();
    const Placement* at_pc = debugger.program().debug.placement_at(debugger.machine().cpu.pc);
    const bool is_here = at_pc != nullptr && at_pc->in_library && at_pc->origin.file == file;
    const SourceLine current = is_here ? at_pc->origin : state.current_line();
    return current.file == file ? current.line : 0;
}

std::map<int, MarginLine> profile_of(int file, const State& state) {
    std::map<int, MarginLine> lines;
    if (!state.has_program()) return lines;
    const std::vector<LineProfile> profile = state.debugger().profile();
    std::uint64_t most = 1;
    for (const LineProfile& entry : profile) most = std::max(most, entry.cycles);
    for (const auto& [origin, cycles, bytes] : profile) {
        if (origin.file != file || origin.line == 0) continue;
        lines[origin.line] = {.line = origin.line,
                              .has_code = true,
                              .bytes = bytes,
                              .cycles = cycles,
                              .label = cycles > 0 ? abbreviated(cycles) : "",
                              .heat = static_cast<double>(cycles) / static_cast<double>(most),
                              .remark = state.word(say("Bytes: {bytes}. Cycles so far: {cycles}.",
                                                       bytes, Grouped{cycles}))};
    }
    return lines;
}

}  // namespace

ProgramView program_view(const Session& session) {
    const State& state = session.state();
    const ognivo::Compilation& compilation = state.compilation();
    ProgramView view{.note = as_sentence(state.word(compilation.note))};
    for (const SourceFile& source : compilation.sources) view.files.push_back({source});
    if (!compilation.program) return view;
    for (const Placement& placement : compilation.program->debug.placements) {
        if (placement.origin.file < length_of(view.files) && !placement.in_library) {
            view.files[placement.origin.file].has_own_code = true;
        }
    }
    return view;
}

std::vector<Problem> problems_view(const Session& session) {
    const State& state = session.state();
    std::vector<Problem> problems;
    if (const std::optional<Diagnostic> fault = state.debugger().fault(Audience::People);
        fault && state.has_program()) {
        problems.push_back(problem_of(*fault, state));
    }
    if (const std::optional<Diagnostic>& note = state.wrap_check.note()) {
        problems.push_back(problem_of(*note, state));
    }
    for (const Diagnostic& diagnostic : state.compilation().diagnostics.all()) {
        problems.push_back(problem_of(diagnostic, state));
    }
    std::ranges::stable_partition(
        problems, [](const Problem& problem) { return problem.severity != Severity::Warning; });
    return problems;
}

MarginView margin_view(const Session& session, const std::string& file) {
    const State& state = session.state();
    const int index = state.index_of(file);
    std::map<int, MarginLine> lines = profile_of(index, state);
    for (const LineBreakpoint& breakpoint : state.stops.lines) {
        if (breakpoint.file != file) continue;
        const SourceLine place{index, breakpoint.line};
        MarginLine& line = lines[breakpoint.line];
        line.line = breakpoint.line;
        line.has_breakpoint = true;
        line.is_hollow = state.debugger().line_with_code(place) != place;
        line.condition = shown_text(breakpoint.condition);
    }
    MarginView view{.current_line = current_line_in(index, state)};
    for (auto& [number, line] : lines) view.lines.push_back(std::move(line));
    return view;
}

BreakpointView breakpoint_view(const Session& session, const std::string& file, int line) {
    const State& state = session.state();
    line = state.breakpoint_line(file, line);
    const LineBreakpoint* breakpoint = state.stops.at(file, line);
    return {line, breakpoint != nullptr ? breakpoint->condition : ""};
}

}  // namespace iskra::workbench
