// The report for CI servers.
#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "grader/failures.hpp"
#include "grader/markup.hpp"
#include "grader/report.hpp"
#include "grader/wording.hpp"

namespace iskra::grader {
namespace {

// Of two tests with one name, readers keep one.
class DistinctNames {
public:
    // For an attribute: "gcd", then "gcd (2)". Names are compared as a reader will see them.
    std::string take(std::string_view wanted) {
        std::string base = escaped(wanted);
        std::ranges::replace_if(
            base, [](char c) { return c == '\n' || c == '\t'; }, ' ');
        std::string name = base;
        while (!last_suffix_.emplace(name, 1).second) {
            name = fmt::format("{} ({})", base, ++last_suffix_[base]);
        }
        return name;
    }

private:
    std::map<std::string, int> last_suffix_;  // Of each name that is taken.
};

// A cycle counts as a millisecond. A clock's time would make each run's report differ.
std::string time_of(std::uint64_t cycles) {
    return fmt::format(R"(time="{}.{:03}")", cycles / 1000, cycles % 1000);
}

struct Totals {
    std::size_t tests = 0;
    std::size_t failures = 0;
    std::size_t errors = 0;
    std::uint64_t cycles = 0;

    void add(const Grade& grade) {
        for (const Check& check : grade.checks) {
            ++tests;
            if (!check.passed()) ++(grade.error.empty() ? failures : errors);
            cycles += check.cycles.value_or(0);
        }
    }

    [[nodiscard]] std::string attributes() const {
        return fmt::format(R"(tests="{}" failures="{}" errors="{}" {})", tests, failures, errors,
                           time_of(cycles));
    }
};

std::string element(std::string_view name, std::string_view message, std::string_view details) {
    return fmt::format(R"(<{0} message="{1}">{2}</{0}>)", name, escaped(message), escaped(details));
}

// Empty for a check that passed. `error` is what kept it from being made, if anything did.
std::string outcome_of(const Check& check, Verdict verdict, const std::string& error,
                       Language language) {
    if (!error.empty()) return element("error", name_of(verdict), error);
    if (check.passed()) return {};
    return element("failure", summarise_failure(check).in(language),
                   describe_failure(check, language));
}

void write_suite(const Grade& grade, const std::string& name, const std::string& class_name,
                 Language language, const Sink& sink) {
    Totals totals;
    totals.add(grade);
    sink(fmt::format("  <testsuite name=\"{}\" {}>\n", name, totals.attributes()));
    DistinctNames names;
    const std::string first_error = grade.first_error();
    for (const Check& check : grade.checks) {
        const bool has_all_errors = &check == &grade.checks.front();
        const std::string outcome =
            outcome_of(check, grade.verdict, has_all_errors ? grade.error : first_error, language);
        sink(fmt::format(R"(    <testcase classname="{}" name="{}" {})", class_name,
                         names.take(check.name), time_of(check.cycles.value_or(0))));
        sink(outcome.empty() ? "/>\n" : fmt::format(">\n      {}\n    </testcase>\n", outcome));
    }
    sink("  </testsuite>\n");
}

}  // namespace

void write_junit(const Gradebook& grades, const Sink& sink) {
    Totals totals;
    for (std::size_t i = 0; i < grades.size(); ++i) totals.add(grades.grade(i));
    sink(fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {}>\n",
                     totals.attributes()));

    DistinctNames suite_names;
    DistinctNames class_names;
    for (std::size_t i = 0; i < grades.size(); ++i) {
        const Grade grade = grades.grade(i);
        std::string class_name = grade.owner();
        // Readers take a dot for the end of a Java package.
        std::ranges::replace(class_name, '.', '_');
        write_suite(grade, suite_names.take(grade.owner()), class_names.take(class_name),
                    grades.language(), sink);
    }
    sink("</testsuites>\n");
}

}  // namespace iskra::grader
