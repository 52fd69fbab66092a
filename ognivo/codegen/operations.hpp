// The machine code of the IR's operations: arithmetic, lists, checks, tests, the screen and text.
// Operands are in R0 and R1, and R2 is free for an address or a limit.
#pragma once

#include <string>
#include <string_view>

#include "ognivo/codegen/layout.hpp"
#include "ognivo/codegen/operand_stack.hpp"

namespace ognivo::codegen {

class Operations {
public:
    Operations(OperandStack& stack, Layout& layout, Emitter& out)
        : stack_(stack), layout_(layout), out_(out) {}

    /// Any instruction but a plain load or store, a label, a jump, a call and a return.
    void translate(const ir::Instruction& instruction);

    void jump_unless(ir::Relation relation, const std::string& target);

private:
    void calculate(iskra::Op op);
    void choose(ir::Opcode min_or_max);
    void call_routine(std::string_view name);
    void add_list_address(Byte index, int list);
    void trap_unless(iskra::Op jump, const ir::Instruction& check);
    void print_text(int text);

    OperandStack& stack_;
    Layout& layout_;
    Emitter& out_;
};

}  // namespace ognivo::codegen
