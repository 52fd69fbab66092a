#include "workbench/session.hpp"

#include <algorithm>
#include <random>

#include "workbench/text/characters.hpp"

namespace iskra::workbench {
namespace {

using namespace std::chrono_literals;

constexpr auto kLongestTurn = 25ms;  // Before the window gets to draw and to read keys again.
constexpr std::uint64_t kSliceCycles = 50'000;

bool debugs_alike(const Program& a, const Program& b) {
    return a.image == b.image && a.debug.placements == b.debug.placements &&
           a.debug.symbols == b.debug.symbols && a.debug.variables == b.debug.variables;
}

}  // namespace

Session::Session(const Launch& launch)
    : fixed_seed_(launch.seed),
      given_{.input = launch.input, .keys = launch.keys, .seed = launch.seed.value_or(0)},
      sample_run_(given_),
      debugger_(std::make_unique<Debugger>(program_, given_)) {}

std::uint32_t Session::next_seed() const {
    return fixed_seed_ ? *fixed_seed_ : std::random_device{}();
}

void Session::load(const Program& program) {
    if (debugs_alike(program, program_)) return;
    if (program.image != program_.image) address_breakpoints_.clear();  // The code has moved.
    program_ = program;
    debugger_ = std::make_unique<Debugger>(program_, given_);
    debugger_->set_watchpoints(watchpoints_);
    debugger_->set_keys(held_keys_);
    reset();
}

void Session::reset() {
    command([this](Debugger& debugger) { debugger.reset(next_seed()); });
}

void Session::command(const std::function<void(Debugger&)>& give, Pace pace) {
    give(*debugger_);
    pace_ = pace;
    last_event_ = Event::Done;
    pacer_.restart();
}

bool Session::advance(Clock::time_point now, int speed) {
    if (!next_work()) return false;
    const bool is_throttled = pace_ == Pace::BySlider && debugger_->devices().frames == 0;
    std::uint64_t cycles = pacer_.take_cycles(now, is_throttled ? speed : kFastestSpeed);
    if (cycles == 0) return false;

    const Clock::time_point deadline = Clock::now() + kLongestTurn;
    while (cycles > 0 && next_work() && Clock::now() < deadline) {
        const std::uint64_t slice = std::min(cycles, kSliceCycles);
        cycles -= slice;
        last_event_ = debugger_->advance(slice);
        if (last_event_ == Event::Frame && debugger_->devices().frame_ticks > 0) {
            pacer_.hold_frame(now, debugger_->devices().frame_ticks);
            break;
        }
    }
    return true;
}

std::optional<Clock::time_point> Session::next_work() const {
    if (!debugger_->is_running() || debugger_->needs_input()) return std::nullopt;
    return pacer_.due();
}

void Session::provide_input(Byte value) {
    debugger_->provide_input(value);
    sample_run_.input = debugger_->input();
    pacer_.restart();
}

void Session::set_key(Byte key, bool is_held) {
    held_keys_ = to_byte(is_held ? held_keys_ | key : held_keys_ & ~key);
    debugger_->set_keys(held_keys_);
}

bool Session::reads_keys() const {
    const auto& bytes = program_.image.bytes;
    for (int address = 0; address + 1 < program_.image.floor(); ++address) {
        const std::optional<Instruction> instruction = decode(bytes[address], bytes[address + 1]);
        const bool loads = instruction && (instruction->op == Op::Ld || instruction->op == Op::Ldi);
        if (loads && instruction->operand == port::kKeys) return true;
    }
    return false;
}

void Session::update_breakpoints(const std::vector<Document>& documents) {
    std::vector<Breakpoint> breakpoints;
    for (int file = 0; file < length_of(documents); ++file) {
        for (const int row : documents[file].breakpoint_rows()) {
            breakpoints.push_back({SourceLine{file, row + 1}, *documents[file].breakpoint_at(row)});
        }
    }
    for (const Byte address : address_breakpoints_) breakpoints.push_back({address});
    debugger_->set_breakpoints(breakpoints);
}

bool Session::is_watched(const Watchpoint& watchpoint) const {
    return std::ranges::find(watchpoints_, watchpoint) != watchpoints_.end();
}

void Session::toggle_watchpoint(const Watchpoint& watchpoint) {
    if (std::erase(watchpoints_, watchpoint) == 0) watchpoints_.push_back(watchpoint);
    debugger_->set_watchpoints(watchpoints_);
}

}  // namespace iskra::workbench
