// A grade's fixed names, as a person reads them.
#pragma once

#include <string>
#include <vector>

#include "common/message.hpp"
#include "grader/gradebook.hpp"

namespace iskra::grader {

[[nodiscard]] Message title_of(Verdict verdict);
[[nodiscard]] Message title_of(const Mismatch& mismatch);

/// A name that the cases file gives stays as it is.
[[nodiscard]] Message title_of(const Check& check);

/// "3, 4", or "none".
[[nodiscard]] Message format_input(const std::vector<Byte>& input);

/// One line: "case 2 (input: 3, 4): wrong output and cycles".
[[nodiscard]] Message summarise_failure(const Check& check);

[[nodiscard]] Message count_more_failed(int count);

/// One line: the first error, or else the first failure. Empty if all is well.
[[nodiscard]] std::string first_problem(const Grade& grade, Language language);

/// With the language's decimal mark.
[[nodiscard]] std::string format_points(Points points, Language language);

/// "2.5/10"
[[nodiscard]] Message score_of(const Grade& grade, Language language);

/// A line for the whole class.
[[nodiscard]] Message mean_score_of(const Gradebook& grades);

}  // namespace iskra::grader
