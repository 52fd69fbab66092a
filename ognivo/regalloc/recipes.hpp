// The machine's ways to do an operation or to test a condition, and what their flags then tell.
#pragma once

#include <optional>
#include <vector>

#include "ognivo/opt/analysis/range.hpp"
#include "ognivo/regalloc/procedure.hpp"

namespace ognivo::regalloc {

/// A recipe whose operands are still SSA values.
struct Draft {
    Recipe::Kind kind = Recipe::Kind::Overwrites;
    Op op = Op::Nop;
    Value a{};
    Value b{};
    int times = 1;
    Value address{};
};

/// For anything but a call or a marker.
[[nodiscard]] std::vector<Draft> drafts_for(const opt::Instruction& instruction);

/// Whatever might test the condition. Only `answer` can say which do.
[[nodiscard]] std::vector<Draft> drafts_for(const opt::Condition& condition);

/// The one operand of the draft that is not a number; nothing if there are two.
[[nodiscard]] Value sole_input(const Draft& draft);

/// How the flags after `draft`, which computes `result`, settle the condition; if they do. It tries
/// the ALU on every byte of `input`, the range of `sole_input`, so `DEC` is found to test for 0 and
/// for 1, and `SHL` for "below 128", without a rule for each.
[[nodiscard]] std::optional<Answer> answer(const Draft& draft, Value result, opt::Range input,
                                           const opt::Condition& condition);

}  // namespace ognivo::regalloc
