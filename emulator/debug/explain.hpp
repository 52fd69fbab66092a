// An instruction taken apart for a learner: its bit fields, and what it would do now.
#pragma once

#include <string>
#include <vector>

#include "common/message.hpp"
#include "emulator/machine.hpp"

namespace iskra {

struct BitField {
    std::string bits{};  // "0111"
    Message name{};      // "opcode"
    Message meaning{};   // "ADD"
};

struct Explanation {
    std::vector<BitField> fields{};  // From the first byte's top bit to the end of the instruction.
    Message summary{};               // What it does in general: "adds R1 to R0".
    Message effect{};  // With the machine as it is: "R0 = 200 + 100 = 44; Z = 0, C = 1, N = 0".
};

/// Of the instruction at `address`, which need not be PC. Has no side effect, on ports either.
[[nodiscard]] Explanation explain(const Machine& machine, Byte address);

}  // namespace iskra
