#include "grader/wording.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <string>
#include <string_view>

#include "common/text.hpp"

namespace iskra::grader {

Message title_of(Verdict verdict) {
    constexpr std::array kTitles{
        phrase_in("verdict", "pass"),        phrase_in("verdict", "fail"),
        phrase_in("verdict", "build-error"), phrase_in("verdict", "ambiguous"),
        phrase_in("verdict", "missing"),     phrase_in("verdict", "unreadable"),
        phrase_in("verdict", "ungraded")};
    return kTitles[static_cast<std::size_t>(verdict)];
}

Message title_of(const Mismatch& mismatch) {
    static constexpr std::array kAspects{
        phrase_in("aspect", "status"),    phrase_in("aspect", "output"),
        phrase_in("aspect", "screen"),    phrase_in("aspect", "cycles"),
        phrase_in("aspect", "bytes"),     phrase_in("aspect", "preloaded screen"),
        phrase_in("aspect", "values"),    phrase_in("aspect", "language"),
        phrase_in("aspect", "forbidden"), phrase_in("aspect", "verdict")};
    const auto aspect = std::ranges::find(kAspects, mismatch.aspect, &Phrase::english);
    assert(aspect != kAspects.end());
    return *aspect;
}

Message title_of(const Check& check) {
    const std::string_view name = check.name;
    if (name == kImageCheck) return say_in("check", "image");
    if (name == kRulesCheck && check.terms.is_rule) return say_in("check", "rules");
    if (name == kAllInputsCheck) return say_in("check", "all inputs");
    if (name.starts_with(kUnnamedCase) &&
        name.find_first_not_of("0123456789", kUnnamedCase.size()) == name.npos) {
        return say("case {number}", name.substr(kUnnamedCase.size()));
    }
    return verbatim(to_printable(name));
}

Message format_input(const std::vector<Byte>& input) {
    constexpr std::size_t kMostShown = 32;
    if (input.empty()) return say_in("input", "none");
    std::string text = std::to_string(input[0]);
    for (std::size_t i = 1; i < std::min(input.size(), kMostShown); ++i) {
        text += ", " + std::to_string(input[i]);
    }
    return verbatim(input.size() > kMostShown ? text + ", ..." : text);
}

Message summarise_failure(const Check& check) {
    assert(!check.passed());
    const Message title =
        check.input && !check.input->empty()
            ? say("{check} (input: {input})", title_of(check), format_input(*check.input))
            : title_of(check);
    const Mismatch& only = check.mismatches.front();
    if (check.mismatches.size() == 1 && only.is_only_white_space) {
        return say("{check}: only white space differs in the output", title);
    }
    if (only.aspect == "language") return say("{check}: the task is not for this language", title);
    if (only.aspect == "forbidden")
        return say("{check}: forbidden here: {names}", title, only.actual);
    const Message last = title_of(check.mismatches.back());
    if (check.mismatches.size() == 1) return say("{check}: wrong {aspect}", title, last);

    std::vector<Message> others(check.mismatches.size() - 1);
    for (std::size_t i = 0; i < others.size(); ++i) others[i] = title_of(check.mismatches[i]);
    return say("{check}: wrong {aspects} and {last}", title, joined(others, ", "), last);
}

Message count_more_failed(int count) {
    return say_plural("{count} more failed", "{count} more failed", count);
}

std::string first_problem(const Grade& grade, Language language) {
    if (!grade.error.empty()) {
        constexpr std::string_view kLabel = "error: ";  // A class's rows are for a person.
        const std::string line = grade.first_error();
        return !grade.student.empty() && line.starts_with(kLabel) ? line.substr(kLabel.size())
                                                                  : line;
    }
    const auto failed = std::ranges::find(grade.checks, false, &Check::passed);
    return failed == grade.checks.end() ? "" : summarise_failure(*failed).in(language);
}

std::string format_points(Points points, Language language) {
    return to_text(points, language == Language::Russian ? ',' : '.');
}

Message score_of(const Grade& grade, Language language) {
    return verbatim(format_points(grade.score(), language) + '/' +
                    format_points(grade.max_score, language));
}

Message mean_score_of(const Gradebook& grades) {
    Points sum;
    for (std::size_t i = 0; i < grades.size(); ++i) sum += grades.summary(i).score();
    const std::int64_t count = std::max<std::int64_t>(std::ssize(grades), 1);
    const Points mean{(sum.hundredths + count / 2) / count};
    return say("Mean score: {score}", format_points(mean, grades.language()));
}

}  // namespace iskra::grader
