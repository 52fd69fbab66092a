#include "ognivo/wraps/replay.hpp"

#include <algorithm>
#include <cstdlib>

#include "ognivo/integers.hpp"

namespace ognivo::wraps {
namespace {

using ir::Opcode;

// These are generous even for -O0.
constexpr std::uint64_t kCyclesToMove = 12;
constexpr std::uint64_t kCyclesOfLoop = 160;
constexpr std::uint64_t kCyclesToSubtract = 4;  // In a round of a division.
constexpr std::uint64_t kCostOfWidth = 24;  // How much longer it takes with numbers beyond bytes.

std::uint64_t most_cycles_of(const ir::Instruction& instruction,
                             const ir::Interpreter& interpreter) {
    const bool is_plain = instruction.arithmetic == ir::Arithmetic::Byte ||
                          instruction.arithmetic == ir::Arithmetic::Index;
    const std::uint64_t width = is_plain ? 1 : kCostOfWidth;
    switch (instruction.opcode) {
        case Opcode::Label: return 0;
        case Opcode::Push: return kCyclesToMove;
        case Opcode::Div:
        case Opcode::Mod: {
            const std::vector<int>& stack = interpreter.stack();
            const Integer quotient = floor_divide(stack[stack.size() - 2], stack.back());
            return (kCyclesOfLoop + kCyclesToSubtract * std::abs(quotient)) * width;
        }
        case Opcode::Mul:
        case Opcode::Shl:
        case Opcode::Shr: return kCyclesOfLoop * width;
        case Opcode::Plot:
        case Opcode::Unplot:
        case Opcode::Pixel:
        case Opcode::Clear:
        case Opcode::Abs:
        case Opcode::CountTest:
        case Opcode::CountOn: return kCyclesOfLoop;
        case Opcode::PrintNumber: return kCyclesOfLoop * kCostOfWidth * 8;
        case Opcode::PrintText:
            return kCyclesToMove * (1 + interpreter.program().texts[instruction.operand].size());
        case Opcode::Call:
            return kCyclesToMove * 2 * (1 + interpreter.locals(instruction.operand).size());
        default: return kCyclesToMove * width;
    }
}

}  // namespace

Replay::Replay(const ir::Program& program, const Run& run)
    : run_(run), settings_(run.settings), interpreter_(program, devices_) {
    settings_.record_events = false;
    look_ahead();
}

void Replay::step() {
    if (next_->opcode == Opcode::ReadPort && next_->operand == iskra::port::kKeys) press_keys();
    if (next_->opcode == Opcode::Call) steps_ += interpreter_.locals(next_->operand).size();
    if (next_->opcode != Opcode::Label) ++steps_;

    next_ = nullptr;
    if (interpreter_.step() == iskra::Status::Running) look_ahead();
}

void Replay::look_ahead() {
    const ir::Instruction* instruction = interpreter_.instruction();
    const bool is_at_limit =
        settings_.max_cycles != 0 && interpreter_.steps() >= settings_.max_cycles;
    if (instruction == nullptr || is_at_limit || is_out_of_steps()) return;
    if (instruction->opcode == Opcode::Call &&
        interpreter_.program().functions[instruction->operand].is_assembly) {
        return;
    }
    most_cycles_ += most_cycles_of(*instruction, interpreter_);
    most_calls_ = std::max(most_calls_, interpreter_.depth());
    if (was_reached()) next_ = instruction;
}

bool Replay::was_reached() const {
    const std::optional<Reach>& reach = run_.cut_short;
    return !reach || devices().transfers < reach->transfers || most_calls_ < reach->calls ||
           (devices().transfers == reach->transfers && most_cycles_ <= reach->cycles);
}

// The devices know only of keys for a whole frame, so those are changed before each read.
void Replay::press_keys() {
    const auto later = std::ranges::upper_bound(run_.keyboard, devices().transfers, {},
                                                &iskra::KeyChange::transfers);
    if (later == run_.keyboard.begin()) return;
    const std::vector<iskra::Byte>& given = run_.settings.keys;
    const std::size_t frame = devices().frames;
    if (frame >= settings_.keys.size()) settings_.keys.resize(frame + 1);
    settings_.keys[frame] = std::prev(later)->keys;
    if (frame < given.size()) settings_.keys[frame] |= given[frame];
}

}  // namespace ognivo::wraps
