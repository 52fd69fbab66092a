// The report for gradebooks.
#include <algorithm>

#include <fmt/core.h>

#include "common/text.hpp"
#include "grader/report.hpp"
#include "grader/wording.hpp"

namespace iskra::grader {
namespace {

// A spreadsheet runs a cell that starts with one of `=+-@` as a formula, even in quotes, unless an
// apostrophe comes first. Where the list separator is a semicolon or a tab, a cell starts after
// each of those too.
std::string text_cell(std::string_view text) {
    std::string cell = "\"";
    bool starts_cell = true;
    for (const char c : to_printable(text)) {
        if (starts_cell && std::string_view("=+-@").find(c) != std::string_view::npos) cell += '\'';
        cell.append(c == '"' ? 2 : 1, c);
        starts_cell = c == ';' || c == '\t' || (starts_cell && (c == ' ' || c == '"'));
    }
    return cell + '"';
}

std::string first_problem(const Grade& grade, Language language) {
    if (!grade.error.empty()) return grade.first_error();
    const auto failed = std::ranges::find(grade.checks, false, &Check::passed);
    return failed == grade.checks.end() ? "" : summarise_failure(*failed).in(language);
}

std::string csv_row(const Grade& grade, Language language) {
    const std::optional<CycleCounts>& cycles = grade.cycles;
    return fmt::format("{},{},{},{},{},{},{},{}\r\n", text_cell(grade.path), name_of(grade.verdict),
                       grade.bytes ? std::to_string(*grade.bytes) : "",
                       cycles ? fmt::format("{:.2f}", cycles->mean()) : "",
                       cycles ? std::to_string(cycles->worst) : "",
                       std::ranges::count(grade.checks, true, &Check::passed), grade.checks.size(),
                       text_cell(first_problem(grade, language)));
}

}  // namespace

void write_csv(const Gradebook& grades, const Sink& sink) {
    // Without a byte order mark, Excel reads Cyrillic names in a Windows code page.
    sink("\uFEFFpath,verdict,bytes,mean_cycles,worst_cycles,checks_passed,checks,problem\r\n");
    for (std::size_t i = 0; i < grades.size(); ++i) {
        sink(csv_row(grades.grade(i), grades.language()));
    }
}

}  // namespace iskra::grader
