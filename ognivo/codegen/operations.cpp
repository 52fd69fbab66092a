#include "ognivo/codegen/operations.hpp"

#include <cassert>
#include <utility>

#include "ognivo/quote.hpp"
#include "runtime-lib/routines.hpp"

namespace ognivo::codegen {

using ir::Opcode;
using ir::Relation;
using iskra::Op;

void Operations::translate(const ir::Instruction& instruction) {
    switch (instruction.opcode) {
        case Opcode::Dup:
            stack_.hold_top_only();
            out_.emit(Op::Mov, stack_.push(true), kR0);
            break;
        case Opcode::Drop: stack_.pop(); break;

        case Opcode::LoadItem: {
            const Byte index = stack_.top();
            add_list_address(index, instruction.operand);
            out_.emit(Op::LdIndirect, index, index);
            break;
        }
        case Opcode::StoreItem: {
            const auto [value, index] = stack_.pop_pair();
            add_list_address(index, instruction.operand);
            out_.emit(Op::StIndirect, value, index);
            break;
        }

        case Opcode::Add: calculate(Op::Add); break;
        case Opcode::Sub: calculate(Op::Sub); break;
        case Opcode::And: calculate(Op::And); break;
        case Opcode::Or: calculate(Op::Or); break;
        case Opcode::Xor: calculate(Op::Xor); break;
        case Opcode::Min:
        case Opcode::Max: choose(instruction.opcode); break;

        case Opcode::Mul: call_routine("__mul"); break;
        case Opcode::Div: call_routine("__div"); break;
        case Opcode::Mod: call_routine("__mod"); break;
        case Opcode::Shl: call_routine("__shl"); break;
        case Opcode::Shr: call_routine("__shr"); break;
        case Opcode::Plot: call_routine("__plot"); break;
        case Opcode::Unplot: call_routine("__unplot"); break;
        case Opcode::Pixel: call_routine("__pixel"); break;
        case Opcode::Clear: call_routine("__clear"); break;
        case Opcode::PrintText: print_text(instruction.operand); break;

        case Opcode::CheckIndex: {
            const Byte index = stack_.top();
            out_.emit(Op::Ldi, kR2, Operand{.offset = instruction.operand});
            out_.emit(Op::Cmp, index, kR2);
            trap_unless(Op::Jc, instruction);
            break;
        }
        case Opcode::CheckDivisor: {
            const Byte divisor = stack_.top();
            out_.emit(Op::Or, divisor, divisor);
            trap_unless(Op::Jnz, instruction);
            break;
        }
        default:
            assert(instruction.opcode == Opcode::Trap);
            out_.emit(Op::Trap).trap_cause = ir::trap_cause(instruction, layout_.program);
    }
}

// The carry flag can only say "less than", and there is no jump for "no carry". So `a > b` is
// tested as `b < a`, and a failed `<` has to leave by a JMP that success jumps over.
void Operations::jump_unless(Relation relation, const std::string& target) {
    auto [left, right] = stack_.pop_pair();
    if (relation == Relation::Greater || relation == Relation::LessEqual) std::swap(left, right);
    out_.emit(Op::Cmp, left, right);
    switch (relation) {
        case Relation::Equal: out_.jump(Op::Jnz, target); break;
        case Relation::NotEqual: out_.jump(Op::Jz, target); break;
        case Relation::LessEqual:
        case Relation::GreaterEqual: out_.jump(Op::Jc, target); break;
        case Relation::Less:
        case Relation::Greater: {
            const std::string holds = layout_.labels.fresh("yes");
            out_.jump(Op::Jc, holds);
            out_.jump(Op::Jmp, target);
            out_.label(holds);
        }
    }
}

void Operations::calculate(Op op) {
    if (op == Op::Sub) {
        stack_.pop_in_order(2);
    } else {
        stack_.pop_pair();  // The order of the operands makes no difference.
    }
    out_.emit(op, kR0, kR1);
    stack_.assume_held(1);
}

void Operations::choose(Opcode min_or_max) {
    stack_.pop_pair();
    if (min_or_max == Opcode::Min) {
        out_.emit(Op::Cmp, kR0, kR1);
    } else {
        out_.emit(Op::Cmp, kR1, kR0);
    }
    const std::string chosen = layout_.labels.fresh("chosen");
    out_.jump(Op::Jc, chosen);
    out_.emit(Op::Mov, kR0, kR1);
    out_.label(chosen);
    stack_.assume_held(1);
}

void Operations::call_routine(std::string_view name) {
    const iskra::runtime::Routine* routine = iskra::runtime::find_routine(name);
    assert(routine != nullptr);
    stack_.pop_in_order(routine->arguments);
    out_.jump(Op::Call, std::string(name));
    stack_.assume_held(routine->returns_value ? 1 : 0);
}

void Operations::add_list_address(Byte index, int list) {
    out_.emit(Op::Ldi, kR2, Operand{layout_.labels.list(list)});
    out_.emit(Op::Add, index, kR2);
}

void Operations::trap_unless(Op jump, const ir::Instruction& check) {
    const std::string passed = layout_.labels.fresh("checked");
    out_.jump(jump, passed);
    out_.emit(Op::Trap).trap_cause = ir::trap_cause(check, layout_.program);
    out_.label(passed);
}

// A letter takes four bytes as instructions and one as data, but data needs a call and a routine.
void Operations::print_text(int text) {
    constexpr std::size_t kLongestSpeltOut = 3;
    const std::string& letters = layout_.program.texts[text];
    if (letters.size() > kLongestSpeltOut) {
        out_.emit(Op::Ldi, stack_.push(false), Operand{layout_.text(text)});
        call_routine("__print");
        return;
    }
    for (std::size_t i = 0; i < letters.size(); ++i) {
        Line& load = out_.emit(Op::Ldi, kR2, Operand{.offset = iskra::to_byte(letters[i])});
        if (i == 0) load.comment = quote(letters);
        out_.emit(Op::St, kR2, Operand{"CHAR"});
    }
}

}  // namespace ognivo::codegen
