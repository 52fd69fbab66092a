// Grades as text for people, and as files for scripts, CI servers and gradebooks. Whatever a path,
// a case's name or a program's output holds, it is only text in each of them. A report can be
// hundreds of megabytes long, so it is handed over in pieces. It is in the gradebook's language,
// apart from what scripts look for.
#pragma once

#include <string>

#include "common/diagnostic.hpp"
#include "common/sink.hpp"
#include "grader/gradebook.hpp"

namespace iskra::grader {

/// The failures with expected and actual side by side, then a table with a row for each program.
void write_text(const Gradebook& grades, Colour colour, const Sink& sink);

/// One failed check, as `write_text` shows it under its heading.
[[nodiscard]] std::string describe_failure(const Check& check, Language language);

void write_json(const Gradebook& grades, const Sink& sink);

/// A test suite for each program, and a test case for each check.
void write_junit(const Gradebook& grades, const Sink& sink);

/// A header, then a row for each program.
void write_csv(const Gradebook& grades, const Sink& sink);

}  // namespace iskra::grader
