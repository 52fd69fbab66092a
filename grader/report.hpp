// Grades as text for people, and as files for scripts, CI servers and gradebooks. Whatever a path,
// a case's name or a program's output holds, it is only text in each of them.
#pragma once

#include <span>
#include <string>

#include "common/diagnostic.hpp"
#include "grader/grade.hpp"

namespace iskra::grader {

/// The failures with expected and actual side by side, then a table with a row for each program.
[[nodiscard]] std::string to_text(std::span<const Grade> grades, Colour colour = Colour::Off);

/// One failed check, as `to_text` shows it under its heading.
[[nodiscard]] std::string describe_failure(const Check& check);

/// One line: "case 2 (input: 3, 4): wrong output and cycles".
[[nodiscard]] std::string summarise_failure(const Check& check);

[[nodiscard]] std::string to_json(std::span<const Grade> grades);

/// A test suite for each program, and a test case for each check.
[[nodiscard]] std::string to_junit(std::span<const Grade> grades);

/// A header, then a row for each program.
[[nodiscard]] std::string to_csv(std::span<const Grade> grades);

}  // namespace iskra::grader
