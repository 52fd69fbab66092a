// What the interpreter has in place of registers.
#pragma once

#include <string>
#include <vector>

#include "workbench/session.hpp"

namespace iskra::workbench {

inline constexpr int kShownStackValues = 64;

/// All empty unless the interpreter is running the program.
struct ValueStackView {
    std::vector<std::string> values{};  // From the top, in the chosen base.
    int count = 0;                      // With those that are not shown.
    std::string next{};                 // The instruction that runs next: "LOAD x".
};

[[nodiscard]] ValueStackView value_stack_view(const Session& session);

}  // namespace iskra::workbench
