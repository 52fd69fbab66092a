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
    const Message reason = why_still(state);
    const auto [file, line] = state.current_line();
    if (line == 0) {
        return say("{reason} at 0x{address:02X}", reason, state.debugger().machine().cpu.pc);
    }
    if (file == 0) return say("{reason} at line {line}", reason, line);
    return say("{reason} at line {line} of {file}", reason, line,
               title_of(state.compilation().sources[file].name()));
}

std::pair<Message, Mood> in_words(const State& state) {
    const Debugger& debugger = state.debugger();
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

Message speed_in_words(int speed) {
    if (speed == kFastestSpeed) return say_in("speed", "unlimited");
    return say_plural("{count} cycle/s", "{count} cycles/s", Grouped{cycles_a_second(speed)});
}

}  // namespace

RunView run_view(const Session& session) {
    const State& state = session.state();
    const Debugger& debugger = state.debugger();
    const bool has_program = state.has_program();
    const auto [words, mood] = in_words(state);
    const bool is_slow = state.speed <= kTwentyCyclesASecond && debugger.devices().frames == 0;
    return {.build = state.builder.revision(),
            .is_building = state.builder.is_building(),
            .has_program = has_program,
            .is_stale = !has_program && debugger.machine().floor > 0,
            .has_levels = state.builder.is_ognivo(),
            .options = state.builder.options(),
            .status = std::string(name_of(debugger.status())),
            .state = state.word(words),
            .mood = mood,
            .is_running = debugger.is_running(),
            .needs_input = debugger.needs_input(),
            .reads_keys = state.player.reads_keys(),
            .plays = state.play_count,
            .can_go_on = has_program && debugger.status() == Status::Running,
            .can_go_back = has_program && debugger.cycle() > 0,
            .is_easy_to_follow = !state.player.next_work() || is_slow,
            .line = state.current_line(),
            .pc = debugger.machine().cpu.pc,
            .cycle = debugger.cycle(),
            .last_cycle = debugger.last_cycle(),
            .speed = state.word(speed_in_words(state.speed)),
            .stops = state.stop_count,
            .notice = state.word(state.stop_notice)};
}

}  // namespace iskra::workbench
