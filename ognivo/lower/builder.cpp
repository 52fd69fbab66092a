#include "ognivo/lower/builder.hpp"

#include <algorithm>
#include <utility>

#include "ognivo/ir/arithmetic.hpp"

namespace ognivo::lower {
namespace {

constexpr std::size_t kMostSteps = 1'500'000;
constexpr std::size_t kStepsOfVariable = 4;

}  // namespace

Arithmetic arithmetic_for(NumberType a, NumberType b) {
    return a == NumberType::Byte && b == NumberType::Byte ? Arithmetic::Byte : Arithmetic::Exact;
}

void Builder::spend(std::size_t steps) {
    steps_ += steps;
    if (steps_ > kMostSteps) throw Enormous{};
}

Builder& Builder::at(iskra::Span span) {
    span_ = span;
    return *this;
}

ir::Instruction& Builder::emit(Opcode opcode, int operand, Arithmetic arithmetic) {
    spend(1);
    return program_.functions[function_].code.emplace_back(
        ir::Instruction{.opcode = opcode,
                        .operand = operand,
                        .arithmetic = arithmetic,
                        .span = span_,
                        .statement = statement_});
}

int Builder::last_line_with_code() const {
    const std::vector<ir::Instruction>& code = program_.functions[function_].code;
    const auto last = std::find_if(code.rbegin(), code.rend(), [](const ir::Instruction& old) {
        return old.opcode != Opcode::Label && old.statement.line != 0;
    });
    return last == code.rend() ? 0 : last->statement.line;
}

int Builder::new_label() {
    is_label_used_.push_back(false);
    return static_cast<int>(is_label_used_.size()) - 1;
}

void Builder::place(int label) {
    if (is_label_used_[label]) emit(Opcode::Label, label);
}

int Builder::place_loop_top() {
    return emit(Opcode::Label, new_label()).operand;
}

void Builder::jump(int label) {
    if (!can_run_on()) return;
    is_label_used_[label] = true;
    emit(Opcode::Jump, label);
}

void Builder::jump_unless(Relation relation, int label, Arithmetic arithmetic) {
    is_label_used_[label] = true;
    emit(Opcode::JumpUnless, label, arithmetic).relation = relation;
}

void Builder::jump_unless(Slot a, Relation relation, Slot b, int label) {
    const auto is_known = [](Slot slot) {
        return slot.is_constant() && (slot.number >= 0 || slot.can_be_negative());
    };
    if (is_known(a) && is_known(b) && ir::holds(relation, a.number, b.number)) return;
    push(a);
    push(b);
    jump_unless(relation, label, arithmetic_for(a.type, b.type));
}

bool Builder::can_run_on() const {
    const std::vector<ir::Instruction>& code = program_.functions[function_].code;
    return code.empty() ||
           (code.back().opcode != Opcode::Jump && code.back().opcode != Opcode::Return);
}

CountingLoop Builder::open_loop(Slot first, Slot stop, Slot step) {
    CountingLoop loop{
        .counter = first, .count = static_cast<int>(program_.counts.size()), .span = span_};
    if (first.is_constant()) assign(loop.counter = add_temporary(NumberType::Exact), first);
    loop.counter.type = program_.variables[loop.counter.number].type = NumberType::Exact;
    program_.counts.push_back({loop.counter.number, stop.operand(), step.operand()});

    loop.top = place_loop_top();
    loop.next = new_label();
    loop.end = new_label();
    is_label_used_[loop.end] = true;
    emit(Opcode::CountTest, loop.end, Arithmetic::Exact).count = loop.count;
    return loop;
}

void Builder::close_loop(const CountingLoop& loop) {
    at(loop.span).place(loop.next);
    if (can_run_on()) emit(Opcode::CountOn, 0, Arithmetic::Exact).count = loop.count;
    jump(loop.top);
    place(loop.end);
}

std::string Builder::unique_name(const std::string& wanted) {
    std::string name = wanted;
    while (!names_.insert(name).second)
        name = wanted + "_" + std::to_string(++suffixes_[wanted] + 1);
    return name;
}

Slot Builder::add_variable(ir::Variable variable) {
    spend(kStepsOfVariable);
    program_.variables.push_back(std::move(variable));
    return {Slot::Kind::Variable, static_cast<int>(program_.variables.size()) - 1,
            program_.variables.back().type};
}

Slot Builder::add_temporary(NumberType type) {
    std::string name;
    do {
        name = "tmp" + std::to_string(++suffixes_[""]);
    } while (names_.contains(name));
    return add_variable(
        {.name = name, .function = function_, .type = type, .is_temporary = true, .span = span_});
}

void Builder::push(Slot slot) {
    if (slot.kind == Slot::Kind::Variable) emit(Opcode::Load, slot.number);
    if (!slot.is_constant()) return;
    // Among plain constants, only a place in a long list is above 255.
    emit(Opcode::Push, slot.number,
         slot.type != NumberType::Byte ? exact()
         : slot.number > 255           ? Arithmetic::Index
                                       : Arithmetic::Byte);
}

void Builder::drop(Slot slot) {
    if (slot.kind == Slot::Kind::Stack) emit(Opcode::Drop);
}

void Builder::assign(Slot destination, Slot value) {
    if (destination.is_constant()) return drop(value);
    push(value);
    emit(Opcode::Store, destination.number);
}

Slot Builder::copy(Slot slot) {
    if (slot.is_constant()) return slot;
    const Slot temporary = add_temporary(slot.type);
    assign(temporary, slot);
    return temporary;
}

Slot Builder::off_stack(Slot slot) {
    return slot.kind == Slot::Kind::Stack ? copy(slot) : slot;
}

Slot Builder::keep(Slot slot) {
    return slot.kind == Slot::Kind::Variable && program_.variables[slot.number].is_temporary
               ? slot
               : copy(slot);
}

Value Builder::keep(Value value) {
    for (Slot& slot : value.slots) slot = keep(slot);
    return value;
}

Slot Builder::compute(Slot a, Opcode operation, Slot b, Arithmetic arithmetic) {
    const NumberType type = arithmetic == Arithmetic::Byte || arithmetic == Arithmetic::Index
                                ? NumberType::Byte
                                : NumberType::Exact;
    const bool adds = operation == Opcode::Add || operation == Opcode::Sub;
    if (adds ? b.is(0) : (operation == Opcode::Mul || operation == Opcode::Div) && b.is(1))
        return a;
    if (operation == Opcode::Add && a.is(0)) return b;
    if (a.is_constant() && b.is_constant() && arithmetic != Arithmetic::Byte) {
        const Integer result = ir::in_python(operation, a.number, b.number);
        if (arithmetic == Arithmetic::Index) return {.number = static_cast<int>(result)};
        if (iskra::fits(result, NumberType::Exact)) return Slot::constant(static_cast<int>(result));
    }
    push(a);
    push(b);
    emit(operation, 0, arithmetic);
    return Slot::on_stack(type);
}

void Builder::trap(std::string_view cause) {
    emit(Opcode::Trap, index_of_text(std::string(cause)));
}

void Builder::trap_unless(Slot a, Relation relation, Slot b, std::string_view cause) {
    if (!has_checks_ ||
        (a.is_constant() && b.is_constant() && ir::holds(relation, a.number, b.number)))
        return drop(a);
    const int holds = new_label();
    jump_unless(a, ir::opposite(relation), b, holds);
    trap(cause);
    place(holds);
}

Slot Builder::check_bounds(Slot value, int low, int high, std::string_view cause) {
    const bool is_sure = value.is_constant()
                             ? value.number >= low && value.number <= high &&
                                   (value.number >= 0 || value.can_be_negative())
                             : info(value.type).low >= low && info(value.type).high <= high;
    if (is_sure || !has_checks_) return value;
    push(value);
    emit(Opcode::CheckBounds, static_cast<int>(program_.bounds.size()), arithmetic_for(value.type));
    program_.bounds.push_back({low, high, index_of_text(std::string(cause))});
    return Slot::on_stack(value.type);
}

int Builder::index_of_text(const std::string& text) {
    const auto [entry, is_new] = texts_.try_emplace(text, static_cast<int>(texts_.size()));
    if (is_new) program_.texts.push_back(text);
    return entry->second;
}

}  // namespace ognivo::lower
