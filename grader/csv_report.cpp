// The report for gradebooks.
#include <algorithm>

#include <fmt/core.h>

#include "common/text.hpp"
#include "grader/report.hpp"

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

std::string first_problem(const Grade& grade) {
    const auto failed = std::ranges::find(grade.checks, false, &Check::passed);
    if (failed != grade.checks.end()) return summarise_failure(*failed);
    const SourceFile lines("", grade.error);
    for (int number = 1; number <= lines.line_count(); ++number) {
        const std::string_view line = lines.line(number);
        if (!line.starts_with(' ') && line.find("error: ") != line.npos) return std::string(line);
    }
    return {};
}

}  // namespace

std::string to_csv(std::span<const Grade> grades) {
    // Without a byte order mark, Excel reads Cyrillic names in a Windows code page.
    std::string text =
        "\uFEFFpath,verdict,bytes,mean_cycles,worst_cycles,checks_passed,checks,problem\r\n";
    for (const Grade& grade : grades) {
        const std::optional<CycleCounts>& cycles = grade.cycles;
        text += fmt::format("{},{},{},{},{},{},{},{}\r\n", text_cell(grade.path),
                            name_of(grade.verdict), grade.bytes ? std::to_string(*grade.bytes) : "",
                            cycles ? fmt::format("{:.2f}", cycles->mean()) : "",
                            cycles ? std::to_string(cycles->worst) : "",
                            std::ranges::count(grade.checks, true, &Check::passed),
                            grade.checks.size(), text_cell(first_problem(grade)));
    }
    return text;
}

}  // namespace iskra::grader
