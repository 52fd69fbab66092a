// What a student is told. Nothing here may depend on a hidden check but its number, its points, its
// hint and whether it passed: even the worst cycles would say something of its input.
#include <fmt/core.h>

#include "common/text.hpp"
#include "grader/failures.hpp"
#include "grader/report.hpp"
#include "grader/wording.hpp"

namespace iskra::grader {
namespace {

std::string failures_of(const Grade& grade, Language language) {
    constexpr int kMostShown = 20;
    std::string text;
    int failures = 0;
    for (const Advice& advice : advice_on(grade, language)) {
        if (!advice.failure.empty() && ++failures <= kMostShown) text += '\n' + advice.failure;
    }
    if (failures <= kMostShown) return text;
    return fmt::format("{}\n{}\n", text, count_more_failed(failures - kMostShown).in(language));
}

}  // namespace

std::vector<Advice> advice_on(const Grade& grade, Language language) {
    std::vector<Advice> all;
    int number = 0;
    for (const Check& check : grade.checks) {
        const Terms& terms = check.terms;
        if (!terms.is_rule) ++number;
        const Message title =
            terms.is_hidden ? say("hidden check {number}", number) : title_of(check);
        std::string& failure = all.emplace_back(Advice{title.in(language)}).failure;
        if (check.passed()) continue;
        failure = terms.is_hidden ? say("{check}: failed", title).in(language) + '\n'
                                  : summarise_failure(check).in(language) + '\n' +
                                        describe_failure(check, language);
        if (!terms.hint.empty()) failure += indented(say("hint: {hint}", terms.hint).in(language));
    }
    return all;
}

void write_feedback(const Grade& grade, Language language, const Sink& sink) {
    const auto write_line = [&](const Message& line) {
        sink(to_printable(line.in(language)) + '\n');
    };
    sink("\uFEFF");  // Or else Windows and browsers may guess at the encoding.
    write_line(verbatim(grade.owner()));
    if (!grade.file.empty()) write_line(say("File: {name}", grade.file));
    write_line(say("Score: {score}", score_of(grade, language)));
    if (!grade.error.empty()) {
        sink("\n");
        write_line(say("The program could not be checked:"));
        return sink(grade.error);
    }

    int passed = 0;
    int total = 0;
    for (const Check& check : grade.checks) {
        total += check.terms.is_rule ? 0 : 1;
        passed += check.terms.is_rule || !check.passed() ? 0 : 1;
    }
    write_line(say("Checks passed: {passed} of {total}", passed, total));
    if (grade.breaks_rule)
        write_line(say("The program breaks a rule of the task, so it scores 0."));
    if (!grade.warnings.empty()) sink('\n' + grade.warnings);
    sink(failures_of(grade, language));
}

bool is_feedback(std::string_view text) {
    const auto has_score_in = [&](Language language) {
        return text.find('\n' + say("Score: {score}", "").in(language)) != text.npos;
    };
    return text.starts_with("\uFEFF") &&
           (has_score_in(Language::English) || has_score_in(Language::Russian));
}

}  // namespace iskra::grader
