// Failed checks as lines of text, with expected and actual side by side.
#pragma once

#include <string>

#include "common/messages/language.hpp"
#include "grader/grade.hpp"

namespace iskra::grader {

/// What stands under a failed check's heading.
[[nodiscard]] std::string describe_failure(const Check& check, Language language);

/// The first few of a grade's failures, each with a heading that starts with `prefix`.
[[nodiscard]] std::string format_failures(const Grade& grade, const std::string& prefix,
                                          Language language);

/// Each line of `text` moved in as far as a failure's details are, and made printable.
[[nodiscard]] std::string indented(const std::string& text);

}  // namespace iskra::grader
