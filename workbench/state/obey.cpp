#include "workbench/state/obey.hpp"

#include <algorithm>
#include <limits>
#include <sstream>
#include <utility>

#include "driver/condition.hpp"
#include "workbench/state/banner.hpp"
#include "workbench/state/breakpoint_lines.hpp"
#include "workbench/state/subjects.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

using Refusal = std::optional<Failure>;

constexpr std::nullopt_t kObeyed = std::nullopt;

Refusal check_range(int number, int least, int most) {
    if (number >= least && number <= most) return kObeyed;
    return Failure{say("{number} is not from {least} to {most}", number, least, most)};
}

Refusal check_line(int line) {
    return check_range(line, 1, std::numeric_limits<int>::max());
}

// The program.

void start_afresh(State& state) {
    state.marker.forget();
    state.player = Player(state.host, state.setup);
    state.stops = {};
    state.stop_notice = {};
    state.is_measure_chosen = false;
    state.waiting_for_build.clear();
}

Refusal check_sources(const Sources& sources) {
    if (sources.empty()) return Failure{say("a program needs at least one source")};
    return kObeyed;
}

Refusal carry_out(const command::Edit& edit, State& state) {
    if (Refusal refusal = check_sources(edit.sources)) return refusal;
    state.builder.edit(edit.sources);
    state.marker.forget();
    return kObeyed;
}

Refusal carry_out(const command::Open& open, State& state) {
    if (Refusal refusal = check_sources(open.sources)) return refusal;
    state.builder.open(open.sources);
    start_afresh(state);
    return kObeyed;
}

Refusal carry_out(const command::OpenImage& open, State& state) {
    if (Refusal refusal = state.builder.open_image(open.path)) return refusal;
    start_afresh(state);
    return kObeyed;
}

Refusal carry_out(const command::Reload&, State& state) {
    if (Refusal refusal = state.builder.reload()) return refusal;
    state.marker.forget();
    return kObeyed;
}

Refusal carry_out(const command::SetOptions& set, State& state) {
    if (set.options != state.builder.final_options()) state.marker.forget();
    state.builder.set_options(set.options);
    return kObeyed;
}

Refusal carry_out(const command::StepAsWritten& step, State& state) {
    if (step.is_on && !state.builder.is_ognivo()) {
        return Failure{say("only Ognivo source can run on the interpreter")};
    }
    if (step.is_on && state.is_current() && !state.builder.latest().can_interpret) {
        return Failure{
            stack_ir(state.compilation()) == nullptr
                ? say("the program cannot run until its errors are fixed")
                : say("the interpreter cannot run the assembly that this program calls")};
    }
    state.builder.set_as_written(step.is_on);
    return kObeyed;
}

Refusal carry_out(const command::FollowBanner&, State& state) {
    const std::optional<Banner::Offer> offer = banner_of(state).offer;
    if (!offer) return Failure{say("the banner offers nothing now")};
    return obey(offer->command, state);
}

Refusal carry_out(const command::Grade& grade, State& state) {
    if (state.builder.is_image() || state.builder.sources().empty()) {
        return Failure{say("there is no source to grade")};
    }
    state.marker.start(grade.cases, state.builder.sources(), state.builder.final_options(),
                       state.language);
    return kObeyed;
}

// Running.

void move_now(State& state, const Order& order, Pace pace = Pace::Quick) {
    if (!state.has_program()) {
        state.note_stop(
            state.builder.latest().can_interpret
                ? say("the program does not fit: choose another level, or step it as written")
                : say("the program cannot run until its errors are fixed"));
        return;
    }
    state.player.give(order, pace);
    if (pace == Pace::BySlider && state.debugger().reads_keys()) ++state.play_count;
    if (!state.debugger().is_running()) state.note_stop(state.debugger().message());
}

Refusal when_built(State& state, std::function<void()> act) {
    if (state.builder.is_building()) {
        state.waiting_for_build.push_back(std::move(act));
    } else {
        act();
    }
    return kObeyed;
}

Refusal move_when_built(State& state, const Order& order, Pace pace = Pace::Quick) {
    return when_built(state, [&state, order, pace] { move_now(state, order, pace); });
}

void run_or_pause(State& state) {
    if (state.debugger().is_running()) return move_now(state, &SourceDebugger::pause);
    if (state.debugger().status() != Status::Running) state.player.reset();
    move_now(state, &SourceDebugger::run, Pace::BySlider);
}

