// Follows every path that a program can take, and finds where one leaves the instructions.
//
// The walk runs the program on what is known without its input (knowledge.hpp), and goes both ways
// at a jump that the flags do not decide. So it sees that a call never returns, that a jump is
// always taken, and what a program writes over its own code. Where it cannot tell what happens
// next, it gives that path up in silence.
#pragma once

#include <vector>

#include "assembler/flow/plan.hpp"
#include "common/image.hpp"

namespace iskra::assembler::flow {

/// At most one for each `from`, by address. The work is capped, so some may be missed.
[[nodiscard]] std::vector<Mishap> find_mishaps(const Image& image, const Plan& plan);

}  // namespace iskra::assembler::flow
