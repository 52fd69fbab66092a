// A grade's fixed names, as a person reads them.
#pragma once

#include <vector>

#include "common/message.hpp"
#include "grader/grade.hpp"

namespace iskra::grader {

[[nodiscard]] Message title_of(Verdict verdict);
[[nodiscard]] Message title_of(const Mismatch& mismatch);

/// A name that the cases file gives stays as it is.
[[nodiscard]] Message title_of(const Check& check);

/// "3, 4", or "none".
[[nodiscard]] Message format_input(const std::vector<Byte>& input);

/// One line: "case 2 (input: 3, 4): wrong output and cycles".
[[nodiscard]] Message summarise_failure(const Check& check);

}  // namespace iskra::grader
