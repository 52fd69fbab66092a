// The report for CI servers.
#include <algorithm>

#include <fmt/core.h>

#include "common/text.hpp"
#include "grader/report.hpp"

namespace iskra::grader {
namespace {

// Fit for an attribute or an element. XML cannot hold most control characters, even escaped.
std::string escaped(std::string_view text) {
    std::string result;
    for (const char32_t c : to_code_points(text)) {
        switch (c) {
            case '&': result += "&amp;"; break;
            case '<': result += "&lt;"; break;
            case '>': result += "&gt;"; break;
            case '"': result += "&quot;"; break;
            case '\n':
            case '\t': result += static_cast<char>(c); break;
            default: result += c < 0x20 || c == 0xFFFE || c == 0xFFFF ? "\uFFFD" : to_utf8({&c, 1});
        }
    }
    return result;
}

std::string test_case(const Grade& grade, std::string_view name, std::string_view outcome) {
    const std::string start = fmt::format(R"(    <testcase classname="{}" name="{}")",
                                          escaped(grade.path), escaped(name));
    return outcome.empty() ? start + "/>\n"
                           : fmt::format("{}>\n      {}\n    </testcase>\n", start, outcome);
}

std::string outcome(std::string_view element, std::string_view message, std::string_view details) {
    return fmt::format(R"(<{0} message="{1}">{2}</{0}>)", element, escaped(message),
                       escaped(details));
}

struct Counts {
    std::size_t tests = 0;
    std::size_t failures = 0;
    std::size_t errors = 0;
};

// A program that has no image counts as one test, with an error.
std::string counts_of(std::span<const Grade> grades) {
    Counts counts;
    for (const Grade& grade : grades) {
        counts.tests += std::max<std::size_t>(grade.checks.size(), 1);
        counts.failures += std::ranges::count(grade.checks, false, &Check::passed);
        counts.errors += grade.error.empty() ? 0 : 1;
    }
    return fmt::format(R"(tests="{}" failures="{}" errors="{}")", counts.tests, counts.failures,
                       counts.errors);
}

std::string test_suite(const Grade& grade) {
    std::string text =
        fmt::format("  <testsuite name=\"{}\" {}>\n", escaped(grade.path), counts_of({&grade, 1}));
    if (!grade.error.empty()) {
        text += test_case(grade, "build", outcome("error", name_of(grade.verdict), grade.error));
    }
    for (const Check& check : grade.checks) {
        text += test_case(
            grade, check.name,
            check.passed() ? ""
                           : outcome("failure", summarise_failure(check), describe_failure(check)));
    }
    return text + "  </testsuite>\n";
}

}  // namespace

std::string to_junit(std::span<const Grade> grades) {
    std::string text = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {}>\n",
                                   counts_of(grades));
    for (const Grade& grade : grades) text += test_suite(grade);
    return text + "</testsuites>\n";
}

}  // namespace iskra::grader
