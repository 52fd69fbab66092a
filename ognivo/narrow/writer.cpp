#include "ognivo/narrow/writer.hpp"

#include "ognivo/ir/arithmetic.hpp"
#include "ognivo/narrow/narrow.hpp"
#include "ognivo/narrow/range.hpp"

namespace ognivo::narrow {
namespace {

using ir::Opcode;
using ir::Relation;

Range values_in(Cell cell) {
    return cell.variable ? kByte : only(cell.number);
}

// The result of an operation, if it takes no instruction.
std::optional<Cell> evident_result(Opcode operation, Cell a, Cell b) {
    const Range results = wrapped(results_of(operation, values_in(a), values_in(b)), 1);
    if (results.is_constant()) return low_byte(results.low);
    const Cell neutral = low_byte(operation == Opcode::And ? -1 : 0);
    switch (operation) {
        case Opcode::Add:
        case Opcode::And:
        case Opcode::Or:
        case Opcode::Xor:
            if (a == neutral) return b;
            [[fallthrough]];
        case Opcode::Sub:
        case Opcode::Shl:
        case Opcode::Shr: return b == neutral ? std::optional(a) : std::nullopt;
        default: return std::nullopt;
    }
}

}  // namespace

void Writer::stand_for(const ir::Instruction& source) {
    span_ = source.span;
    statement_ = source.statement;
}

ir::Instruction& Writer::emit(Opcode opcode, int operand) {
    if (++instructions_ > kMostInstructions) throw TooLong{};
    ir::Instruction instruction{
        .opcode = opcode, .operand = operand, .span = span_, .statement = statement_};
    instruction.wraps_by_design = ir::is_arithmetic(opcode);
    return program_.functions[function_].code.emplace_back(instruction);
}

int Writer::index_of_text(std::string_view text) {
    std::vector<std::string>& texts = program_.texts;
    const auto index = std::ranges::find(texts, text) - texts.begin();
    if (index == std::ssize(texts)) texts.emplace_back(text);
    return static_cast<int>(index);
}

void Writer::print(std::string_view text) {
    if (!text.empty()) emit(Opcode::PrintText, index_of_text(text));
}

Cell Writer::new_temporary() {
    program_.variables.push_back({.function = function_, .is_temporary = true, .span = span_});
    return {static_cast<int>(program_.variables.size()) - 1};
}

void Writer::push(Cell cell) {
    emit(cell.variable ? Opcode::Load : Opcode::Push, cell.variable.value_or(cell.number));
}

void Writer::pop_to(Cell variable) {
    emit(Opcode::Store, *variable.variable);
}

Cell Writer::pop() {
    const Cell temporary = new_temporary();
    pop_to(temporary);
    return temporary;
}

void Writer::set(Cell variable, Cell value) {
    if (variable == value) return;
    push(value);
    pop_to(variable);
}

Cell Writer::copy(Cell value) {
    push(value);
    return pop();
}

Cell Writer::apply(Opcode operation, Cell a, Cell b) {
    if (const std::optional<Cell> result = evident_result(operation, a, b)) return *result;
    const Cell result = new_temporary();
    set(result, operation, a, b);
    return result;
}

void Writer::set(Cell variable, Opcode operation, Cell a, Cell b) {
    if (const std::optional<Cell> result = evident_result(operation, a, b))
        return set(variable, *result);
    push(a);
    push(b);
    emit(operation);
    pop_to(variable);
}

void Writer::place(Target label) {
    if (used_labels_.contains(*label.label)) emit(Opcode::Label, *label.label);
}

Target Writer::place_loop_top() {
    const Target top = new_label();
    emit(Opcode::Label, *top.label);
    return top;
}

void Writer::jump(Target target) {
    if (target.label) {
        used_labels_.insert(emit(Opcode::Jump, *target.label).operand);
    } else {
        emit(Opcode::Trap, index_of_text(target.cause));
    }
}

void Writer::jump_if(Cell a, ir::Relation relation, Cell b, Target target) {
    if (const std::optional<bool> holds = decide(values_in(a), relation, values_in(b))) {
        if (*holds) jump(target);
    } else if (b == low_byte(1) &&
               (relation == Relation::Less || relation == Relation::GreaterEqual)) {
        jump_if(a, relation == Relation::Less ? Relation::Equal : Relation::NotEqual, low_byte(0),
                target);
    } else if (target.label) {
        push(a);
        push(b);
        emit(Opcode::JumpUnless, *target.label).relation = ir::opposite(relation);
        used_labels_.insert(*target.label);
    } else {
        const Target passed = new_label();
        jump_if(a, ir::opposite(relation), b, passed);
        jump(target);
        place(passed);
    }
}

}  // namespace ognivo::narrow
