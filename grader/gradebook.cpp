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
    for (Check& check : std::exchange(grade.checks, {})) {
        auto& [name, input, cycles, mismatches, stop, wrap_note, terms] = check;
        kept.push_back({keep(name),
                        &*inputs_.insert(std::move(input)).first,
                        cycles,
                        {},
                        keep(stop),
                        keep(wrap_note),
                        &*terms_.insert(std::move(terms)).first});
        for (auto& [aspect, expected, actual, is_only_white_space] : mismatches) {
            kept.back().mismatches.push_back(
                {keep(aspect), keep(expected), keep(actual), is_only_white_space});
        }
    }
    entries_[index] = {std::move(grade), std::move(kept)};
}

std::size_t Gradebook::count(Verdict verdict) const {
    return std::ranges::count(entries_, verdict,
                              [](const Entry& entry) { return entry.summary.verdict; });
}

bool Gradebook::has_points() const {
    return std::ranges::any_of(
        terms_, [](const Terms& terms) { return !terms.is_rule && terms.points != kOnePoint; });
}

Grade Gradebook::grade(std::size_t index) const {
    Grade whole = summary(index);
    whole.checks.reserve(entries_[index].checks.size());
    for (const KeptCheck& check : entries_[index].checks) {
        const auto& [name, input, cycles, mismatches, stop, wrap_note, terms] = check;
        whole.checks.push_back({*name, *input, cycles, {}, *stop, *wrap_note, *terms});
        for (const auto& [aspect, expected, actual, is_only_white_space] : mismatches) {
            whole.checks.back().mismatches.push_back(
                {*aspect, *expected, *actual, is_only_white_space});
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
        const bool is_by_score = measure == Measure::Score;
        return std::tuple(is_by_score ? -grade.score().hundredths : 0, grade.verdict,
                          is_by_score ? 0 : measures[static_cast<std::size_t>(measure)], measures);
    });
}

}  // namespace iskra::grader
