// The report for people.
#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "common/columns.hpp"
#include "common/text.hpp"
#include "grader/report.hpp"
#include "grader/wording.hpp"

namespace iskra::grader {
namespace {

// A line of output as a cases file would write it, so that blanks and line ends can be seen.
std::string in_quotes(std::string_view line) {
    const bool is_text = is_valid_utf8(line);
    std::string text;
    for (const char c : line) {
        const Byte byte = to_byte(c);
        if (c == '\n') {
            text += "\\n";
        } else if (c == '"' || c == '\\') {
            text += {'\\', c};
        } else if (byte < 0x20 || byte == 0x7F || (byte >= 0x80 && !is_text)) {
            text += fmt::format("\\x{:02X}", byte);
        } else {
            text += c;
        }
    }
    return fmt::format("\"{}\"", to_printable(text));
}

std::vector<std::string> cells_of(std::string_view text, bool is_output, Language language) {
    if (text.empty()) return {say_in("output", "(nothing)").in(language)};
    std::vector<std::string> cells;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        const std::string_view line = text.substr(0, end + 1);
        cells.push_back(is_output ? in_quotes(line) : std::string(text.substr(0, end)));
        text.remove_prefix(line.size());
    }
    return cells;
}

struct Row {
    std::string label;
    std::string expected;
    std::string actual;
    bool is_marked = false;
};

// Of many lines, only those around the first that differs.
void add_rows(const Mismatch& mismatch, Language language, std::vector<Row>& rows) {
    constexpr std::size_t kMostRows = 10;
    constexpr std::size_t kRowsBefore = 3;
    const bool is_output = mismatch.aspect == "output";
    std::vector<std::string> expected = cells_of(mismatch.expected, is_output, language);
    std::vector<std::string> actual = cells_of(mismatch.actual, is_output, language);
    const std::size_t count = std::max(expected.size(), actual.size());
    expected.resize(count);
    actual.resize(count);

    const std::size_t difference = std::ranges::mismatch(expected, actual).in1 - expected.begin();
    const std::size_t first =
        count <= kMostRows ? 0 : std::max(difference, kRowsBefore) - kRowsBefore;
    const std::size_t end = std::min(first + kMostRows, count);
    const std::size_t top = rows.size();
    if (first > 0) rows.push_back({"", "...", "..."});
    for (std::size_t i = first; i < end; ++i) {
        rows.push_back({"", expected[i], actual[i], count > 1 && expected[i] != actual[i]});
    }
    if (end < count) rows.push_back({"", "...", "..."});
    rows[top].label = title_of(mismatch).in(language);
}

std::string format_failures(const Grade& grade, Language language) {
    constexpr int kMostShown = 5;
    std::string text;
    int failures = 0;
    for (const Check& check : grade.checks) {
        if (check.passed() || ++failures > kMostShown) continue;
        text +=
            fmt::format("{}: {}\n{}\n", to_printable(grade.path),
                        summarise_failure(check).in(language), describe_failure(check, language));
    }
    if (failures > kMostShown) {
        const Message more =
            say_plural("{count} more failed", "{count} more failed", failures - kMostShown);
        text += fmt::format("{}: {}\n\n", to_printable(grade.path), more.in(language));
    }
    return text;
}

// The column is as wide as any verdict, so that it does not move from one class to the next.
std::size_t verdict_width(Language language) {
    std::size_t width = 0;
    for (const Verdict verdict : {Verdict::Pass, Verdict::Fail, Verdict::BuildError,
                                  Verdict::Unreadable, Verdict::Ungraded}) {
        width = std::max(width, width_of(title_of(verdict).in(language)));
    }
    return width;
}

std::string painted(const std::string& text, Verdict verdict, Colour colour) {
    const int code = verdict == Verdict::Pass ? 32 : 31;  // Green or red.
    return colour == Colour::On ? fmt::format("\x1B[{}m{}\x1B[0m", code, text) : text;
}

std::string format_table(const Gradebook& grades, Colour colour) {
    const Language language = grades.language();
    const std::string program = say_in("grades", "program").in(language);
    const std::string bytes = say_in("grades", "bytes").in(language);
    const std::string mean = say_in("grades", "mean cycles").in(language);
    const std::string worst = say_in("grades", "worst cycles").in(language);
    const std::size_t verdict_column = verdict_width(language);
    std::size_t path_column = width_of(program);
    for (std::size_t i = 0; i < grades.size(); ++i) {
        path_column = std::max(path_column, width_of(grades.summary(i).path));
    }

    std::string text =
        fmt::format("{}  {}  {}  {}  {}  {}\n", padded(program, path_column),
                    padded(say_in("grades", "verdict").in(language), verdict_column), bytes, mean,
                    worst, say_in("grades", "worst input").in(language));
    for (std::size_t i = 0; i < grades.size(); ++i) {
        const Grade& grade = grades.summary(i);
        const std::optional<CycleCounts>& cycles = grade.cycles;
        const std::string verdict = padded(title_of(grade.verdict).in(language), verdict_column);
        text += fmt::format("{}  {}  {:>{}}  {:>{}}  {:>{}}  {}\n",
                            padded(to_printable(grade.path), path_column),
                            painted(verdict, grade.verdict, colour),
                            grade.bytes ? std::to_string(*grade.bytes) : "-", width_of(bytes),
                            cycles ? fmt::format("{:.2f}", cycles->mean()) : "-", width_of(mean),
                            cycles ? std::to_string(cycles->worst) : "-", width_of(worst),
                            cycles ? format_input(cycles->worst_input).in(language) : "-");
    }
    return text;
}

}  // namespace

std::string describe_failure(const Check& check, Language language) {
    std::vector<Row> rows{
        {"", say_in("grades", "expected").in(language), say_in("grades", "actual").in(language)}};
    for (const Mismatch& mismatch : check.mismatches) add_rows(mismatch, language, rows);
    std::size_t label_width = 0;
    std::size_t expected_width = 0;
    std::size_t actual_width = 0;
    for (const Row& row : rows) {
        label_width = std::max(label_width, width_of(row.label));
        expected_width = std::max(expected_width, width_of(row.expected));
        actual_width = std::max(actual_width, width_of(row.actual));
    }

    std::string text;
    for (const Row& row : rows) {
        text += fmt::format("    {}   {}   {}\n", padded(row.label, label_width),
                            padded(row.expected, expected_width),
                            row.is_marked ? padded(row.actual, actual_width) + "   <" : row.actual);
    }
    return check.stop.empty() ? text : fmt::format("{}    {}\n", text, to_printable(check.stop));
}

void write_text(const Gradebook& grades, Colour colour, const Sink& sink) {
    for (std::size_t i = 0; i < grades.size(); ++i) {
        if (grades.summary(i).verdict != Verdict::Fail) continue;
        sink(format_failures(grades.grade(i), grades.language()));
    }
    const Message total =
        say("{passed} of {total} passed", grades.count(Verdict::Pass), grades.size());
    sink(fmt::format("{}\n{}\n", format_table(grades, colour), total.in(grades.language())));
}

}  // namespace iskra::grader
