#include "ognivo/codegen/operand_stack.hpp"

namespace ognivo::codegen {

using iskra::Op;
using iskra::to_byte;

void OperandStack::spill() {
    for (int reg = 0; reg < held_; ++reg) out_.emit(Op::Push, to_byte(reg));
    held_ = 0;
}

void OperandStack::hold_top_only() {
    pop_in_order(1);
    held_ = 1;
}

Byte OperandStack::push(bool may_share) {
    if (!may_share) spill();
    if (held_ == 2) hold_top_only();
    return to_byte(held_++);
}

Byte OperandStack::top() {
    if (held_ == 0) hold_top_only();
    return to_byte(held_ - 1);
}

Byte OperandStack::pop() {
    const Byte reg = top();
    --held_;
    return reg;
}

OperandStack::Pair OperandStack::pop_pair() {
    if (held_ == 1) {
        out_.emit(Op::Pop, kR1);
        held_ = 0;
        return {.below = kR1, .top = kR0};
    }
    pop_in_order(2);
    return {.below = kR0, .top = kR1};
}

void OperandStack::pop_in_order(int count) {
    for (int reg = 0; reg < held_ - count; ++reg) out_.emit(Op::Push, to_byte(reg));
    for (int to = count - 1, from = held_ - 1; to >= 0; --to, --from) {
        if (from < 0) {
            out_.emit(Op::Pop, to_byte(to));
        } else if (from != to) {
            out_.emit(Op::Mov, to_byte(to), to_byte(from));
        }
    }
    held_ = 0;
}

}  // namespace ognivo::codegen
