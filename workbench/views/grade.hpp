// What `command::Grade` found.
#pragma once

#include <string>
#include <vector>

#include "workbench/session.hpp"

namespace iskra::workbench {

struct CheckRow {
    std::string name{};
    bool passed = false;
    /// As in a student's feedback: the input, expected and actual side by side, and the hint.
    std::string failure{};
};

/// All empty until there is a grade, and again once the program has changed.
struct GradeView {
    std::string verdict{};  // As scripts read it: "pass", "fail", "build-error".
    std::string error{};    // Why no check was made: the program's mistake, or the cases file's.
    std::vector<CheckRow> checks{};
    std::string score{};  // A line that gives it.
};

[[nodiscard]] GradeView grade_view(const Session& session);

}  // namespace iskra::workbench
