#include "grader/grade.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/source.hpp"

namespace iskra::grader {

std::string_view name_of(Verdict verdict) {
    constexpr std::array kNames{"pass",    "fail",       "build-error", "ambiguous",
                                "missing", "unreadable", "ungraded"};
    return kNames[static_cast<std::size_t>(verdict)];
}

void Grade::add(Check check) {
    max_score += check.terms.points;
    if (check.passed()) {
        earned += check.terms.points;
    } else {
        verdict = std::max(verdict, Verdict::Fail);
        breaks_rule = breaks_rule || check.terms.is_rule;
    }
    checks.push_back(std::move(check));
}

void Grade::add_unmade(Check check) {
    check.mismatches = {
        {"verdict", std::string(name_of(Verdict::Pass)), std::string(name_of(verdict))}};
    add(std::move(check));
}

std::string Grade::first_error() const {
    const SourceFile lines("", error);
    for (int number = 1; number <= lines.line_count(); ++number) {
        const std::string_view line = lines.line(number);
        if (!line.starts_with(' ') && line.find("error: ") != line.npos) return std::string(line);
    }
    return std::string(lines.line(1));
}

}  // namespace iskra::grader
