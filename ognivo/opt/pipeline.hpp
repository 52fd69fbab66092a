// The order of the passes.
#pragma once

#include <functional>
#include <string_view>

#include "ognivo/opt/choices.hpp"
#include "ognivo/opt/pass_log.hpp"
#include "ognivo/opt/ssa/ssa.hpp"

namespace ognivo::opt {

/// Called after each pass, with its name. Tests verify the module in it.
using PassObserver = std::function<void(std::string_view pass, const Module&)>;

/// The passes that involve no choice, which every attempt can therefore share.
[[nodiscard]] Module prepare(Module module, PassLog& log, const PassObserver& observer);

/// The rest. What comes out uses only operations that the machine has.
[[nodiscard]] Module transform(Module module, Choices& choices, bool merges_lines, PassLog& log,
                               const PassObserver& observer);

}  // namespace ognivo::opt
