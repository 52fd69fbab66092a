// May this run early? Every pass that moves an instruction upwards, or writes a copy of it there,
// asks here.
//
// An instruction that runs early also runs where the program would have skipped it or stopped
// first, and then its operands can hold anything. That does no harm to most arithmetic. But an
// index may then be out of range, with or without `--unchecked`, and reading a port takes away
// input.
#pragma once

#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {

/// Whether the instruction may run anywhere, whatever its operands hold.
[[nodiscard]] bool may_run_early(const Instruction& instruction);

/// Whether instruction `id` of `block` may run at the end of `earlier`, where its operands are
/// ready. The caller must see to it that a Load would find the same byte there.
[[nodiscard]] bool may_run_early(const Module& module, const Function& fn, const Flow& flow,
                                 BlockId block, InstructionId id, BlockId earlier);

}  // namespace ognivo::opt
