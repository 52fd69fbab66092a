// The debugger's commands. What it shows and edits is in debugger_state.cpp.
#include "emulator/debug/debugger.hpp"

#include <memory>
#include <string>
#include <utility>

#include "emulator/debug/line_step.hpp"
#include "emulator/debug/value_text.hpp"

namespace iskra {
namespace {

Program with_labelled_data(Program program) {
    add_labelled_data(program.debug);
    return program;
}

/// Optimised code may start by setting up for later lines. Rather than light one of those first,
/// this goes on to the first statement.
void pass_set_up(Timeline& timeline, const CodeMap& map) {
    constexpr std::uint64_t kLongestSetUp = 1000;
    while (!timeline.entered_level() && timeline.cycle() < kLongestSetUp && timeline.step()) {
    }
    const SourceLine at_reset = map.path(0).front();
    const bool is_earlier =
        at_reset.line > 0 && at_reset < map.path(timeline.machine().cpu.pc).front();
    if (is_earlier || !timeline.entered_level()) timeline.restart();
}

}  // namespace

Debugger::Debugger(Program program, RunSettings settings)
    : program_(with_labelled_data(std::move(program))),
      map_(program_.debug),
      timeline_(program_.image, map_, std::move(settings)),
      breakpoints_(map_) {
    reset();
}

void Debugger::reset(std::optional<std::uint32_t> seed) {
    begin_command();
    timeline_.restart(seed);
    pass_set_up(timeline_, map_);
    level_ = 0;
    breakpoints_.look_afresh(machine());
    before_command_ = before_change_ = machine();
}

void Debugger::run() {
    go_forwards([] { return false; });
}

void Debugger::step_instruction() {
    go_forwards([] { return true; });
}

void Debugger::step_over() {
    go_forwards([this, step = StepForwards(machine(), shown_level(), map_)]() mutable {
        return step.has_arrived(timeline_) && show_entered_level();
    });
}

void Debugger::step_into() {
    const int level = shown_level();
    if (level < map_.innermost_level(map_.user_address(machine()))) {
        begin_command();
        level_ = level + 1;  // An inlined call is entered without running anything.
        return;
    }
    go_forwards([this] { return timeline_.entered_level() && show_entered_level(); });
}

void Debugger::step_out() {
    go_forwards([this, step = StepForwards(machine(), shown_level() - 1, map_)]() mutable {
        return step.has_arrived(timeline_) && show_entered_level();
    });
}

void Debugger::run_to_line(SourceLine line) {
    run_to({line});
}

void Debugger::run_to_address(Byte address) {
    run_to({address});
}

void Debugger::run_to(const Breakpoint& target) {
    Breakpoints targets(map_);
    targets.set_breakpoints({target});
    go_forwards([this, targets]() mutable {
        const std::optional<Hit> hit = targets.check(machine(), timeline_.entered_level());
        if (hit) level_ = hit->level;
        return hit.has_value();
    });
}

void Debugger::run_back() {
    go_back_until([] { return false; }, [] {});
}

void Debugger::step_back_instruction() {
    seek(cycle() > 0 ? cycle() - 1 : 0);
}

void Debugger::step_back_line() {
    const int level = shown_level();
    if (const std::optional<int> entered = timeline_.entered_level(); entered && *entered < level) {
        begin_command();
        level_ = level - 1;
        return;
    }
    const StepBackwards step(machine(), level, map_);
    go_back_until([this, step] { return step.may_stop(timeline_); },
                  [this, step] { level_ = step.level_at(timeline_); });
}

void Debugger::find_writer(Place place) {
    begin_command();
    trace_writer({name_of(place), place}, cycle());
}

void Debugger::find_pixel_writer(int x, int y) {
    begin_command();
    trace_writer({.place = memory_place(to_byte(kScreen + y)), .pixel = to_byte(0x80 >> x)},
                 cycle());
}

void Debugger::find_variable_writer(int index, int item) {
    begin_command();
    const Variable& variable = program_.debug.variables[index];
    const std::optional<Part> part = part_of(variable, item, machine());
    const std::string name = part ? variable.name + part->subscripts : variable.name;
    if (part && !part->value.holders().empty()) {
        const auto [place, homes] = part->value.holders().front();
        trace_writer({.subject = name, .place = place, .homes = homes}, cycle());
    } else if (part && to_text(part->value)) {
        message_ = say("the compiler worked {name} out, so no instruction wrote it", name);
    } else {
        message_ = say("{name} is optimised out here", name);
    }
}

Event Debugger::advance(std::uint64_t max_cycles) {
    if (!is_running()) return Event::Done;
    if (max_cycles == 0) return Event::SliceUsed;
    if (needs_input()) return Event::NeedsInput;
    before_change_ = machine();
    return search_ ? advance_backwards(max_cycles) : advance_forwards(max_cycles);
}

void Debugger::pause() {
    if (search_) breakpoints_.look_afresh(machine());
    forward_goal_ = nullptr;
    search_.reset();
}

void Debugger::seek(std::uint64_t cycle) {
    begin_command();
    timeline_.seek(cycle);
    level_.reset();
    breakpoints_.look_afresh(machine());
}

void Debugger::begin_command() {
    pause();
    message_ = {};
    before_command_ = before_change_ = machine();
}

void Debugger::go_forwards(Goal goal) {
    begin_command();
    forward_goal_ = std::move(goal);
}

void Debugger::go_back_until(const Goal& goal, const std::function<void()>& on_arrival) {
    begin_command();
    // The search ends on the last moment that passed its test, so this is that moment's hit.
    const auto last_hit = std::make_shared<std::optional<Hit>>();
    const auto test = [this, goal, last_hit](bool is_first) {
        if (is_first) breakpoints_.look_afresh(machine());
        std::optional<Hit> hit = check_breakpoints();
        if (!hit && !goal()) return false;
        *last_hit = std::move(hit);
        return true;
    };
    search_.emplace(0, cycle(), test);
    arrival_ = [this, on_arrival, last_hit](bool was_found) {
        if (!was_found) return Event::Start;
        if (*last_hit) return stop_at(**last_hit);
        on_arrival();
        return Event::Done;
    };
}

void Debugger::trace_writer(const WriteQuery& query, std::uint64_t asked_at) {
    const std::optional<std::uint64_t> edit = query.latest_edit(timeline_.edits(), cycle());
    search_.emplace(edit.value_or(0), cycle(),
                    [this, query](bool) { return query.is_written_next(machine()); });
    arrival_ = [this, query, edit, asked_at](bool was_found) {
        if (!was_found) {
            timeline_.seek(edit.value_or(asked_at));
            message_ = query.answer(edit ? WriteQuery::Writer::User : WriteQuery::Writer::Nobody);
        } else if (const std::optional<WriteQuery> earlier = query.before_move(machine())) {
            trace_writer(*earlier, asked_at);
            return Event::SliceUsed;
        } else {
            message_ = query.answer(WriteQuery::Writer::NextInstruction);
        }
        return Event::Done;
    };
}

Event Debugger::advance_forwards(std::uint64_t max_cycles) {
    const std::uint64_t frames = devices().frames;
    for (std::uint64_t done = 0; done < max_cycles; ++done) {
        if (!timeline_.step()) return needs_input() ? Event::NeedsInput : finish(Event::Ended);
        level_.reset();
        if (status() != Status::Running) return finish(Event::Ended);
        if (const std::optional<Hit> hit = check_breakpoints()) return finish(stop_at(*hit));
        if (forward_goal_()) return finish(Event::Done);
        if (devices().frames != frames) return Event::Frame;
    }
    return Event::SliceUsed;
}

Event Debugger::advance_backwards(std::uint64_t max_cycles) {
    level_.reset();
    for (std::uint64_t done = 0; done < max_cycles && !search_->is_over();
         done += BackwardSearch::kStretch) {
        search_->search_stretch(timeline_);
    }
    if (!search_->is_over()) return Event::SliceUsed;

    const Arrival arrival = std::move(arrival_);  // It may start another search.
    const Event event = arrival(search_->has_found());
    return event == Event::SliceUsed ? event : finish(event);
}

std::optional<Hit> Debugger::check_breakpoints() {
    return breakpoints_.check(machine(), timeline_.entered_level());
}

bool Debugger::show_entered_level() {
    level_ = timeline_.entered_level();
    return true;
}

Event Debugger::stop_at(const Hit& hit) {
    level_ = hit.level;
    message_ = describe(hit);
    return hit.change ? Event::Watchpoint : Event::Breakpoint;
}

Event Debugger::finish(Event event) {
    pause();
    before_change_ = before_command_;
    return event;
}

}  // namespace iskra
