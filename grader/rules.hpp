// The demands on a program itself, and not on its runs. Breaking one scores 0.
#pragma once

#include <string_view>
#include <vector>

#include "grader/cases.hpp"
#include "grader/submission.hpp"

namespace iskra::grader {

/// Whether it is a routine of the library, an instruction, or a built-in of Ognivo.
[[nodiscard]] bool can_be_forbidden(std::string_view name);

/// The checks that every program gets for the suite's rules, not yet made.
[[nodiscard]] std::vector<Check> rules_of(const Suite& suite);

/// Those checks made, and that of the image anyway if its screen is preloaded. Requires a program.
[[nodiscard]] std::vector<Check> check_rules(const Submission& submission, const Suite& suite,
                                             const ognivo::Options& options, Language language);

}  // namespace iskra::grader
