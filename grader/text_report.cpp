// The report for people.
#include <algorithm>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include <fmt/core.h>

#include "common/columns.hpp"
#include "common/text.hpp"
#include "grader/failures.hpp"
#include "grader/report.hpp"
#include "grader/wording.hpp"

namespace iskra::grader {
namespace {

using Cells = std::vector<std::string>;

struct Column {
    Message title;
    std::function<std::string(const Grade&)> cell_of;
    enum class Kind : std::uint8_t { Text, Number, Verdict } kind = Kind::Text;
};

std::vector<Column> columns_of(const Gradebook& grades) {
    using enum Column::Kind;
    const Language language = grades.language();
    const auto of_cycles = [](auto word) {
        return [word](const Grade& grade) { return grade.cycles ? word(*grade.cycles) : "-"; };
    };
    const Column owner{
        grades.is_class() ? say_in("grades", "student") : say_in("grades", "program"),
        [](const Grade& grade) { return grade.owner(); }};
    const Column score{say_in("grades", "score"),
                       [=](const Grade& grade) { return score_of(grade, language).in(language); },
                       Number};
    const Column verdict{say_in("grades", "verdict"),
                         [=](const Grade& grade) { return title_of(grade.verdict).in(language); },
                         Verdict};
    const Column bytes{
        say_in("grades", "bytes"),
        [](const Grade& grade) { return grade.bytes ? std::to_string(*grade.bytes) : "-"; },
        Number};
    const Column mean{say_in("grades", "mean cycles"), of_cycles([](const CycleCounts& cycles) {
                          return fmt::format("{:.2f}", cycles.mean());
                      }),
                      Number};
    const Column worst{
        say_in("grades", "worst cycles"),
        of_cycles([](const CycleCounts& cycles) { return std::to_string(cycles.worst); }), Number};
    const Column worst_input{say_in("grades", "worst input"),
                             of_cycles([=](const CycleCounts& cycles) {
                                 return format_input(cycles.worst_input).in(language);
                             })};
    const Column file{say_in("grades", "file"),
                      [](const Grade& grade) { return grade.file.empty() ? "-" : grade.file; }};
    const Column problem{say_in("grades", "problem"),
                         [=](const Grade& grade) { return first_problem(grade, language); }};

    if (grades.is_class()) return {owner, score, verdict, bytes, worst, file, problem};
    if (grades.has_points()) return {owner, score, verdict, bytes, mean, worst, worst_input};
    return {owner, verdict, bytes, mean, worst, worst_input};
}

// One long name does not push all the rows apart. The verdict's column is as wide as any verdict,
// so that it does not move from one run to the next.
std::size_t column_width(const Column& column, std::span<const Cells> rows, std::size_t index,
                         const Gradebook& grades) {
    const std::size_t most = grades.is_class() ? 40 : std::numeric_limits<std::size_t>::max();
    std::size_t width = 0;
    for (const Cells& row : rows) {
        if (width_of(row[index]) <= most) width = std::max(width, width_of(row[index]));
    }
    if (column.kind != Column::Kind::Verdict) return width;
    return std::max(width, width_of(title_of(Verdict::BuildError).in(grades.language())));
}

std::string painted(const std::string& text, Verdict verdict, Colour colour) {
    const int code = verdict == Verdict::Pass ? 32 : 31;  // Green or red.
    return colour == Colour::On ? fmt::format("\x1B[{}m{}\x1B[0m", code, text) : text;
}

void write_table(const Gradebook& grades, Colour colour, const Sink& sink) {
    const std::vector<Column> columns = columns_of(grades);
    std::vector<Cells> rows(grades.size() + 1);
    for (const Column& column : columns) rows[0].push_back(column.title.in(grades.language()));
    for (std::size_t i = 0; i < grades.size(); ++i) {
        const Grade grade = grades.is_class() ? grades.grade(i) : grades.summary(i);
        for (const Column& column : columns) {
            rows[i + 1].push_back(to_printable(column.cell_of(grade)));
        }
    }
    std::vector<std::size_t> widths(columns.size());
    for (std::size_t x = 0; x + 1 < columns.size(); ++x) {
        widths[x] = column_width(columns[x], rows, x, grades);
    }

    for (std::size_t y = 0; y < rows.size(); ++y) {
        std::string line;
        for (std::size_t x = 0; x < columns.size(); ++x) {
            const std::string& text = rows[y][x];
            std::string cell = padded(text, widths[x]);
            if (columns[x].kind == Column::Kind::Number)
                cell = cell.substr(text.size()).append(text);
            if (columns[x].kind == Column::Kind::Verdict && y > 0) {
                cell = painted(cell, grades.summary(y - 1).verdict, colour);
            }
            line += cell + "  ";
        }
        sink(line.erase(line.find_last_not_of(' ') + 1) + '\n');
    }
}

}  // namespace

void write_text(const Gradebook& grades, Colour colour, const Sink& sink) {
    const Language language = grades.language();
    for (std::size_t i = 0; i < grades.size() && !grades.is_class(); ++i) {
        const Grade& grade = grades.summary(i);
        if (grade.verdict != Verdict::Fail) continue;
        sink(format_failures(grades.grade(i), to_printable(grade.path) + ": ", language));
    }
    write_table(grades, colour, sink);
    const Message total =
        say("{passed} of {total} passed", grades.count(Verdict::Pass), grades.size());
    sink(fmt::format("\n{}\n", total.in(language)));
    if (grades.is_class()) sink(mean_score_of(grades).in(language) + '\n');
}

}  // namespace iskra::grader
