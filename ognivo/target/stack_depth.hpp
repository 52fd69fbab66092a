// How deep machine code takes the stack. The search's estimate and the linker's verdict both come
// from here, so they agree.
//
// Recursion is counted only as far as its first call, and a loop for one round: how much further
// they go depends on the input.
#pragma once

#include <vector>

#include "common/isa.hpp"

namespace ognivo::target {

/// All that matters about an instruction. Where there is none, a path ends as it does at HLT.
struct StackStep {
    static constexpr int kElsewhere = -1;

    iskra::Op op = iskra::Op::Hlt;
    int destination = kElsewhere;  // The address that a jump or a call leads to.
};

/// In bytes, for a run that starts at address 0. `code` is indexed by address, and may be longer
/// than the machine's memory. A call that leads outside it counts as its return address.
[[nodiscard]] int stack_depth(const std::vector<StackStep>& code);

}  // namespace ognivo::target
