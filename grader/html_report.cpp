// The teacher's page about a class. It has no script, and its policy forbids any.
#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "common/text.hpp"
#include "grader/failures.hpp"
#include "grader/markup.hpp"
#include "grader/report.hpp"
#include "grader/wording.hpp"

namespace iskra::grader {
namespace {

constexpr std::string_view kStyle = R"(
:root { color-scheme: light dark; --good: #17692f; --bad: #b3261e; --rule: #8885; }
@media (prefers-color-scheme: dark) { :root { --good: #7ddc95; --bad: #ff9d94; } }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 80em; margin: 2em auto; padding: 0 1em; }
h1, td, tbody th { overflow-wrap: anywhere; }
section { overflow-x: auto; }
table { border-collapse: collapse; }
th, td { padding: .3em .7em; border-bottom: 1px solid var(--rule); text-align: left; }
th, td { vertical-align: top; }
tbody th { font-weight: normal; min-width: 11em; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
td.number, .good, .bad { white-space: nowrap; }
.file { min-width: 9em; }
.problem { min-width: 16em; width: 40%; }
.good { color: var(--good); }
.bad { color: var(--bad); }
summary { cursor: pointer; }
pre { white-space: pre-wrap; font-size: 13px; background: #8881; padding: .6em; }
)";

// How the class did on one check.
struct Outcome {
    Message title;
    Terms terms;
    std::size_t passed = 0;
};

class Page {
public:
    Page(const Gradebook& grades, const Sink& sink)
        : grades_(grades), language_(grades.language()), sink_(sink) {}

    void write(const std::string& title) {
        sink_(fmt::format(R"(<!doctype html>
<html lang="{}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>{}</title>
<style>{}</style>
<h1>{}</h1>
)",
                          code_of(language_), text(verbatim(title)), kStyle,
                          text(verbatim(title))));
        write_totals();
        write_rows();
        write_outcomes();
    }

private:
    [[nodiscard]] std::string text(const Message& message) const {
        return escaped(to_printable(message.in(language_)));
    }

    [[nodiscard]] std::string heading(const Message& title, std::string_view kind = "") const {
        return fmt::format(R"(<th scope="col" class="{}">{}</th>)", kind, text(title));
    }

    void write_totals() {
        const Message passed =
            say("{passed} of {total} passed", grades_.count(Verdict::Pass), grades_.size());
        sink_(fmt::format("<p>{}. {}.</p>\n<p>{}</p>\n", text(passed), text(mean_score_of(grades_)),
                          text(say("This page is for the teacher: it shows every check, and all "
                                   "the students."))));
    }

    void write_rows() {
        sink_("<section><table>\n<thead><tr>" +
              heading(grades_.is_class() ? say_in("grades", "student")
                                         : say_in("grades", "program")) +
              heading(say_in("grades", "score"), "number") + heading(say_in("grades", "verdict")) +
              (grades_.is_class() ? heading(say_in("grades", "file")) : "") +
              heading(say_in("grades", "bytes"), "number") +
              heading(say_in("grades", "worst cycles"), "number") +
              heading(say_in("grades", "problem")) + "</tr></thead>\n<tbody>\n");
        for (std::size_t i = 0; i < grades_.size(); ++i) {
            const Grade grade = grades_.grade(i);
            sink_(row_of(grade));
            count_outcomes(grade);
        }
        sink_("</tbody>\n</table></section>\n");
    }

    [[nodiscard]] std::string row_of(const Grade& grade) const {
        return fmt::format(
            R"(<tr><th scope="row"><bdi>{}</bdi></th><td class="number">{}</td><td class="{}">{}</td>)"
            R"({}<td class="number">{}</td><td class="number">{}</td><td class="problem">{}</td></tr>)"
            "\n",
            text(verbatim(grade.owner())), text(score_of(grade, language_)),
            grade.verdict == Verdict::Pass ? "good" : "bad", text(title_of(grade.verdict)),
            grades_.is_class()
                ? fmt::format(R"(<td class="file">{}</td>)", text(verbatim(grade.file)))
                : "",
            grade.bytes ? std::to_string(*grade.bytes) : "",
            grade.cycles ? std::to_string(grade.cycles->worst) : "", problem_of(grade));
    }

    // The first line, which opens to show the rest.
    [[nodiscard]] std::string problem_of(const Grade& grade) const {
        const std::string first = first_problem(grade, language_);
        const std::string all = grade.error.empty()
                                    ? grade.warnings + format_failures(grade, "", language_)
                                    : grade.error;
        if (all.find('\n') + 1 >= all.size()) return text(verbatim(first));
        return fmt::format("<details><summary>{}</summary><pre>{}</pre></details>",
                           text(first.empty() ? say("the compiler has warnings") : verbatim(first)),
                           escaped(all.substr(0, all.find_last_not_of('\n') + 1)));
    }

    // Every grade has the same checks in the same order, apart from the rules.
    void count_outcomes(const Grade& grade) {
        std::size_t index = 0;
        for (const Check& check : grade.checks) {
            if (check.terms.is_rule) continue;
            if (index == outcomes_.size()) outcomes_.push_back({title_of(check), check.terms});
            Outcome& outcome = outcomes_[index++];
            outcome.terms.is_hidden = outcome.terms.is_hidden && check.terms.is_hidden;
            if (check.passed()) ++outcome.passed;
        }
    }

    void write_outcomes() {
        sink_(fmt::format(
            "<h2>{}</h2>\n<section><table>\n<thead><tr>{}{}{}<td></td></tr></thead>\n<tbody>\n",
            text(say("How each check went")), heading(say_in("grades", "check")),
            heading(say_in("grades", "points"), "number"),
            heading(say_in("grades", "passed"), "number")));
        for (const auto& [title, terms, passed] : outcomes_) {
            sink_(fmt::format(
                R"(<tr><th scope="row">{}</th><td class="number">{}</td><td class="number">{}</td>)"
                R"(<td><meter aria-hidden="true" max="{}" value="{}"></meter></td></tr>)"
                "\n",
                text(terms.is_hidden ? say("{check} (hidden)", title) : title),
                format_points(terms.points, language_), passed, grades_.size(), passed));
        }
        sink_("</tbody>\n</table></section>\n");
    }

    const Gradebook& grades_;
    Language language_;
    const Sink& sink_;
    std::vector<Outcome> outcomes_;
};

}  // namespace

void write_html(const Gradebook& grades, const std::string& title, const Sink& sink) {
    Page(grades, sink).write(title);
}

}  // namespace iskra::grader
