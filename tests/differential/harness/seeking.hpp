// Checks that going back on the interpreter is exact.
#pragma once

#include <cstdint>
#include <string>

#include "driver/stepping/interpreter_debugger.hpp"

namespace iskra::differential {

struct Sought {
    std::string difference{};  // Empty if all is well.
    std::uint64_t seeks = 0;
};

/// Runs a debugger that has no history yet, and notes all that it shows at random steps. Then it
/// seeks to some of those in any order: each must show the same again, and so must the later ones
/// when the run goes on from there.
[[nodiscard]] Sought check_seeking(driver::InterpreterDebugger& debugger, std::uint32_t seed);

}  // namespace iskra::differential
