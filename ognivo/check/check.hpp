// The third stage: finds what each name means, and everything that is wrong with a program.
#pragma once

#include <optional>

#include "common/diagnostic.hpp"
#include "ognivo/check/facts.hpp"
#include "ognivo/front/ast.hpp"
#include "ognivo/options.hpp"

namespace ognivo::check {

/// Call it even if the parser reported errors, so that one run reports all that it can. Gives
/// nothing if `diagnostics` holds an error afterwards, from this stage or an earlier one.
[[nodiscard]] std::optional<Facts> check(const front::Module& module, const Options& options,
                                         iskra::Diagnostics& diagnostics);

}  // namespace ognivo::check
