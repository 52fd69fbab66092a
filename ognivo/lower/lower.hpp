// The fourth stage: from a checked tree to the stack IR.
//
//     const front::Module module = front::parse(front::tokenize(source, diagnostics), diagnostics);
//     if (const auto facts = check::check(module, options, diagnostics)) {
//         const std::optional<ir::Program> program = lower::lower(module, *facts, options,
//         diagnostics);
//     }
//
// Texts, tuples and tables become numbers here, and `in`, `sum` and their like become loops, so no
// later stage knows of them.
#pragma once

#include <optional>

#include "common/diagnostic.hpp"
#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/options.hpp"

namespace ognivo::lower {

/// Translates literally: plain constants are not folded, and unreachable statements stay. Gives
/// nothing, and an error, for a program that would be enormous.
///
/// A local is zeroed only if a real run may read it unassigned. It can still seem unassigned on a
/// path that constants rule out, such as the one around the body of `for i in range(8)`.
[[nodiscard]] std::optional<ir::Program> lower(const front::Module& module,
                                               const check::Facts& facts, const Options& options,
                                               iskra::Diagnostics& diagnostics);

}  // namespace ognivo::lower