Refusal carry_out(const command::Go& go, State& state) {
    switch (go.motion) {
        case Motion::RunOrPause: return when_built(state, [&state] { run_or_pause(state); });
        case Motion::Pause: return move_when_built(state, &SourceDebugger::pause);
        case Motion::StepOver: return move_when_built(state, &SourceDebugger::step_over);
        case Motion::StepInto: return move_when_built(state, &SourceDebugger::step_into);
        case Motion::StepOut: return move_when_built(state, &SourceDebugger::step_out);
        case Motion::StepInstruction:
            return move_when_built(state, &SourceDebugger::step_instruction);
        case Motion::RunBack: return move_when_built(state, &SourceDebugger::run_back);
        case Motion::StepLineBack: return move_when_built(state, &SourceDebugger::step_back_line);
        case Motion::StepInstructionBack:
            return move_when_built(state, &SourceDebugger::step_back_instruction);
        case Motion::Reset: break;
    }
    return move_when_built(state, [&state](SourceDebugger&) { state.player.reset(); });
}

Refusal carry_out(const command::RunToLine& run, State& state) {
    if (Refusal refusal = check_line(run.line.line)) return refusal;
    return when_built(state, [&state, line = run.line]() mutable {
        const Sources& sources = state.compilation().sources;
        if (line.file >= 0 && line.file < length_of(sources)) {
            line.line = breakpoint_line(state, sources[line.file].name(), line.line);
        }
        const Message obstacle = why_no_stop(state, line);
        if (!obstacle.empty()) return state.note_stop(obstacle);
        move_now(
            state, [&](SourceDebugger& debugger) { debugger.run_to_line(line); }, Pace::BySlider);
    });
}

Refusal carry_out(const command::RunToAddress& run, State& state) {
    if (Refusal refusal = check_range(run.address, 0, kMemorySize - 1)) return refusal;
    if (state.is_interpreted()) return Failure{say("the interpreter has no memory")};
    return move_when_built(
        state, [run](SourceDebugger& debugger) { debugger.run_to_address(to_byte(run.address)); },
        Pace::BySlider);
}

Refusal carry_out(const command::Seek& seek, State& state) {
    return move_when_built(state, [seek](SourceDebugger& debugger) {
        debugger.seek(std::min(seek.cycle, debugger.last_cycle()));
    });
}

Refusal carry_out(const command::TypeInput& input, State& state) {
    std::string typed = input.text;
    std::ranges::replace(typed, ',', ' ');
    std::istringstream words(typed);
    std::vector<Byte> numbers;
    for (std::string word; words >> word;) {
        const Result<Byte> number = parse_byte(word);
        if (!number) return number.failure();
        numbers.push_back(*number);
    }
    return when_built(state, [&state, numbers] {
        for (const Byte number : numbers) state.player.provide_input(number);
        state.compare_levels();
    });
}

Refusal carry_out(const command::SetKeys& keys, State& state) {
    if (Refusal refusal = check_range(keys.held, 0, 255)) return refusal;
    state.player.set_keys(to_byte(keys.held));
    return kObeyed;
}

// Values.

Refusal carry_out(const command::ChooseCall& choose, State& state) {
    const int calls = length_of(state.debugger().call_stack());
    if (Refusal refusal = check_range(choose.row, 0, calls - 1)) return refusal;
    state.player.choose_call(choose.row);
    return kObeyed;
}

// `allows` says whether the command suits a subject of this kind.
Refusal check_subject(const Subject& subject, const State& state,
                      bool (*allows)(const Subject&, const State&)) {
    if (!state.is_current()) return Failure{say("the program is not built yet")};
    if (exists(subject, state) && allows(subject, state)) return kObeyed;
    return Failure{say("that cannot be done with this value")};
}

Refusal carry_out(const command::FindWriter& find, State& state) {
    if (Refusal refusal = check_subject(find.subject, state, can_trace)) return refusal;
    move_now(state, order_to_trace(find.subject, state));
    return kObeyed;
}

void change(const Subject& subject, int value, State& state) {
    const int chosen_call =
        subject.kind == Subject::Kind::Variable ? state.player.chosen_call() : 0;
    move_now(state, [set = order_to_set(subject, value, state)](SourceDebugger& debugger) {
        debugger.pause();
        set(debugger);
    });
    state.player.choose_call(chosen_call);
}

Refusal carry_out(const command::SetValue& set, State& state) {
    if (Refusal refusal = check_subject(set.subject, state, exists)) return refusal;
    if (Message why = why_fixed(set.subject, state); !why.empty()) return Failure{std::move(why)};
    if (Refusal refusal = check_subject(set.subject, state, can_set)) return refusal;
    const Result<int> value = parse_value(set.text, set.subject, state);
    if (!value) return value.failure();
    change(set.subject, *value, state);
    return kObeyed;
}

