// Writes stack IR by hand, and holds its byte IR to it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/narrow/range.hpp"

namespace ognivo::test {

/// Every instruction gets a line of its own, but for a check, which may share the one before it.
class Sketch {
public:
    using Code = std::function<void()>;

    ir::Program program{.functions = {{}}};
    int function = ir::kMain;

    ir::Instruction& emit(ir::Opcode opcode, int operand = 0,
                          ir::Arithmetic arithmetic = ir::Arithmetic::Exact);
    int new_variable(ir::NumberType type, bool is_temporary = false);
    int new_label() { return labels_++; }

    /// Reads a number, as `input_for` spells it. The survey finds just this range for it.
    void read(narrow::Range range);
    void check(narrow::Range bounds, bool shares_line = true);
    void print(const ir::NumberFormat& format = {.ends_line = true});
    void jump_unless(ir::Relation relation, int label);
    /// Takes the start from the stack. `body` finds the counter there.
    void count(
        ir::Operand stop, ir::Operand step, const std::function<void(int next, int end)>& body,
        const Code& otherwise = [] {});
    /// Takes the value from the stack.
    ir::Operand keep();

private:
    int labels_ = 0;
    int line_ = 0;
};

using Input = std::vector<iskra::Byte>;

[[nodiscard]] Input input_for(const std::vector<Integer>& numbers);

/// The ends of the range, and the values in it around which a byte or a sign changes.
[[nodiscard]] std::vector<Integer> edges_of(narrow::Range range);

/// Requires the same output, screen, trap and named values of its byte IR. Returns how many
/// of the runs ended soon enough to be compared.
int check_narrowing(const ir::Program& whole, const std::vector<Input>& inputs);

}  // namespace ognivo::test
