#include "tests/differential/harness/compare.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "common/trap_cause.hpp"
#include "emulator/run.hpp"
#include "ognivo/compiler.hpp"
#include "ognivo/ir/calls.hpp"
#include "ognivo/ir/interpreter.hpp"
#include "ognivo/narrow/narrow.hpp"
#include "ognivo/wraps/note.hpp"
#include "tests/differential/harness/claims.hpp"

namespace iskra::differential {
namespace {

// No IR instruction takes nearly so long, so a machine that is still running is lost.
constexpr std::uint64_t kCyclesPerStep = 2000;

// Without recursion, no sample needs as much stack as this.
constexpr int kAmpleStack = 48;

std::string describe(const Screen& screen) {
    std::string text;
    for (const Byte row : screen) text += fmt::format("{:02X}", row);
    return text;
}

std::string describe_event(const std::vector<PortEvent>& events, std::size_t index) {
    if (index >= events.size()) return "nothing";
    const PortEvent& event = events[index];
    const auto port = std::ranges::find(kNamedAddresses, event.port, &NamedAddress::address);
    return fmt::format(
        "{} {} {}{}", port->name, event.kind == PortEvent::Kind::Read ? "gives" : "gets",
        event.value,
        event.port == port::kFrame ? " with the screen " + describe(event.screen) : "");
}

std::string describe_trap(Status status, std::string_view cause, int line) {
    return status == Status::Trap ? fmt::format("{} on line {}", cause, line) : "";
}

bool has_recursion(const ognivo::ir::Program& program) {
    const ognivo::CallGraph graph = ognivo::ir::call_graph_of(program);
    return std::ranges::any_of(graph.reachable_callees_first(),
                               [&](int function) { return graph.is_recursive(function); });
}

// Being cut short excuses the rest of a run, so there has to be a reason for it.
std::string check_excuse(const Behaviour& run, const Behaviour& interpreted,
                         const ognivo::Compilation& built) {
    if (interpreted.is_undefined_after) return {};
    if (run.status == Status::CycleLimit && !interpreted.is_cut_short())
        return "the machine does not stop";
    if (run.status == Status::StackOverflow && built.size + kAmpleStack <= kRamSize &&
        !has_recursion(*ognivo::stack_ir(built))) {
        return "the stack overflows without recursion";
    }
    return {};
}

// The assembler trusts compiled code, but not the same text in a file: it must see for itself that
// no path runs into data.
std::string check_emitted(const ognivo::Compilation& built) {
    std::string text;
    for (const ognivo::StageLine& line : ognivo::view(built, ognivo::Stage::Asm)) {
        if (!line.removed) text.append(line.text).append("\n");
    }
    const ognivo::Compilation again = ognivo::compile({SourceFile("out.asm", text)}, {});
    if (!again.program) return render(again.diagnostics, again.sources);
    return again.program->image == built.program->image ? "" : "--emit asm gives another image";
}

Noted ask_for_note(const ognivo::Compilation& lowered, const RunSettings& settings) {
    const ognivo::wraps::Verdict verdict =
        ognivo::wraps::compare_with_python(*ognivo::stack_ir(lowered), {.settings = settings});
    return {verdict.note ? render(*verdict.note, lowered.sources) : "", verdict.ran_out_of_steps};
}

// The same run, as if it had printed every number through CHAR.
Behaviour spelt_out(Behaviour run) {
    for (const PortEvent& event : std::exchange(run.events, {})) {
        if (event.port != port::kOut && event.port != port::kDigits) {
            run.events.push_back(event);
            continue;
        }
        for (const char c : std::to_string(event.value) + (event.port == port::kOut ? "\n" : ""))
            run.events.push_back({event.kind, port::kChar, to_byte(c)});
    }
    return run;
}

// A run that is cut short may have printed less than the other.
std::string output_difference(const Behaviour& expected, const Behaviour& actual) {
    if ((actual.output.starts_with(expected.output) && expected.is_cut_short()) ||
        (expected.output.starts_with(actual.output) && actual.is_cut_short()) ||
        expected.output == actual.output) {
        return {};
    }
    return fmt::format("expected the output\n{}\nbut it is\n{}", expected.output, actual.output);
}

}  // namespace

Behaviour run_interpreted(const ognivo::ir::Program& program, RunSettings settings) {
    settings.record_events = true;
    ognivo::ir::Interpreted run = ognivo::ir::interpret(program, settings);
    return {run.status,
            describe_trap(run.status, run.trap_cause, run.line),
            std::move(run.output),
            run.screen,
            std::move(run.events),
            run.steps,
            run.status == Status::Trap && !run.trap_cause.starts_with(kAssertionFailed.english)};
}

Behaviour run_on_machine(const Program& program, RunSettings settings) {
    settings.record_events = true;
    RunResult run = run_image(program.image, settings);
    const Placement* place = program.debug.placement_at(run.machine.cpu.pc);
    return {
        run.status,
        place == nullptr ? "" : describe_trap(run.status, place->trap_cause, place->origin.line),
        std::move(run.output), run.screen, std::move(run.events)};
}

bool can_check_claims(const Sample& sample, const Behaviour& expected) {
    return sample.assembly.empty() && !expected.is_undefined_after;
}

std::optional<Level> level_named(std::string_view name) {
    using enum ognivo::Level;
    for (const Level& level :
         {Level{"O0", {.level = O0}}, Level{"fold", {.level = O0, .enabled = {.fold = true}}},
          Level{"peephole", {.level = O0, .enabled = {.peephole = true}}},
          Level{"registers", {.level = O0, .enabled = {.registers = true}}},
          Level{"O1", {.level = O1}}, Level{"O2", {.level = O2}}, Level{"Os", {.level = Os}}}) {
        if (level.name == name) return level;
    }
    return std::nullopt;
}

std::vector<Level> default_levels() {
    std::vector<Level> levels;
    for (const char* name : {"O0", "fold", "peephole", "registers", "O1", "O2", "Os"})
        levels.push_back(*level_named(name));
    return levels;
}

std::string exact_difference(const Behaviour& expected, const Behaviour& actual) {
    const auto [in_expected, in_actual] = std::ranges::mismatch(expected.events, actual.events);
    const bool expected_ends = in_expected == expected.events.end();
    const bool actual_ends = in_actual == actual.events.end();
    const bool is_excused =
        (expected_ends && expected.is_cut_short()) || (actual_ends && actual.is_cut_short());
    if (!is_excused && (!expected_ends || !actual_ends)) {
        const auto index = static_cast<std::size_t>(in_expected - expected.events.begin());
        return fmt::format("at port event {}: expected {}, but {}", index + 1,
                           describe_event(expected.events, index),
                           describe_event(actual.events, index));
    }
    if (std::string found = output_difference(expected, actual); is_excused || !found.empty())
        return found;
    if (expected.status != actual.status || expected.trap != actual.trap) {
        return fmt::format("expected to stop as {} {}, but stopped as {} {}",
                           name_of(expected.status), expected.trap, name_of(actual.status),
                           actual.trap);
    }
    if (expected.screen != actual.screen) {
        return fmt::format("expected the screen {}, but it is {}", describe(expected.screen),
                           describe(actual.screen));
    }
    return {};
}

std::string difference(const Behaviour& expected, const Behaviour& actual) {
    return exact_difference(spelt_out(expected), spelt_out(actual));
}

std::string difference_as_bytes(const Behaviour& whole, const Behaviour& bytes) {
    const bool is_lost = bytes.is_cut_short() && !whole.is_cut_short();
    const std::string found = is_lost ? "it does not stop" : difference(whole, bytes);
    return found.empty() ? "" : "as byte IR: " + found;
}

const Behaviour& Comparison::best_run() const {
    for (auto run = on_machine.rbegin(); run != on_machine.rend(); ++run) {
        if (*run && !(*run)->is_cut_short()) return **run;
    }
    return interpreted;
}

Comparison compare_levels(const Sample& sample, std::span<const Level> levels) {
    const Sources sources{SourceFile("sample.py", sample.without_assembly())};
    const ognivo::Compilation lowered = ognivo::compile(sources, {}, ognivo::Stage::Ir);
    if (lowered.diagnostics.has_errors())
        return {.difference = render(lowered.diagnostics, sources)};

    const ognivo::ir::Program& whole = *ognivo::stack_ir(lowered);
    RunSettings settings = sample.settings;
    const Behaviour unsplit = run_interpreted(whole, settings);
    Comparison comparison{.noted = ask_for_note(lowered, settings)};
    if (!unsplit.is_cut_short()) settings.max_cycles = (unsplit.steps + 1) * kCyclesPerStep;

    // Byte IR needs no room on the machine, so this tests narrowing on programs of any size.
    using ognivo::narrow::BackEnd;
    for (const BackEnd back_end : {BackEnd::Course, BackEnd::Optimiser}) {
        comparison.interpreted =
            run_interpreted(ognivo::narrow::narrow(whole, back_end).program, settings);
        comparison.difference = difference_as_bytes(unsplit, comparison.interpreted);
        if (!comparison.difference.empty()) return comparison;
    }

    const auto compare = whole.formats.empty() ? exact_difference : difference;
    std::optional<int> ram_at_o2;
    for (const Level& level : levels) {
        const ognivo::Compilation built = ognivo::compile(sample.sources(), level.options);
        comparison.passes_fired.push_back(passes_fired(built));
        const Behaviour expected =
            level.options.unchecked ? comparison.interpreted.unchecked() : comparison.interpreted;
        std::optional<Behaviour>& behaviour = comparison.on_machine.emplace_back();
        std::string found;
        if (built.program) {
            behaviour = run_on_machine(*built.program, settings);
            found = ognivo::verify_code(built);
            // Unchecked, a store may hit the code on some other input, and the assembler sees that.
            if (found.empty() && sample.assembly.empty() && !level.options.unchecked) {
                found = check_emitted(built);
            }
            if (found.empty()) found = compare(expected, *behaviour);
            behaviour->is_undefined_after = expected.is_undefined_after;
            if (found.empty()) found = check_excuse(*behaviour, expected, built);
            if (found.empty() && level.checks_variables && can_check_claims(sample, expected)) {
                const ClaimsChecked claims = check_claims(*built.program, whole, settings);
                found = claims.difference;
                comparison.values_checked += claims.values;
            }
        } else if (built.size + built.stack <= kRamSize) {
            found = render(built.diagnostics, built.sources);
        }
        const int ram = built.size + built.stack;
        if (level.options.level == ognivo::Level::O2) ram_at_o2 = ram;
        if (level.options.level == ognivo::Level::Os && found.empty() &&
            ram > ram_at_o2.value_or(ram)) {
            found = fmt::format("it needs {} bytes of RAM, and only {} at O2", ram, *ram_at_o2);
        }
        if (!found.empty() && comparison.difference.empty()) {
            comparison.difference = fmt::format("at {}: {}", level.name, found);
        }
    }
    return comparison;
}

}  // namespace iskra::differential
