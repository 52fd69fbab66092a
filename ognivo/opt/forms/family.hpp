// A variable as it goes round a loop: its versions at the joins, and the steps between them.
//
// A counter is the simplest family. The y of a ball, with `y += dy` here and `y = 0` there, is
// another. What comes in from elsewhere, such as that 0, is no member. So the `best` of a search,
// with `best = j`, is a family that never steps.
#pragma once

#include <vector>

#include "ognivo/opt/ssa/edit.hpp"
#include "ognivo/opt/ssa/flow.hpp"

namespace ognivo::opt {

struct Family {
    struct Member {
        InstructionId id = kNone;
        BlockId block = kNone;
        /// For a sum or a difference: the member that it starts from, and what it adds or takes.
        Value previous{};
        Value step{};

        [[nodiscard]] bool is_parameter() const { return !previous.exists(); }
    };

    std::vector<Member> members{};  // In the order of their definitions.

    /// Null if the value is no member.
    [[nodiscard]] const Member* find(Value value) const;
    [[nodiscard]] bool has(Value value) const { return find(value) != nullptr; }
};

/// One for each parameter of the header. Only members inside the loop count.
[[nodiscard]] std::vector<Family> families_of(const Function& fn, const Flow& flow,
                                              const Loop& loop);

/// Whether the value is a direction, as a dx is that is only ever set to those and negated.
[[nodiscard]] bool is_one_or_minus_one(const Function& fn, const Flow& flow, Value value);

}  // namespace ognivo::opt
