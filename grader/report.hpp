// Grades as text and a page for people, and as files for scripts, CI servers and gradebooks.
// Whatever a path, a case's name or a program's output holds, it is only text in each of them. A
// report can be hundreds of megabytes long, so it is handed over in pieces. It is in the
// gradebook's language, apart from what scripts look for.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/diagnostic.hpp"
#include "common/sink.hpp"
#include "grader/gradebook.hpp"

namespace iskra::grader {

/// The failures with expected and actual side by side, then a table with a row for each program.
/// Of a class, only the table, with each student's first problem.
void write_text(const Gradebook& grades, Colour colour, const Sink& sink);

void write_json(const Gradebook& grades, const Sink& sink);

/// A test suite for each program, and a test case for each check.
void write_junit(const Gradebook& grades, const Sink& sink);

/// A header, then a row for each program. The `separator` ';' brings decimal commas.
void write_csv(const Gradebook& grades, char separator, const Sink& sink);

/// One page, which needs no other file.
void write_html(const Gradebook& grades, const std::string& title, const Sink& sink);

/// What a student may be told of one check.
struct Advice {
    std::string title{};
    std::string failure{};  // Lines; none if it passed.
};

/// For each check of a program that was run.
[[nodiscard]] std::vector<Advice> advice_on(const Grade& grade, Language language);

/// The text for one student.
void write_feedback(const Grade& grade, Language language, const Sink& sink);

/// Whether that is what `text` starts like, in either language.
[[nodiscard]] bool is_feedback(std::string_view text);

}  // namespace iskra::grader
