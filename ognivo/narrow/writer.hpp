// Narrowing's pen: writes byte IR as steps on single bytes, and leaves out those that constants
// settle.
#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "ognivo/integers.hpp"
#include "ognivo/ir/stack_ir.hpp"

namespace ognivo::narrow {

/// One byte: a variable of byte IR, or a constant.
using Cell = ir::Operand;
using Cells = std::vector<Cell>;

[[nodiscard]] constexpr Cell low_byte(Integer n) {
    return {.number = iskra::to_byte(n)};
}

/// Where a jump leads: to a label, or else into a trap.
struct Target {
    std::optional<int> label{};
    std::string_view cause{};
};

class Writer {
public:
    /// The labels below `first_label` are taken.
    Writer(ir::Program& program, int first_label) : program_(program), next_label_(first_label) {}

    [[nodiscard]] ir::Program& program() { return program_; }

    /// Code and temporaries go to this function from now on.
    void enter(int function) { function_ = function; }
    /// What is written from now on takes the place of this instruction.
    void stand_for(const ir::Instruction& source);

    /// The result is valid until the next instruction is added.
    ir::Instruction& emit(ir::Opcode opcode, int operand = 0);
    void print(std::string_view text);

    [[nodiscard]] Cell new_temporary();
    void push(Cell cell);
    void pop_to(Cell variable);
    [[nodiscard]] Cell pop();  // To a new temporary.
    void set(Cell variable, Cell value);
    [[nodiscard]] Cell copy(Cell value);  // To a new temporary.
    /// The result may be a constant, or one of the operands.
    [[nodiscard]] Cell apply(ir::Opcode operation, Cell a, Cell b);
    void set(Cell variable, ir::Opcode operation, Cell a, Cell b);
    void update(Cell variable, ir::Opcode operation, Cell b) {
        set(variable, operation, variable, b);
    }

    [[nodiscard]] Target new_label() { return {next_label_++}; }
    /// For jumps already made. Leaves the label out if there are none.
    void place(Target label);
    /// Places a new label, for jumps still to come.
    [[nodiscard]] Target place_loop_top();
    void jump(Target target);
    void jump_if(Cell a, ir::Relation relation, Cell b, Target target);

private:
    [[nodiscard]] int index_of_text(std::string_view text);

    ir::Program& program_;
    int function_ = ir::kMain;
    int next_label_;
    int instructions_ = 0;
    std::set<int> used_labels_;
    iskra::Span span_;
    iskra::Span statement_;
};

}  // namespace ognivo::narrow
