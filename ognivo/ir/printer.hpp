// The stack IR as people read it.
#pragma once

#include "ognivo/ir/fold.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/stage_view.hpp"

namespace ognivo::ir {

/// One line an instruction or label: the top level, then each function under a heading.
[[nodiscard]] StageText print(const Program& program);

/// The folded program, with what went from the original marked as removed.
[[nodiscard]] StageText print(const Folded& folded, const Program& original);

/// The instructions in basic blocks, with the jumps between them.
[[nodiscard]] Graph to_graph(const Program& program);

/// Which line of `print(program)` an instruction is.
[[nodiscard]] int printed_row(const Program& program, int function, std::size_t position);

}  // namespace ognivo::ir
