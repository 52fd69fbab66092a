#include "ognivo/ir/interpreter.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <optional>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "ognivo/ir/arithmetic.hpp"
#include "ognivo/ir/calls.hpp"

namespace ognivo::ir {
namespace {

using iskra::Status;

constexpr int kWidestShift = 55;  // A byte shifted further may not fit in 64 bits.

// What Python would make of the operation.
Integer unwrapped(const Wrap& wrap) {
    if (wrap.operation != Opcode::Shl) return in_python(wrap.operation, wrap.a, wrap.b);
    return Integer{wrap.a} << std::min(wrap.b, kWidestShift);
}

Status trap_unless(bool is_well) {
    return is_well ? Status::Running : Status::Trap;
}

}  // namespace

std::string describe(const Wrap& wrap) {
    const Opcode operation = wrap.operation;
    if (operation == Opcode::LowByte)
        return fmt::format("{} -> {}", wrap.a, iskra::to_byte(wrap.a));
    const bool is_huge = operation == Opcode::Shl && wrap.b > kWidestShift;
    return fmt::format("{} {} {}{} -> {}", wrap.a, sign_of(operation), wrap.b,
                       is_huge ? "" : fmt::format(" = {}", unwrapped(wrap)),
                       iskra::to_byte(unwrapped(wrap)));
}

const Function* find_assembly_routine(const Program& program) {
    const CallGraph graph = call_graph_of(program);
    for (const int function : graph.reachable_callees_first()) {
        if (program.functions[function].is_assembly) return &program.functions[function];
    }
    return nullptr;
}

Interpreter::Interpreter(const Program& program, iskra::AnyPorts& ports)
    : program_(program), ports_(ports), variables_(program.variables.size()) {
    Tables tables{label_positions(program),
                  std::vector<std::vector<int>>(program.functions.size())};
    for (std::size_t i = 0; i < program.variables.size(); ++i) {
        tables.locals[program.variables[i].function].push_back(static_cast<int>(i));
    }
    for (const int global : tables.locals[kMain]) variables_[global] = 0;
    tables_ = std::make_shared<const Tables>(std::move(tables));

    for (const List& list : program.lists) {
        for (int& item : lists_.emplace_back(list.initial)) {
            if (item < 0 && list.type == NumberType::Byte) item = iskra::to_byte(item);
        }
    }

    screen_list_ = std::ranges::find_if(program.lists, &List::is_screen) - program.lists.begin();
    if (screen_list_ == lists_.size()) lists_.emplace_back();
    lists_[screen_list_].resize(iskra::kScreenSize);
}

iskra::Screen Interpreter::screen() const {
    iskra::Screen rows{};
    std::ranges::transform(lists_[screen_list_], rows.begin(), iskra::to_byte<int>);
    return rows;
}

std::optional<int> Interpreter::variable(int index, std::size_t depth) const {
    const std::optional<std::size_t> place = saved_place(index, depth);
    return place ? saved_[*place] : variables_[index];
}

void Interpreter::set_variable(int index, std::size_t depth, int value) {
    const std::optional<std::size_t> place = saved_place(index, depth);
    (place ? saved_[*place] : variables_[index]) = value;
}

// The next call of the same function has put a local away. Nothing if there is no such call.
std::optional<std::size_t> Interpreter::saved_place(int index, std::size_t depth) const {
    const int owner = program_.variables[index].function;
    if (owner == kMain) return std::nullopt;
    const std::span later = std::span(calls_).subspan(depth + 1);
    const auto next = std::ranges::find(later, owner, &Call::function);
    if (next == later.end()) return std::nullopt;
    const std::vector<int>& own = locals(owner);
    return next->first_saved + (std::ranges::lower_bound(own, index) - own.begin());
}

std::size_t Interpreter::weight() const {
    std::size_t numbers = stack_.size() + 2 * (variables_.size() + saved_.size());
    for (const std::vector<int>& list : lists_) numbers += list.size();
    return sizeof(*this) + numbers * sizeof(int) + calls_.size() * sizeof(Call) +
           lists_.size() * sizeof(std::vector<int>) + wraps_.size() * 4 * sizeof(Wrap);
}

Status Interpreter::run(std::uint64_t max_steps, const Observer& observer) {
    while (instruction() != nullptr) {
        if (max_steps != 0 && steps_ >= max_steps) return Status::CycleLimit;
        if (observer) observer(*this);
        if (const Status status = step(); status != Status::Running) return status;
    }
    return Status::Halted;
}

Status Interpreter::step() {
    const Instruction& next = *instruction();
    ++calls_.back().position;
    const Status status = execute(next);
    if (iskra::is_fault(status)) {
        --calls_.back().position;
    } else if (next.opcode != Opcode::Label) {
        ++steps_;
    }
    return status;
}

Status Interpreter::execute(const Instruction& instruction) {
    const int operand = instruction.operand;
    switch (instruction.opcode) {
        case Opcode::Push: stack_.push_back(reduce(operand, instruction.arithmetic)); break;
        case Opcode::Load: stack_.push_back(variable(operand)); break;
        case Opcode::Store: variables_[operand] = pop(); break;
        // Only --unchecked lets a bad index through, and then what happens means nothing.
        case Opcode::LoadItem: {
            const auto index = static_cast<std::size_t>(pop());
            stack_.push_back(index < lists_[operand].size() ? lists_[operand][index] : 0);
            break;
        }
        case Opcode::StoreItem: {
            const auto index = static_cast<std::size_t>(pop());
            const int value = pop();
            if (index < lists_[operand].size()) lists_[operand][index] = value;
            break;
        }
        case Opcode::Dup: stack_.push_back(stack_.back()); break;
        case Opcode::Drop: pop(); break;

        case Opcode::CheckIndex: return trap_unless(0 <= stack_.back() && stack_.back() < operand);
        case Opcode::CheckDivisor: return trap_unless(stack_.back() != 0);
        case Opcode::CheckBounds: {
            const Bounds& bounds = program_.bounds[operand];
            return trap_unless(bounds.low <= stack_.back() && stack_.back() <= bounds.high);
        }
        case Opcode::Trap: return Status::Trap;

        case Opcode::Label: break;
        case Opcode::Jump: jump_to(operand); break;
        case Opcode::JumpUnless: {
            const int b = pop();
            const int a = pop();
            if (!holds(instruction.relation, a, b)) jump_to(operand);
            break;
        }
        case Opcode::CountTest: {
            const Count& count = program_.counts[instruction.count];
            const Relation goes_on = value_of(count.step) > 0 ? Relation::Less : Relation::Greater;
            if (!holds(goes_on, variable(count.counter), value_of(count.stop))) jump_to(operand);
            break;
        }
        case Opcode::CountOn: {
            const Count& count = program_.counts[instruction.count];
            variables_[count.counter] = variable(count.counter) + value_of(count.step);
            break;
        }
        case Opcode::Call: return call(operand);
        case Opcode::Return: leave(); break;

        case Opcode::Plot:
        case Opcode::Unplot:
        case Opcode::Pixel: draw(instruction.opcode); break;
        case Opcode::Clear: std::ranges::fill(lists_[screen_list_], 0); break;

        case Opcode::ReadPort: {
            const std::optional<Byte> value = ports_.read(iskra::to_byte(operand));
            if (!value) return Status::InputExhausted;
            stack_.push_back(*value);
            break;
        }
        case Opcode::WritePort:
            return ports_.write(iskra::to_byte(operand), iskra::to_byte(pop()), screen());
        case Opcode::PrintText: return print(program_.texts[operand]);
        case Opcode::PrintNumber: return print(format_number(pop(), program_.formats[operand]));

        case Opcode::Abs: stack_.back() = std::abs(stack_.back()); break;
        case Opcode::LowByte: keep_low_byte(instruction); break;
        default: return calculate(instruction);
    }
    return Status::Running;
}

Status Interpreter::calculate(const Instruction& instruction) {
    const int b = stack_.back();
    const int a = stack_[stack_.size() - 2];
    const Integer result = in_python(instruction.opcode, a, b);
    if (instruction.arithmetic == Arithmetic::Exact && !iskra::fits(result, NumberType::Exact))
        return Status::Trap;
    pop();
    stack_.back() = reduce(result, instruction.arithmetic);
    if (instruction.arithmetic == Arithmetic::Byte && !instruction.wraps_by_design &&
        result != stack_.back()) {
        wraps_.try_emplace(instruction.span.line, Wrap{instruction.opcode, a, b});
    }
    return Status::Running;
}

void Interpreter::keep_low_byte(const Instruction& instruction) {
    const int whole = stack_.back();
    stack_.back() = iskra::to_byte(whole);
    if (whole != stack_.back() && !instruction.wraps_by_design) {
        wraps_.try_emplace(instruction.span.line, Wrap{Opcode::LowByte, whole});
    }
}

Status Interpreter::print(std::string_view text) {
    for (const char letter : text) {
        const Status status = ports_.write(iskra::port::kChar, iskra::to_byte(letter), {});
        if (status != Status::Running) return status;
    }
    return Status::Running;
}

void Interpreter::draw(Opcode opcode) {
    int& row = lists_[screen_list_][floor_remainder(pop(), iskra::kScreenSize)];
    const int bit = 0x80 >> floor_remainder(pop(), iskra::kScreenSize);
    if (opcode == Opcode::Pixel) {
        stack_.push_back((row & bit) != 0 ? 1 : 0);
    } else {
        row = opcode == Opcode::Plot ? row | bit : row & ~bit;
    }
}

// Each variable has one cell. A call saves what its function's cells hold, and starts them afresh.
Status Interpreter::call(int function) {
    const Function& callee = program_.functions[function];
    if (callee.is_assembly) return Status::IllegalInstruction;
    if (depth() == kMaxCallDepth) return Status::StackOverflow;
    const std::size_t first_saved = saved_.size();
    for (const int local : locals(function)) {
        saved_.push_back(std::exchange(variables_[local], std::nullopt));
    }
    for (auto parameter = callee.parameters.rbegin(); parameter != callee.parameters.rend();
         ++parameter) {
        variables_[*parameter] = pop();
    }
    calls_.push_back({.function = function, .first_saved = first_saved});
    return Status::Running;
}

void Interpreter::leave() {
    const std::vector<int>& own = locals(function());
    for (auto local = own.rbegin(); local != own.rend(); ++local) {
        variables_[*local] = saved_.back();
        saved_.pop_back();
    }
    calls_.pop_back();
}

int Interpreter::value_of(const Operand& operand) const {
    return operand.variable ? variable(*operand.variable) : operand.number;
}

int Interpreter::pop() {
    assert(!stack_.empty());
    const int top = stack_.back();
    stack_.pop_back();
    return top;
}

Interpreted interpret(const Program& program, const iskra::RunSettings& settings,
                      const Interpreter::Observer& observer) {
    iskra::Devices devices(settings);
    Interpreter interpreter(program, devices);
    const Status status = interpreter.run(settings.max_cycles, observer);
    const Instruction* last = interpreter.instruction();
    return {
        .status = status,
        .steps = interpreter.steps(),
        .output = std::string(devices.output()),
        .screen = interpreter.screen(),
        .events = devices.events(),
        .line = last != nullptr ? last->span.line : 0,
        .trap_cause = std::string(status == Status::Trap ? trap_cause(*last, program) : ""),
    };
}

}  // namespace ognivo::ir
