// What a breakpoint's condition gives where the machine has stopped.
#pragma once

#include "common/debug_info.hpp"
#include "emulator/debug/condition.hpp"
#include "ognivo/front/ast.hpp"

namespace iskra::driver {

/// For `x in (1, 2)` and `x not in [1, 2]`, the only places for a literal table.
[[nodiscard]] bool lists_choices(ognivo::front::Operator op,
                                 const ognivo::front::Expression& right);

/// `tree` has passed the checks of `compile_condition`. As in Ognivo, plain bytes wrap, and an
/// expression with a declared number has Python's value; so has one with a number above 255.
[[nodiscard]] Result<int> evaluate_condition(const ognivo::front::Expression& tree,
                                             const DebugInfo& debug, const Scope& scope);

}  // namespace iskra::driver
