#include "workbench/session.hpp"

#include <utility>

#include "workbench/state/obey.hpp"
#include "workbench/state/state.hpp"

namespace iskra::workbench {
namespace {

void adopt_build(State& state) {
    if (state.has_program()) {
        state.player.load(state.builder.latest(), state.stops);
    } else {
        state.player.give(&SourceDebugger::pause);
    }
    state.apply_stops();
    state.compare_levels();
    for (const auto& waiting : std::exchange(state.waiting_for_build, {})) waiting();
}

// Says whether there was anything to take or to run.
bool catch_up(State& state) {
    const bool has_built = state.builder.collect_build();
    if (has_built) adopt_build(state);
    const bool has_compared = state.builder.collect_levels();
    const bool has_graded = state.marker.collect();
    const bool has_moved = state.player.advance(state.now, state.speed);
    if (has_moved && !state.debugger().is_running()) state.note_stop(state.debugger().message());
    const bool has_noted =
        state.setup.wrap_note && state.wrap_check.follow(state.debugger(), state.builder);
    return has_built || has_compared || has_graded || has_moved || has_noted;
}

}  // namespace

Session::Session(Host host, const Setup& setup)
    : state_(std::make_unique<State>(std::move(host), setup)) {}

Session::~Session() = default;

std::optional<Failure> Session::execute(const Command& command) {
    std::optional<Failure> failure = obey(command, *state_);
    if (!failure) catch_up(*state_);
    return failure;
}

bool Session::tick(Time now) {
    state_->now = now;
    return catch_up(*state_);
}

std::optional<Time> Session::next_work() const {
    return state_->player.next_work();
}

bool Session::awaits_work() const {
    return state_->builder.is_building() || state_->builder.is_comparing() ||
           state_->marker.is_busy() || state_->wrap_check.is_busy();
}

}  // namespace iskra::workbench
