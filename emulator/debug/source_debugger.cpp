// The debugger's commands. What it shows and edits is in source_debugger_state.cpp.
#include "emulator/debug/source_debugger.hpp"

#include <string>
#include <utility>

#include "emulator/debug/line_step.hpp"
#include "emulator/debug/value_text.hpp"

namespace iskra {

SourceDebugger::SourceDebugger(Program program, RunSettings settings)
    : program_(std::move(program)), timeline_(std::move(settings)), breakpoints_(program_.debug) {}

void SourceDebugger::reset(std::optional<std::uint32_t> seed) {
    timeline_.restart(first_moment(timeline_), seed);
    pass_set_up();
    begin_command();
    level_ = 0;
    is_just_reset_ = true;
    breakpoints_.look_afresh(now());
}

// Optimised code may start by setting up for later lines. Rather than light one of those first,
// this goes on to the first statement.
void SourceDebugger::pass_set_up() {
    constexpr std::uint64_t kLongestSetUp = 1000;
    const SourceLine at_reset = now().path().front();
    while (!now().entered_level && cycle() < kLongestSetUp && timeline_.step()) {
    }
    const bool is_earlier = at_reset.line > 0 && at_reset < now().path().front();
    if (is_earlier || !now().entered_level) timeline_.restart(first_moment(timeline_));
}

void SourceDebugger::run() {
    const bool is_first_command = is_just_reset_;
    go_forwards([] { return false; });
    looks_before_stepping_ = is_first_command;
}

void SourceDebugger::step_instruction() {
    go_forwards([] { return true; });
}

void SourceDebugger::step_over() {
    step_by_lines([this, step = StepForwards(now(), shown_level())]() mutable {
        return step.has_arrived(now());
    });
}

void SourceDebugger::step_into() {
    const int level = shown_level();
    if (level < now().innermost_level()) {
        begin_command();
        level_ = level + 1;  // An inlined call is entered without running anything.
        return;
    }
    step_by_lines([this] { return now().entered_level.has_value(); });
}

void SourceDebugger::step_out() {
    step_by_lines([this, step = StepForwards(now(), shown_level() - 1)]() mutable {
        return step.has_arrived(now());
    });
}

void SourceDebugger::run_to(const Breakpoint& target) {
    Breakpoints targets(program_.debug);
    targets.set_breakpoints({target});
    go_forwards([this, targets]() mutable {
        const std::optional<Hit> hit = targets.check(now());
        if (hit) level_ = hit->level;
        return hit.has_value();
    });
}

void SourceDebugger::run_back() {
    go_back_until([] { return false; }, [] {});
}

void SourceDebugger::step_back_instruction() {
    seek(cycle() > 0 ? cycle() - 1 : 0);
}

void SourceDebugger::step_back_line() {
    const int level = shown_level();
    if (now().entered_level && *now().entered_level < level) {
        begin_command();
        level_ = level - 1;
        return;
    }
    const StepBackwards step(now(), level);
    go_back_until([this, step] { return step.may_stop(now()); },
                  [this, step] { level_ = step.level_at(now()); });
}

void SourceDebugger::find_variable_writer(const VariablePart& asked) {
    begin_command();
    const std::optional<Part> found = part(asked);
    const std::string name =
        program_.debug.variables[asked.variable].name + (found ? found->subscripts : "");
    if (!found || !to_text(found->value)) {
        message_ = explain_absence(name, program_.debug);
    } else if (found->value.is_constant()) {
        message_ = say("the compiler worked {name} out, so no instruction wrote it", name);
    } else {
        trace(asked, name);
    }
}

Event SourceDebugger::advance(std::uint64_t max_cycles) {
    if (!is_running()) return Event::Done;
    if (max_cycles == 0) return Event::SliceUsed;
    if (std::exchange(looks_before_stepping_, false)) {
        if (const std::optional<Hit> hit = breakpoints_.check(now())) return finish(stop_at(*hit));
    }
    if (needs_input()) return Event::NeedsInput;
    before_change_ = now().copy();
    return search_ ? advance_backwards(max_cycles) : advance_forwards(max_cycles);
}

void SourceDebugger::pause() {
    if (search_) breakpoints_.look_afresh(now());
    forward_goal_ = nullptr;
    looks_before_stepping_ = false;
    search_.reset();
}

void SourceDebugger::seek(std::uint64_t cycle) {
    begin_command();
    timeline_.seek(cycle);
    level_.reset();
    breakpoints_.look_afresh(now());
}

void SourceDebugger::begin_command() {
    pause();
    is_just_reset_ = false;
    message_ = {};
    before_command_ = before_change_ = now().copy();
    depth_to_leave_.reset();
    before_return_.reset();
}

void SourceDebugger::go_forwards(Goal goal) {
    begin_command();
    forward_goal_ = std::move(goal);
}

void SourceDebugger::step_by_lines(Goal goal) {
    go_forwards([this, goal = std::move(goal)] {
        if (!goal()) return false;
        level_ = now().entered_level;
        return true;
    });
    depth_to_leave_ = call_stack().front().depth;
}

// Keeps the moment before each return from a call that the step began in, since only that moment
// has the result.
bool SourceDebugger::step_noting_result() {
    const bool leaves =
        depth_to_leave_ && now().depth() == *depth_to_leave_ && now().returning() != nullptr;
    std::unique_ptr<const Moment> before = leaves ? now().copy() : nullptr;
    if (!timeline_.step()) return false;
    if (leaves) {
        before_return_ = std::move(before);
        depth_to_leave_ = now().depth();
    }
    return true;
}

void SourceDebugger::go_back_until(const Goal& goal, const std::function<void()>& on_arrival) {
    begin_command();
    // The search ends on the last moment that passed its test, so this is that moment's hit.
    const auto last_hit = std::make_shared<std::optional<Hit>>();
    const auto test = [this, goal, last_hit](bool is_first) {
        if (is_first) breakpoints_.look_afresh(now());
        std::optional<Hit> hit = breakpoints_.check(now());
        if (!hit && !goal()) return false;
        *last_hit = std::move(hit);
        return true;
    };
    search_back(0, test, [this, on_arrival, last_hit](bool was_found) {
        if (!was_found) return Event::Start;
        if (*last_hit) return stop_at(**last_hit);
        on_arrival();
        return Event::Done;
    });
}

void SourceDebugger::search_back(std::uint64_t earliest, BackwardSearch::Test test,
                                 Arrival arrival) {
    search_.emplace(earliest, cycle(), std::move(test));
    arrival_ = std::move(arrival);
}

Event SourceDebugger::answer(std::uint64_t cycle, Message message) {
    timeline_.seek(cycle);
    message_ = std::move(message);
    return Event::Done;
}

Event SourceDebugger::advance_forwards(std::uint64_t max_cycles) {
    const std::uint64_t frames = devices().frames;
    for (std::uint64_t done = 0; done < max_cycles; done += 1 + breakpoints_.take_work()) {
        if (!step_noting_result()) return needs_input() ? Event::NeedsInput : finish(Event::Ended);
        level_.reset();
        if (status() != Status::Running) return finish(Event::Ended);
        if (const std::optional<Hit> hit = breakpoints_.check(now())) return finish(stop_at(*hit));
        if (forward_goal_()) return finish(Event::Done);
        if (devices().frames != frames) return Event::Frame;
    }
    return Event::SliceUsed;
}

Event SourceDebugger::advance_backwards(std::uint64_t max_cycles) {
    level_.reset();
    for (std::uint64_t done = 0; done < max_cycles && !search_->is_over();
         done += 1 + breakpoints_.take_work()) {
        search_->look_further(timeline_);
    }
    if (!search_->is_over()) return Event::SliceUsed;

    const Arrival arrival = std::move(arrival_);  // It may start another search.
    const Event event = arrival(search_->has_found());
    return event == Event::SliceUsed ? event : finish(event);
}

Event SourceDebugger::stop_at(const Hit& hit) {
    level_ = hit.level;
    message_ = describe(hit);
    return hit.change ? Event::Watchpoint : Event::Breakpoint;
}

Event SourceDebugger::finish(Event event) {
    pause();
    before_change_ = before_command_;
    return event;
}

}  // namespace iskra
