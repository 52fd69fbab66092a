// Checks the rules of SSA form, so that a faulty pass is caught where it goes wrong.
#pragma once

#include <string>

#include "ognivo/opt/ssa/ssa.hpp"

namespace ognivo::opt {

/// The first broken rule, or nothing.
[[nodiscard]] std::string find_violation(const Module& module);

}  // namespace ognivo::opt
