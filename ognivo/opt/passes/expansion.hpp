// What the passes that spell out an instruction have in common.
#pragma once

#include "ognivo/opt/ssa/edit.hpp"

namespace ognivo::opt {

/// Cuts an instruction out of its block, to be replaced by whatever is written, loops included.
/// Call `promote_variables` after the last one.
class Expansion {
public:
    Expansion(Function& fn, InstructionId id);

    [[nodiscard]] Writer& writer() { return writer_; }

    /// Goes on with the rest of the block. `result` takes the place of the instruction's.
    void finish(Value result);

private:
    Expansion(Function& fn, InstructionId id, BlockId block);

    Function& fn_;
    InstructionId id_;
    BlockId rest_;
    Writer writer_;
};

/// Makes an instruction a mere copy of `value`, which `simplify` will remove.
void become_copy(Instruction& instruction, Value value);

/// A like origin for code that does the work of several lines, so that stepping never stops in it.
[[nodiscard]] OriginId without_statement(Module& module, OriginId origin);

/// The address of a table with its bytes: of an existing one, if that has them.
[[nodiscard]] Value table_of(Module& module, Object table);

}  // namespace ognivo::opt
