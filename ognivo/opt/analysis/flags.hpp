// Which operations leave flags that answer a branch. This is the passes' quick guess; the exact
// answer, for real instructions, is in regalloc/recipes.cpp.
#pragma once

#include "ognivo/opt/ssa/ssa.hpp"

namespace ognivo::opt {

/// Whether computing `instruction` also compares its operands the way that `condition` does.
[[nodiscard]] inline bool tests_operands(const Instruction& instruction,
                                         const Condition& condition) {
    if (instruction.a() != condition.a) return false;
    if (condition.test == Test::Odd) {
        return instruction.op == Op::Shr && instruction.b() == number(1);
    }
    if (instruction.op == Op::Shl) {
        return instruction.b() == number(1) && condition.test == Test::Less &&
               condition.b == number(0x80);
    }
    if (instruction.op == Op::Sub) return instruction.b() == condition.b;
    const bool borrows_at_zero = condition.test == Test::Equal && condition.b == number(0);
    return instruction.op == Op::Add && condition.b.is_number() &&
           instruction.b() == number(borrows_at_zero ? -1 : -condition.b.number);
}

/// Whether `condition` asks if the result of instruction `id` is 0, or if it carried.
[[nodiscard]] inline bool tests_result(const Function& fn, InstructionId id,
                                       const Condition& condition) {
    if (!is_pure(fn[id].op) || condition.a != result_of(id)) return false;
    if (condition.test == Test::Equal) return condition.b == number(0);
    return condition.test == Test::Less && fn[id].op == Op::Add &&
           (condition.b == fn[id].a() || condition.b == fn[id].b());
}

}  // namespace ognivo::opt
