// Where the values of the IR's stack are. The top one or two may be held in registers: one in R0,
// or two in R0 and R1 with the topmost in R1. All the others are on the machine's stack.
//
// A literal translation spills after every IR instruction. Not doing so is the whole of the
// course's second optimisation.
#pragma once

#include "ognivo/codegen/emitter.hpp"

namespace ognivo::codegen {

class OperandStack {
public:
    struct Pair {
        Byte below;
        Byte top;
    };

    explicit OperandStack(Emitter& out) : out_(out) {}

    /// How many values are in registers.
    [[nodiscard]] int held() const { return held_; }

    /// Says that this many are: after an operation that left its result in R0, or at a label.
    void assume_held(int count) { held_ = count; }

    /// Moves everything to the machine's stack.
    void spill();

    /// Leaves just the top value in a register, R0.
    void hold_top_only();

    /// Adds a value, and returns the register that the caller must load it into. It joins the value
    /// below it in registers only if it `may_share` them.
    Byte push(bool may_share);

    /// Brings the top value into a register, where the caller may change it.
    Byte top();

    /// Removes the top value, and returns the register that has it.
    Byte pop();

    /// Removes the top two values into R0 and R1, in whichever order is cheaper.
    Pair pop_pair();

    /// Removes the top `count` values into R0, R1 and so on, the topmost last, and spills the rest.
    void pop_in_order(int count);

private:
    Emitter& out_;
    int held_ = 0;
};

}  // namespace ognivo::codegen
