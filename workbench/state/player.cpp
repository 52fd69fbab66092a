#include "workbench/state/player.hpp"

#include <utility>

namespace iskra::workbench {
namespace {

constexpr std::uint64_t kSliceCycles = 50'000;

// The sources' text may differ.
bool debugs_alike(const Program& a, const Program& b) {
    return a.image == b.image && a.debug.placements == b.debug.placements &&
           a.debug.symbols == b.debug.symbols && a.debug.variables == b.debug.variables &&
           a.debug.functions == b.debug.functions && a.debug.optimisation == b.debug.optimisation;
}

// So that a space added within a line makes no other program.
ognivo::ir::Program without_columns(ognivo::ir::Program program) {
    const auto keep_line = [](Span& span) { span = {span.file, span.line}; };
    const auto keep_lines_of = [&](auto& items) {
        for (auto& item : items) keep_line(item.span);
    };
    keep_lines_of(program.functions);
    keep_lines_of(program.variables);
    keep_lines_of(program.lists);
    keep_lines_of(program.names);
    keep_lines_of(program.results);
    for (ognivo::ir::Function& function : program.functions) {
        keep_lines_of(function.code);
        for (ognivo::ir::Instruction& instruction : function.code) keep_line(instruction.statement);
    }
    return program;
}

}  // namespace

Order on_machine(std::function<void(Debugger&)> order) {
    return [order = std::move(order)](SourceDebugger& debugger) {
        if (auto* machine = dynamic_cast<Debugger*>(&debugger)) order(*machine);
    };
}

Player::Player(const Host& host, const Setup& setup)
    : next_seed_(host.draw_seed),
      given_{.input = setup.input, .keys = setup.keys, .seed = setup.seed.value_or(0)},
      sample_run_(given_),
      debugger_(std::make_unique<Debugger>(program_, given_)) {
    if (setup.seed) next_seed_ = [seed = *setup.seed] { return seed; };
}

void Player::load(const Build& build, Stops& stops) {
    const ognivo::Compilation& compilation = build.compilation;
    if (build.is_interpreted) {
        const bool is_loaded =
            interpreter() != nullptr && without_columns(interpreter()->interpreter().program()) ==
                                            without_columns(*stack_ir(compilation));
        if (is_loaded) return;
        debugger_ = std::make_unique<driver::InterpreterDebugger>(compilation, given_);
    } else {
        if (machine() != nullptr && debugs_alike(*compilation.program, program_)) return;
        if (compilation.program->image != program_.image) stops.addresses.clear();
        program_ = *compilation.program;
        debugger_ = std::make_unique<Debugger>(program_, given_);
    }
    debugger_->set_keys(held_keys_);
    reset();
}

void Player::reset() {
    give([this](SourceDebugger& debugger) { debugger.reset(next_seed_()); });
}

void Player::stop_at(const Stops& stops, const Sources& sources) {
    debugger_->set_breakpoints(stops.compiled(sources, debugger_->program().debug));
    debugger_->set_watchpoints(stops.watchpoints);
}

void Player::give(const Order& order, Pace pace) {
    order(*debugger_);
    chosen_call_ = 0;
    pace_ = pace;
    last_event_ = Event::Done;
    pacer_.restart();
}

bool Player::advance(Time now, int speed) {
    if (!next_work()) return false;
    const bool is_throttled = pace_ == Pace::BySlider && debugger_->devices().frames == 0;
    const std::uint64_t cycles =
        pacer_.take_cycles(now, is_throttled ? speed : kFastestSpeed, kSliceCycles);
    if (cycles == 0) return false;
    chosen_call_ = 0;
    last_event_ = debugger_->advance(cycles);
    if (last_event_ == Event::Frame && debugger_->devices().frame_ticks > 0) {
        pacer_.hold_frame(now, debugger_->devices().frame_ticks);
    }
    return true;
}

std::optional<Time> Player::next_work() const {
    if (!debugger_->is_running() || debugger_->needs_input()) return std::nullopt;
    return pacer_.due();
}

void Player::provide_input(Byte value) {
    debugger_->provide_input(value);
    sample_run_.input = debugger_->input();
    pacer_.restart();
}

void Player::set_keys(Byte held) {
    held_keys_ = held;
    debugger_->set_keys(held);
}

}  // namespace iskra::workbench
