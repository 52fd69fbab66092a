#include "workbench/views/source.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "workbench/state/breakpoint_lines.hpp"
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
    const SourceDebugger& debugger = state.debugger();
    const Machine* machine = debugger.now().machine();
    const Placement* at_pc =
        machine != nullptr ? debugger.program().debug.placement_at(machine->cpu.pc) : nullptr;
    const bool is_here = at_pc != nullptr && at_pc->in_library && at_pc->origin.file == file;
    const SourceLine current = is_here ? at_pc->origin : state.current_line();
    return current.file == file ? current.line : 0;
}

// The compiler's count of bytes has the line's data too, and is there if the program does not fit.
std::map<SourceLine, MarginLine> costs_of(const State& state) {
    std::map<SourceLine, MarginLine> lines;
    const auto& counted = state.compilation().line_bytes;
    for (const auto& bytes : counted) lines[bytes.line].bytes = bytes.total();
    if (!state.has_program()) return lines;
    for (const auto& [origin, cycles, bytes] : state.debugger().profile()) {
        lines[origin].cycles = cycles;
        if (counted.empty()) lines[origin].bytes = bytes;
    }
    return lines;
}

Message describe_costs(const MarginLine& line, const State& state) {
    const int bytes = line.bytes;
    const Grouped cycles{line.cycles};
    if (!state.has_program()) return say("Bytes: {bytes}.", bytes);
    if (state.is_interpreted() && state.compilation().line_bytes.empty())
        return say("Steps so far: {cycles}.", cycles);
    if (state.is_interpreted())
        return say("Bytes: {bytes}. Steps so far: {cycles}.", bytes, cycles);
    return say("Bytes: {bytes}. Cycles so far: {cycles}.", bytes, cycles);
}

std::map<int, MarginLine> costs_in(int file, const State& state) {
    const auto figure_of = [is_bytes =
                                state.shown_measure() == Measure::Bytes](const MarginLine& line) {
        return is_bytes ? static_cast<std::uint64_t>(line.bytes) : line.cycles;
    };
    std::map<SourceLine, MarginLine> all = costs_of(state);
    std::erase_if(all, [](const auto& entry) { return entry.first.line == 0; });
    std::uint64_t most = 1;
    for (const auto& [origin, line] : all) most = std::max(most, figure_of(line));

    std::map<int, MarginLine> lines;
    for (auto& [origin, line] : all) {
        if (origin.file != file) continue;
        const std::uint64_t figure = figure_of(line);
        line.line = origin.line;
        line.has_code = true;
        line.label = figure > 0 ? abbreviated(figure) : "";
        line.heat = static_cast<double>(figure) / static_cast<double>(most);
        line.remark = state.word(describe_costs(line, state));
        lines[origin.line] = std::move(line);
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
    std::map<int, MarginLine> lines = costs_in(index, state);
    for (const LineBreakpoint& breakpoint : state.stops.lines) {
        if (breakpoint.file != file) continue;
        MarginLine& line = lines[breakpoint.line];
        line.line = breakpoint.line;
        line.has_breakpoint = true;
        const Message obstacle = why_no_stop(state, {index, breakpoint.line});
        line.is_hollow = !obstacle.empty();
        if (line.is_hollow) line.remark = state.word(obstacle);
        line.condition = shown_text(breakpoint.condition);
    }
    MarginView view{.current_line = current_line_in(index, state)};
    if (state.player.chosen_call() > 0 && state.chosen_frame().line.file == index) {
        view.chosen_line = state.chosen_frame().line.line;
    }
    for (auto& [number, line] : lines) view.lines.push_back(std::move(line));
    return view;
}

BreakpointView breakpoint_view(const Session& session, const std::string& file, int line) {
    const State& state = session.state();
    line = breakpoint_line(state, file, line);
    const LineBreakpoint* breakpoint = state.stops.at(file, line);
    return {line, breakpoint != nullptr ? breakpoint->condition : ""};
}

}  // namespace iskra::workbench
