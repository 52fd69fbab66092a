// Lowering's part for loops that count through a range.
//
//           counter = start; bound = stop           start()
//     top:  unless counter < bound: jump end        open()
//           ...
//     next: counter += step; jump top               close()
//     end:
//
// Where the counter could pass 255 or 0, the jump back is taken only if it has not.
#pragma once

#include "ognivo/check/forms.hpp"
#include "ognivo/ir/lower_builder.hpp"
#include "ognivo/ir/lower_expressions.hpp"

namespace ognivo::ir {

/// The labels that `continue` and `break` go to.
struct LoopExits {
    int next = 0;
    int end = 0;
};

class CountingLoop {
public:
    CountingLoop(Builder& builder, const check::Range& range, iskra::Span span)
        : builder_(builder), range_(range), span_(span) {}

    void start(ExpressionLowering& expressions);
    void open();
    void close();

    void push_counter() { builder_.emit(Opcode::Load, span_, counter_); }
    [[nodiscard]] LoopExits exits() const { return exits_; }

private:
    [[nodiscard]] int store_in_temporary();
    void count_on();

    Builder& builder_;
    check::Range range_;
    iskra::Span span_;
    int counter_ = check::kNone;
    int bound_ = check::kNone;  // A constant stop needs none.
    int top_ = 0;
    LoopExits exits_;
};

}  // namespace ognivo::ir
