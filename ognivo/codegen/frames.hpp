// The code around a function's body, and at its calls and returns. layout.hpp has the convention.
#pragma once

#include <string>

#include "ognivo/codegen/layout.hpp"
#include "ognivo/codegen/operand_stack.hpp"

namespace ognivo::codegen {

[[nodiscard]] target::Convention convention_of(const ir::Function& function);

class Frame {
public:
    Frame(int function, Layout& layout, Emitter& out);

    /// Before the body: the function's label, saving its cells, and storing its arguments.
    void open();

    /// After the body: HLT for the top level, and restoring the cells for a recursive function.
    void close();

    void call(int callee, OperandStack& stack);
    void leave(OperandStack& stack);

private:
    void save_cells();

    const int index_;
    const ir::Function& function_;
    const bool saves_cells_;
    Layout& layout_;
    Emitter& out_;
    std::string exit_;  // The label of the code that restores the cells.
};

}  // namespace ognivo::codegen
