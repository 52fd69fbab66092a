// Views as JSON.
#include "workbench/json.hpp"
#include "workbench/json/help.hpp"
#include "workbench/json/values.hpp"
#include "workbench/text/characters.hpp"
#include "workbench/views/banner.hpp"
#include "workbench/views/disassembly.hpp"
#include "workbench/views/grade.hpp"
#include "workbench/views/image.hpp"
#include "workbench/views/levels.hpp"
#include "workbench/views/lists.hpp"
#include "workbench/views/machine.hpp"
#include "workbench/views/output.hpp"
#include "workbench/views/source.hpp"
#include "workbench/views/value_stack.hpp"
#include "workbench/views/values.hpp"

namespace iskra::workbench {
namespace json {

ISKRA_JSON_MEMBERS(RunView, build, is_building, has_program, is_stale, has_levels, options,
                   is_level_chosen, is_as_written, can_interpret, is_interpreted, margin, status,
                   state, mood, is_running, needs_input, reads_keys, plays, can_go_on, can_go_back,
                   is_easy_to_follow, line, pc, ir_row, cycle, last_cycle, position, speed, stops,
                   notice);
ISKRA_JSON_MEMBERS(BannerView, text, button);
ISKRA_JSON_MEMBERS(ValueStackView, values, count, next);
ISKRA_JSON_MEMBERS(ProgramFile, source, has_own_code);
ISKRA_JSON_MEMBERS(ProgramView, files, note);
ISKRA_JSON_MEMBERS(Span, file, line, offset, length);
ISKRA_JSON_MEMBERS(Problem, severity, span, message, heading, detail);
ISKRA_JSON_MEMBERS(MarginLine, line, has_code, bytes, cycles, label, heat, has_breakpoint,
                   is_hollow, condition, remark);
ISKRA_JSON_MEMBERS(MarginView, current_line, chosen_line, lines);
ISKRA_JSON_MEMBERS(BreakpointView, line, condition);
ISKRA_JSON_MEMBERS(TabView, tab, name, description, why_empty);
ISKRA_JSON_MEMBERS(ognivo::Graph::Node, function, title, lines);
ISKRA_JSON_MEMBERS(ognivo::Graph::Edge, from, to, label);
ISKRA_JSON_MEMBERS(ognivo::Graph, nodes, edges);
ISKRA_JSON_MEMBERS(LineInStage, name, flows, lines);
ISKRA_JSON_MEMBERS(DisassemblyRow, address, bytes, code, is_instruction, is_at_pc, has_breakpoint);
ISKRA_JSON_MEMBERS(FieldView, bits, name, meaning);
ISKRA_JSON_MEMBERS(InstructionView, summary, fields, effect);
ISKRA_JSON_MEMBERS(ScreenView, rows, held_keys);
ISKRA_JSON_MEMBERS(RegisterRow, subject, name, value, text, has_changed);
ISKRA_JSON_MEMBERS(RegistersView, registers, flags);
ISKRA_JSON_MEMBERS(MemoryCell, value, role, origin, is_at_pc, has_changed, is_watched);
ISKRA_JSON_MEMBERS(MemoryView, cells, size, fits, size_text);
ISKRA_JSON_MEMBERS(StackRow, address, text, is_return_address, has_changed);
ISKRA_JSON_MEMBERS(OutputRow, printed, read);
ISKRA_JSON_MEMBERS(OutputView, rows, size, input_count);
ISKRA_JSON_MEMBERS(VariableRow, subject, name, text, absence, place, is_local, has_changed,
                   is_watched);
ISKRA_JSON_MEMBERS(VariablesView, function, result, rows);
ISKRA_JSON_MEMBERS(SubjectView, name, value, summary, remark, is_bit, can_set, can_trace, can_watch,
                   is_watched);
ISKRA_JSON_MEMBERS(CallRow, name, place, line, is_chosen);
ISKRA_JSON_MEMBERS(StopRow, text, line);
ISKRA_JSON_MEMBERS(StopsView, rows, breakpoints);
ISKRA_JSON_MEMBERS(LevelRow, name, is_chosen, is_switch, is_on, bytes, fits, cycles, cycles_text,
                   remark, on_click);
ISKRA_JSON_MEMBERS(ImageView, bytes, debug_file, size, level, error);
ISKRA_JSON_MEMBERS(CheckRow, name, passed, failure);
ISKRA_JSON_MEMBERS(GradeView, verdict, error, checks, score);

Json written(const SourceFile& source) {
    return {{"name", source.name()}, {"text", shown_text(source.text())}};
}

// Other languages do not count a string in bytes, so each span carries its own text.
Json written(const ognivo::StageLine& line) {
    Json spans = Json::array();
    int start = 0;
    for (const auto [end, ink] : line.spans) {
        spans.push_back({{"text", line.text.substr(start, end - start)}, {"ink", written(ink)}});
        start = end;
    }
    return {{"spans", spans}, {"origin", written(line.origin)}, {"removed", line.removed}};
}

namespace {

Json view_of(const Session& session, const Json& request) {
    const auto name = parameter<std::string>(request, "view");
    if (name == "run") return written(run_view(session));
    if (name == "banner") return written(banner_view(session));
    if (name == "program") return written(program_view(session));
    if (name == "problems") return written(problems_view(session));
    if (name == "tabs") return written(tabs_view(session));
    if (name == "graph") return written(graph_view(session));
    if (name == "disassembly") return written(disassembly_view(session));
    if (name == "screen") return written(screen_view(session));
    if (name == "registers") return written(registers_view(session));
    if (name == "value_stack") return written(value_stack_view(session));
    if (name == "memory") return written(memory_view(session));
    if (name == "stack") return written(stack_view(session));
    if (name == "input") return written(input_view(session));
    if (name == "variables") return written(variables_view(session));
    if (name == "calls") return written(calls_view(session));
    if (name == "stops") return written(stops_view(session));
    if (name == "levels") return written(levels_view(session));
    if (name == "levels_note") return written(levels_note(session));
    if (name == "image") return written(image_view(session));
    if (name == "grade") return written(grade_view(session));

    const auto file = [&] { return parameter<std::string>(request, "file"); };
    if (name == "margin") return written(margin_view(session, file()));
    if (name == "breakpoint") {
        return written(breakpoint_view(session, file(), parameter<int>(request, "line")));
    }
    if (name == "stage") return written(stage_view(session, parameter<StageTab>(request, "tab")));
    if (name == "one_line") {
        return written(one_line_view(session, parameter<SourceLine>(request, "line")));
    }
    if (name == "instruction") {
        return written(instruction_view(session, parameter<Byte>(request, "address")));
    }
    if (name == "output") return written(output_view(session, parameter<int>(request, "columns")));
    if (name == "subject") {
        return written(subject_view(session, parameter<Subject>(request, "subject")));
    }
    if (std::optional<Json> view = help_view_of(session, name, request)) return *view;
    throw Malformed("no such view: " + name);
}

}  // namespace
}  // namespace json

std::string view_json(const Session& session, std::string_view request) {
    return json::answer(request, [&](const json::Json& parsed) {
        return json::Json{{"view", json::view_of(session, parsed)}};
    });
}

}  // namespace iskra::workbench
