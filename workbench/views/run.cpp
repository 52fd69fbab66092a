#include "workbench/views/run.hpp"

#include <algorithm>
#include <utility>

#include "workbench/state/state.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

constexpr int kTwentyCyclesASecond = 4;

Message why_still(const State& state) {
    if (const Status status = state.debugger().status(); status != Status::Running) {
        return describe(status);
    }
    switch (state.player.last_event()) {
        case Event::Breakpoint: return say_in("state", "breakpoint");
        case Event::Watchpoint: return say_in("state", "watchpoint");
        default: return say_in("state", "paused");
    }
}

Message where_and_why(const State& state) {
    Message reason = why_still(state);
    const auto [file, line] = state.current_line();
    if (line == 0) {
        const Machine* machine = state.debugger().now().machine();
        if (machine == nullptr) return reason;
        return say("{reason} at 0x{address:02X}", reason, machine->cpu.pc);
    }
    if (file == 0) return say("{reason} at line {line}", reason, line);
    return say("{reason} at line {line} of {file}", reason, line,
               title_of(state.compilation().sources[file].name()));
}

std::pair<Message, Mood> in_words(const State& state) {
    const SourceDebugger& debugger = state.debugger();
    if (!state.has_program()) {
        const auto errors = std::ranges::count(state.compilation().diagnostics.all(),
                                               Severity::Error, &Diagnostic::severity);
        if (errors == 0) return {say_in("state", "building"), Mood::Calm};
        return {say_plural("{count} error", "{count} errors", errors), Mood::Bad};
    }
    if (debugger.needs_input()) return {say_in("state", "waiting for input"), Mood::Busy};
    if (debugger.is_going_backwards()) return {say_in("state", "running backwards"), Mood::Busy};
    if (debugger.is_running()) return {describe(Status::Running), Mood::Busy};
    if (debugger.status() == Status::Halted) return {describe(Status::Halted), Mood::Calm};
    return {where_and_why(state), debugger.status() == Status::Running ? Mood::Calm : Mood::Bad};
}

Message speed_in_words(const State& state) {
    if (state.speed == kFastestSpeed) return say_in("speed", "unlimited");
    const Grouped count{cycles_a_second(state.speed)};
    return state.is_interpreted() ? say_plural("{count} step/s", "{count} steps/s", count)
                                  : say_plural("{count} cycle/s", "{count} cycles/s", count);
}

Message position_in_words(const State& state) {
    const Grouped cycle{state.debugger().cycle()};
    const Grouped last{state.debugger().last_cycle()};
    return state.is_interpreted() ? say("step {cycle} of {last}", cycle, last)
                                  : say("cycle {cycle} of {last}", cycle, last);
}

}  // namespace

RunView run_view(const Session& session) {
    const State& state = session.state();
    const SourceDebugger& debugger = state.debugger();
    const bool has_program = state.has_program();
    const auto [words, mood] = in_words(state);
    const bool is_slow = state.speed <= kTwentyCyclesASecond && debugger.devices().frames == 0;
    return {.build = state.builder.revision(),
            .is_building = state.builder.is_building(),
            .has_program = has_program,
            .is_stale = !has_program && state.has_loaded(),
            .has_levels = state.builder.is_ognivo(),
            .options = state.builder.options(),
            .is_level_chosen = state.builder.recipe().chosen.has_value(),
            .is_as_written = state.builder.recipe().as_written,
            .can_interpret = state.builder.latest().can_interpret,
            .is_interpreted = state.is_interpreted(),
            .margin = state.shown_measure(),
            .status = std::string(name_of(debugger.status())),
            .state = state.word(words),
            .mood = mood,
            .is_running = debugger.is_running(),
            .needs_input = debugger.needs_input(),
            .reads_keys = debugger.reads_keys(),
            .plays = state.play_count,
            .can_go_on = has_program && debugger.status() == Status::Running,
            .can_go_back = has_program && debugger.cycle() > 0,
            .is_easy_to_follow = !state.player.next_work() || is_slow,
            .line = state.current_line(),
            .pc = state.is_interpreted() ? 0 : debugger.now().machine()->cpu.pc,
            .ir_row = state.ir_row(),
            .cycle = debugger.cycle(),
            .last_cycle = debugger.last_cycle(),
            .position = state.word(position_in_words(state)),
            .speed = state.word(speed_in_words(state)),
            .stops = state.stop_count,
            .notice = state.word(state.stop_notice)};
}

}  // namespace iskra::workbench
