// The report for people.
#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "common/text.hpp"
#include "grader/report.hpp"
#include "grader/submission.hpp"

namespace iskra::grader {
namespace {

std::size_t width_of(std::string_view text) {
    return to_code_points(text).size();
}

std::string padded(std::string_view text, std::size_t width) {
    return std::string(text) + std::string(width - std::min(width, width_of(text)), ' ');
}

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

std::vector<std::string> cells_of(std::string_view text, bool is_output) {
    if (text.empty()) return {"(nothing)"};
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
void add_rows(const Mismatch& mismatch, std::vector<Row>& rows) {
    constexpr std::size_t kMostRows = 10;
    constexpr std::size_t kRowsBefore = 3;
    std::vector<std::string> expected = cells_of(mismatch.expected, mismatch.aspect == "output");
    std::vector<std::string> actual = cells_of(mismatch.actual, mismatch.aspect == "output");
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
    rows[top].label = mismatch.aspect;
}

std::string format_failures(const Grade& grade) {
    constexpr int kMostShown = 5;
    std::string text;
    int failures = 0;
    for (const Check& check : grade.checks) {
        if (check.passed() || ++failures > kMostShown) continue;
        text += fmt::format("{}: {}\n{}\n", to_printable(grade.path), summarise_failure(check),
                            describe_failure(check));
    }
    if (failures > kMostShown) {
        text +=
            fmt::format("{}: {} more failed\n\n", to_printable(grade.path), failures - kMostShown);
    }
    return text;
}

std::string format_verdict(Verdict verdict, Colour colour) {
    const std::string text = padded(name_of(verdict), name_of(Verdict::BuildError).size());
    const int code = verdict == Verdict::Pass ? 32 : 31;  // Green or red.
    return colour == Colour::On ? fmt::format("\x1B[{}m{}\x1B[0m", code, text) : text;
}

std::string format_table(const Gradebook& grades, Colour colour) {
    std::size_t width = width_of("program");
    for (std::size_t i = 0; i < grades.size(); ++i) {
        width = std::max(width, width_of(grades.summary(i).path));
    }
    std::string text =
        fmt::format("{}  verdict      bytes  mean cycles  worst cycles  worst input\n",
                    padded("program", width));
    for (std::size_t i = 0; i < grades.size(); ++i) {
        const Grade& grade = grades.summary(i);
        const std::optional<CycleCounts>& cycles = grade.cycles;
        text += fmt::format(
            "{}  {}  {:>5}  {:>11}  {:>12}  {}\n", padded(to_printable(grade.path), width),
            format_verdict(grade.verdict, colour), grade.bytes ? std::to_string(*grade.bytes) : "-",
            cycles ? fmt::format("{:.2f}", cycles->mean()) : "-",
            cycles ? std::to_string(cycles->worst) : "-",
            cycles ? format_input(cycles->worst_input) : "-");
    }
    return text;
}

}  // namespace

std::string summarise_failure(const Check& check) {
    std::string text = to_printable(check.name);
    if (check.input && !check.input->empty()) {
        text += fmt::format(" (input: {})", format_input(*check.input));
    }
    for (const Mismatch& mismatch : check.mismatches) {
        text += &mismatch == &check.mismatches.front()  ? ": wrong "
                : &mismatch == &check.mismatches.back() ? " and "
                                                        : ", ";
        text += mismatch.aspect;
    }
    return text;
}

std::string describe_failure(const Check& check) {
    std::vector<Row> rows{{"", "expected", "actual"}};
    for (const Mismatch& mismatch : check.mismatches) add_rows(mismatch, rows);
    std::size_t label_width = 0;
    std::size_t expected_width = 0;
    std::size_t actual_width = 0;
    for (const Row& row : rows) {
        label_width = std::max(label_width, row.label.size());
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
        if (grades.summary(i).verdict == Verdict::Fail) sink(format_failures(grades.grade(i)));
    }
    sink(fmt::format("{}\n{} of {} passed\n", format_table(grades, colour),
                     grades.count(Verdict::Pass), grades.size()));
}

}  // namespace iskra::grader
