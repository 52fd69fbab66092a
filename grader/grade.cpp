#include "grader/grade.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>
#include <utility>

namespace iskra::grader {

std::string_view name_of(Verdict verdict) {
    constexpr std::array kNames{"pass", "fail", "build-error", "unreadable"};
    return kNames[static_cast<std::size_t>(verdict)];
}

void Grade::add(Check check) {
    if (!check.passed()) verdict = Verdict::Fail;
    checks.push_back(std::move(check));
}

void rank(std::vector<Grade>& grades, Measure measure) {
    std::ranges::stable_sort(grades, {}, [measure](const Grade& grade) {
        constexpr double kUnknown = std::numeric_limits<double>::infinity();
        const std::array measures{
            grade.cycles ? static_cast<double>(grade.cycles->worst) : kUnknown,
            grade.cycles ? grade.cycles->mean() : kUnknown,
            grade.bytes ? *grade.bytes : kUnknown,
        };
        return std::tuple(grade.verdict, measures[static_cast<std::size_t>(measure)], measures);
    });
}

}  // namespace iskra::grader
