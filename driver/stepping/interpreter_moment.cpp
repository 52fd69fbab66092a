#include "driver/stepping/interpreter_moment.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "ognivo/integers.hpp"

namespace iskra::driver {

using ognivo::ir::Opcode;
using IrInstruction = ognivo::ir::Instruction;

InterpreterMoment::InterpreterMoment(const ognivo::ir::Program& program, const DebugInfo& debug,
                                     AnyPorts& ports)
    : debug_(&debug), interpreter_(program, ports), call_counts_(program.functions.size()) {
    arrive();
}

std::unique_ptr<Moment> InterpreterMoment::copy() const {
    return std::make_unique<InterpreterMoment>(*this);
}

std::size_t InterpreterMoment::weight() const {
    return sizeof(*this) + interpreter_.weight() + calls_.size() * sizeof(Call) +
           (call_counts_.size() + cycles_.size()) * sizeof(std::uint64_t) +
           edits_.size() * sizeof(Edit);
}

// As on the machine, halting is a step of its own, so that the last line can be looked back on.
Status InterpreterMoment::step() {
    const IrInstruction* next = interpreter_.instruction();
    if (next == nullptr) return Status::Halted;
    const Status outcome = interpreter_.step();
    if (is_fault(outcome)) return outcome;

    const auto line = static_cast<std::size_t>(calls_.back().line.line);
    if (line >= cycles_.size()) cycles_.resize(line + 1);
    ++cycles_[line];

    if (next->opcode == Opcode::Call) {
        calls_.push_back({{cycle + 1, ++call_counts_[next->operand]}});
    } else if (next->opcode == Opcode::Return) {
        calls_.pop_back();
    }
    arrive();
    return outcome;
}

// A second statement on the same line is no new line, but going round a loop on one line is.
void InterpreterMoment::arrive() {
    entered_level.reset();
    while (interpreter_.instruction() != nullptr &&
           interpreter_.instruction()->opcode == Opcode::Label) {
        interpreter_.step();
    }
    const IrInstruction* next = interpreter_.instruction();
    if (next == nullptr) return;

    Call& call = calls_.back();
    if (next->line() > 0) call.line = {0, next->line()};
    if (!next->starts_statement) return;
    const IrInstruction* last = std::exchange(call.last_start, next);
    if (last == nullptr || last->line() != next->line() || next <= last) entered_level = 0;
}

bool InterpreterMoment::reads_input_next() const {
    const IrInstruction* next = interpreter_.instruction();
    return next != nullptr && next->opcode == Opcode::ReadPort && next->operand == port::kIn;
}

std::string_view InterpreterMoment::function_at(int depth) const {
    return interpreter_.program().functions[interpreter_.calls()[depth].function].name;
}

std::vector<CallFrame> InterpreterMoment::frames() const {
    std::vector<CallFrame> frames;
    frames.reserve(calls_.size());
    for (int depth = this->depth(); depth >= 0; --depth) {
        frames.push_back({std::string(function_at(depth)), calls_[depth].line, 0, depth});
    }
    return frames;
}

const FunctionInfo* InterpreterMoment::returning() const {
    const IrInstruction* next = interpreter_.instruction();
    if (next == nullptr || next->opcode != Opcode::Return) return nullptr;
    return &debug_->functions[interpreter_.function() - 1];
}

bool InterpreterMoment::is_settled() const {
    const IrInstruction* next = interpreter_.instruction();
    return next == nullptr || next->starts_statement || next->opcode == Opcode::Return;
}

std::optional<int> InterpreterMoment::read(Cell cell, int place, int depth) const {
    switch (cell.kind) {
        case Cell::Kind::Constant: return cell.index;
        case Cell::Kind::Variable: return interpreter_.variable(cell.index, depth);
        case Cell::Kind::List: return interpreter_.list(cell.index)[place];
        case Cell::Kind::Screen: return screen()[place];
        case Cell::Kind::TopOfStack: return interpreter_.stack().back();
        default: return std::nullopt;
    }
}

CellPlace InterpreterMoment::place_of(Cell cell, int place, int depth) const {
    if (cell.kind != Cell::Kind::Variable) return {cell, place};
    const int owner = interpreter_.program().variables[cell.index].function;
    while (depth > 0 && interpreter_.calls()[depth].function != owner) --depth;
    return {cell, 0, calls_[depth].mark.first_cycle};
}

std::optional<int> InterpreterMoment::next_write(const CellPlace& where) const {
    const IrInstruction* next = interpreter_.instruction();
    if (next == nullptr) return std::nullopt;
    if (where.cell.kind == Cell::Kind::Screen) return next_write_to_screen(where.place);

    const std::vector<int>& stack = interpreter_.stack();
    const int index = where.cell.index;
    if (where.cell.kind == Cell::Kind::List) {
        const bool stores = next->opcode == Opcode::StoreItem && next->operand == index;
        return stores && stack.back() == where.place ? std::optional(stack.end()[-2])
                                                     : std::nullopt;
    }
    if (next->opcode == Opcode::Call && cycle + 1 == where.call) {
        const std::vector<int>& all = interpreter_.program().functions[next->operand].parameters;
        const auto parameter = std::ranges::find(all, index);
        if (parameter != all.end()) return stack.end()[parameter - all.end()];
    }
    const bool stores = next->opcode == Opcode::Store && next->operand == index;
    return stores && place_of(where.cell, 0, depth()) == where ? std::optional(stack.back())
                                                               : std::nullopt;
}

std::optional<int> InterpreterMoment::next_write_to_screen(int row) const {
    const IrInstruction& next = *interpreter_.instruction();
    const std::vector<int>& stack = interpreter_.stack();
    if (next.opcode == Opcode::Clear) return 0;
    if (next.opcode == Opcode::StoreItem && next.operand == interpreter_.screen_list()) {
        return stack.back() == row ? std::optional(stack.end()[-2]) : std::nullopt;
    }
    if (next.opcode != Opcode::Plot && next.opcode != Opcode::Unplot) return std::nullopt;
    if (ognivo::floor_remainder(stack.back(), kScreenSize) != row) return std::nullopt;
    const int bit = 0x80 >> ognivo::floor_remainder(stack.end()[-2], kScreenSize);
    return next.opcode == Opcode::Plot ? screen()[row] | bit : screen()[row] & ~bit;
}

std::unique_ptr<Moment> InterpreterMoment::edited(Cell cell, int place, int depth,
                                                  int number) const {
    auto moment = std::make_unique<InterpreterMoment>(*this);
    moment->edits_.push_back(
        {cycle, place_of(cell, place, depth), read(cell, place, depth).value_or(0) ^ number});
    if (cell.kind == Cell::Kind::Variable) {
        moment->interpreter_.set_variable(cell.index, depth, number);
    } else {
        const bool is_screen = cell.kind == Cell::Kind::Screen;
        moment->interpreter_.set_item(is_screen ? interpreter_.screen_list() : cell.index, place,
                                      number);
    }
    return moment;
}

}  // namespace iskra::driver
