// The fourth stage: from a checked tree to the stack IR.
//
//     const front::Module module = front::parse(front::tokenize(source, diagnostics), diagnostics);
//     if (const auto facts = check::check(module, options, diagnostics)) {
//         const ir::Program program = ir::lower(module, *facts, options);
//     }
#pragma once

#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"
#include "ognivo/ir/stack_ir.hpp"
#include "ognivo/options.hpp"

namespace ognivo::ir {

/// Translates literally: constants are not folded, and unreachable statements and functions stay.
///
/// A local is zeroed only if a real run may read it unassigned. It can still seem unassigned on a
/// path that constants rule out, such as the one around the body of `for i in range(8)`.
[[nodiscard]] Program lower(const front::Module& module, const check::Facts& facts,
                            const Options& options);

}  // namespace ognivo::ir