Refusal carry_out(const command::Flip& flip, State& state) {
    const auto can_flip = [](const Subject& subject, const State&) { return is_bit(subject); };
    if (Refusal refusal = check_subject(flip.subject, state, can_flip)) return refusal;
    change(flip.subject, byte_value(flip.subject, state) == 0 ? 1 : 0, state);
    return kObeyed;
}

Refusal carry_out(const command::ToggleWatchpoint& toggle, State& state) {
    const auto can_watch = [](const Subject& subject, const State& now) {
        return watchpoint_for(subject, now).has_value();
    };
    if (Refusal refusal = check_subject(toggle.subject, state, can_watch)) return refusal;
    state.stops.toggle(*watchpoint_for(toggle.subject, state));
    state.apply_stops();
    return kObeyed;
}

// Breakpoints.

Refusal carry_out(const command::ToggleBreakpoint& toggle, State& state) {
    if (Refusal refusal = check_line(toggle.line)) return refusal;
    const int line = breakpoint_line(state, toggle.file, toggle.line);
    if (state.stops.at(toggle.file, line) != nullptr) {
        state.stops.clear(toggle.file, line);
    } else {
        state.stops.set({toggle.file, line});
    }
    state.apply_stops();
    return kObeyed;
}

Refusal carry_out(const command::ToggleAddressBreakpoint& toggle, State& state) {
    if (Refusal refusal = check_range(toggle.address, 0, kMemorySize - 1)) return refusal;
    const Byte address = to_byte(toggle.address);
    if (state.stops.addresses.erase(address) == 0) state.stops.addresses.insert(address);
    state.apply_stops();
    return kObeyed;
}

Refusal carry_out(const command::SetCondition& set, State& state) {
    const auto& [file, line, text] = set.breakpoint;
    if (Refusal refusal = check_line(line)) return refusal;
    const std::string condition(trimmed(text));
    if (!condition.empty() && state.is_current()) {
        const Result<Condition> compiled =
            driver::compile_condition(condition, state.debugger().program().debug);
        if (!compiled) return compiled.failure();
    }
    state.stops.set({file, breakpoint_line(state, file, line), condition});
    state.apply_stops();
    return kObeyed;
}

Refusal carry_out(const command::SetBreakpoints& set, State& state) {
    for (const LineBreakpoint& breakpoint : set.breakpoints) {
        if (Refusal refusal = check_line(breakpoint.line)) return refusal;
    }
    state.stops.lines.clear();
    for (const LineBreakpoint& breakpoint : set.breakpoints) state.stops.set(breakpoint);
    state.apply_stops();
    return kObeyed;
}

Refusal carry_out(const command::RemoveStop& remove, State& state) {
    if (!state.stops.remove(remove.row)) return Failure{say("there is no such breakpoint")};
    state.apply_stops();
    return kObeyed;
}

Refusal carry_out(const command::ClearBreakpoints&, State& state) {
    state.stops.addresses.clear();
    return carry_out(command::SetBreakpoints{}, state);
}

// Preferences.

Refusal carry_out(const command::SetSpeed& set, State& state) {
    if (Refusal refusal = check_range(set.speed, 0, kFastestSpeed)) return refusal;
    state.speed = set.speed;
    return kObeyed;
}

Refusal carry_out(const command::SetBase& set, State& state) {
    state.base = set.base;
    return kObeyed;
}

Refusal carry_out(const command::SetMargin& set, State& state) {
    state.measure = set.measure;
    state.is_measure_chosen = true;
    return kObeyed;
}

Refusal carry_out(const command::CompareLevels& compare, State& state) {
    if (std::exchange(state.compares_levels, compare.is_on) == compare.is_on) return kObeyed;
    state.builder.forget_levels();
    if (!state.builder.is_building()) state.compare_levels();
    return kObeyed;
}

Refusal carry_out(const command::SetLanguage& set, State& state) {
    state.language = set.language;
    state.builder.set_language(set.language);
    // A grade's sentences were worded when it was made.
    if (const std::optional<SourceFile> cases = state.marker.cases()) {
        return carry_out(command::Grade{*cases}, state);
    }
    return kObeyed;
}

}  // namespace

std::optional<Failure> obey(const Command& command, State& state) {
    return std::visit([&](const auto& which) { return carry_out(which, state); }, command);
}

}  // namespace iskra::workbench
