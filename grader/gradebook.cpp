#include "grader/gradebook.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>
#include <utility>

namespace iskra::grader {

void Gradebook::put(std::size_t index, Grade grade) {
    const auto keep = [&](std::string& text) { return &*texts_.insert(std::move(text)).first; };
    std::vector<KeptCheck> kept;
    kept.reserve(grade.checks.size());
    for (auto& [name, input, cycles, mismatches, stop] : std::exchange(grade.checks, {})) {
        kept.push_back(
            {keep(name), &*inputs_.insert(std::move(input)).first, cycles, {}, keep(stop)});
        for (auto& [aspect, expected, actual] : mismatches) {
            kept.back().mismatches.push_back({keep(aspect), keep(expected), keep(actual)});
        }
    }
    entries_[index] = {std::move(grade), std::move(kept)};
}

std::size_t Gradebook::count(Verdict verdict) const {
    return std::ranges::count(entries_, verdict,
                              [](const Entry& entry) { return entry.summary.verdict; });
}

Grade Gradebook::grade(std::size_t index) const {
    Grade whole = summary(index);
    whole.checks.reserve(entries_[index].checks.size());
    for (const auto& [name, input, cycles, mismatches, stop] : entries_[index].checks) {
        whole.checks.push_back({*name, *input, cycles, {}, *stop});
        for (const auto& [aspect, expected, actual] : mismatches) {
            whole.checks.back().mismatches.push_back({*aspect, *expected, *actual});
        }
    }
    return whole;
}

void Gradebook::rank(Measure measure) {
    std::ranges::stable_sort(entries_, {}, [measure](const Entry& entry) {
        constexpr double kUnknown = std::numeric_limits<double>::infinity();
        const Grade& grade = entry.summary;
        const std::array measures{
            grade.cycles ? static_cast<double>(grade.cycles->worst) : kUnknown,
            grade.cycles ? grade.cycles->mean() : kUnknown,
            grade.bytes ? *grade.bytes : kUnknown,
        };
        return std::tuple(grade.verdict, measures[static_cast<std::size_t>(measure)], measures);
    });
}

}  // namespace iskra::grader
