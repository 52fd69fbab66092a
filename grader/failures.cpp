#include "grader/failures.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "common/columns.hpp"
#include "common/source.hpp"
#include "common/text.hpp"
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
    if (!check.stop.empty()) text += fmt::format("    {}\n", to_printable(check.stop));
    return text + indented(check.wrap_note);
}

std::string format_failures(const Grade& grade, const std::string& prefix, Language language) {
    constexpr int kMostShown = 5;
    std::string text;
    int failures = 0;
    for (const Check& check : grade.checks) {
        if (check.passed() || ++failures > kMostShown) continue;
        text += fmt::format("{}{}\n{}\n", prefix, summarise_failure(check).in(language),
                            describe_failure(check, language));
    }
    if (failures <= kMostShown) return text;
    return fmt::format("{}{}{}\n\n", text, prefix,
                       count_more_failed(failures - kMostShown).in(language));
}

std::string indented(const std::string& text) {
    const SourceFile lines("", text);
    std::string result;
    for (int number = 1; number <= lines.line_count(); ++number) {
        result += fmt::format("    {}\n", to_printable(lines.line(number)));
    }
    return result;
}

}  // namespace iskra::grader
