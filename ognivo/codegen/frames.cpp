#include "ognivo/codegen/frames.hpp"

#include <algorithm>

namespace ognivo::codegen {

using iskra::Op;

namespace {

int register_arguments(const ir::Function& function) {
    const int most = function.is_assembly ? iskra::kRegisterCount : kRegisterArguments;
    return std::min(static_cast<int>(function.parameters.size()), most);
}

}  // namespace

target::Convention convention_of(const ir::Function& function) {
    return {.takes = target::first_registers(register_arguments(function)),
            .gives = function.returns_value ? target::only(kR0) : 0};
}

Frame::Frame(int function, Layout& layout, Emitter& out)
    : index_(function),
      function_(layout.program.functions[function]),
      saves_cells_(layout.calls.is_recursive(function) && !layout.cells(function).empty()),
      layout_(layout),
      out_(out) {}

void Frame::open() {
    out_.enter_function(function_.name, function_.is_routine);
    if (index_ == ir::kMain) {
        out_.move_to({.line = 1});  // For the HLT of a program that does nothing.
        return;
    }
    out_.move_to(function_.span);
    out_.label(layout_.labels.function(index_));
    if (saves_cells_) save_cells();

    for (int position = 0; position < std::ssize(function_.parameters); ++position) {
        const int parameter = function_.parameters[position];
        const Operand cell{layout_.labels.variable(parameter)};
        if (position < kRegisterArguments) {
            out_.emit(Op::St, iskra::to_byte(position), cell);
        } else if (saves_cells_) {
            out_.emit(Op::Ld, kR0, Operand{layout_.inbox(parameter)});
            out_.emit(Op::St, kR0, cell);
        }
    }
}

void Frame::save_cells() {
    for (const int variable : layout_.cells(index_)) {
        out_.emit(Op::Ld, kSavingRegister, Operand{layout_.labels.variable(variable)}).comment =
            "an outer call may still need it";
        out_.emit(Op::Push, kSavingRegister);
    }
    exit_ = layout_.labels.fresh(layout_.labels.function(index_) + "_exit");
}

void Frame::close() {
    if (index_ == ir::kMain) out_.emit(Op::Hlt);
    if (!saves_cells_) return;

    out_.move_to(function_.span);
    out_.label(exit_);
    const std::vector<int>& cells = layout_.cells(index_);
    for (auto variable = cells.rbegin(); variable != cells.rend(); ++variable) {
        out_.emit(Op::Pop, kSavingRegister);
        out_.emit(Op::St, kSavingRegister, Operand{layout_.labels.variable(*variable)});
    }
    out_.emit(Op::Ret);
}

void Frame::call(int callee, OperandStack& stack) {
    const ir::Function& function = layout_.program.functions[callee];
    int count = static_cast<int>(function.parameters.size());
    for (; count > register_arguments(function); --count) {
        out_.emit(Op::St, stack.pop(), Operand{layout_.inbox(function.parameters[count - 1])});
    }
    stack.pop_in_order(count);
    out_.jump(Op::Call,
              layout_.is_in_library(callee) ? function.name : layout_.labels.function(callee));
    stack.assume_held(function.returns_value ? 1 : 0);
}

void Frame::leave(OperandStack& stack) {
    stack.pop_in_order(function_.returns_value ? 1 : 0);
    if (saves_cells_) {
        out_.jump(Op::Jmp, exit_);
    } else {
        out_.emit(Op::Ret);
    }
}

}  // namespace ognivo::codegen
