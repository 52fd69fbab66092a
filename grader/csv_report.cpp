// The report for gradebooks.
#include <algorithm>
#include <array>
#include <vector>

#include <fmt/core.h>

#include "common/text.hpp"
#include "grader/report.hpp"
#include "grader/wording.hpp"

namespace iskra::grader {
namespace {

// A spreadsheet runs a cell that starts with one of `=+-@` as a formula, even in quotes, unless an
// apostrophe comes first. One that expects another separator starts a cell after each of those too.
std::string text_cell(std::string_view text, char separator) {
    std::string cell = "\"";
    bool starts_cell = true;
    for (const char c : to_printable(text)) {
        if (starts_cell && std::string_view("=+-@").find(c) != std::string_view::npos) cell += '\'';
        cell.append(c == '"' ? 2 : 1, c);
        const bool could_separate = c == ';' || c == '\t' || (c == ',' && separator != ',');
        starts_cell = could_separate || (starts_cell && (c == ' ' || c == '"'));
    }
    return cell + '"';
}

// A class has its scores in front, where a teacher looks. Other programs have them last, where they
// move no column that a script counts to.
std::string csv_line(std::vector<std::string> cells, const std::array<std::string, 3>& marks,
                     bool is_class, char separator) {
    if (is_class) cells.insert(cells.begin(), marks.begin(), marks.end());
    if (!is_class) cells.insert(cells.end(), marks.begin() + 1, marks.end());
    std::string line;
    for (const std::string& cell : cells) line += cell + separator;
    line.pop_back();
    return line + "\r\n";
}

std::string csv_row(const Grade& grade, Language language, char separator) {
    const char decimal_mark = separator == ';' ? ',' : '.';
    const std::optional<CycleCounts>& cycles = grade.cycles;
    std::string mean = cycles ? fmt::format("{:.2f}", cycles->mean()) : "";
    std::ranges::replace(mean, '.', decimal_mark);
    return csv_line(
        {text_cell(grade.path, separator), std::string(name_of(grade.verdict)),
         grade.bytes ? std::to_string(*grade.bytes) : "", mean,
         cycles ? std::to_string(cycles->worst) : "",
         std::to_string(std::ranges::count(grade.checks, true, &Check::passed)),
         std::to_string(grade.checks.size()), text_cell(first_problem(grade, language), separator)},
        {text_cell(grade.student, separator), to_text(grade.score(), decimal_mark),
         to_text(grade.max_score, decimal_mark)},
        !grade.student.empty(), separator);
}

}  // namespace

void write_csv(const Gradebook& grades, char separator, const Sink& sink) {
    sink("\uFEFF");  // Without it, Excel reads Cyrillic names in a Windows code page.
    sink(csv_line({"path", "verdict", "bytes", "mean_cycles", "worst_cycles", "checks_passed",
                   "checks", "problem"},
                  {"student", "score", "max_score"}, grades.is_class(), separator));
    for (std::size_t i = 0; i < grades.size(); ++i) {
        sink(csv_row(grades.grade(i), grades.language(), separator));
    }
}

}  // namespace iskra::grader
