#include "workbench/views/grade.hpp"

#include "grader/report.hpp"
#include "grader/wording.hpp"
#include "workbench/state/state.hpp"

namespace iskra::workbench {

GradeView grade_view(const Session& session) {
    const State& state = session.state();
    if (!state.marker.result()) return {};
    const Result<grader::Grade>& grade = *state.marker.result();
    if (!grade) return {.error = state.word(grade.failure().message)};

    GradeView view{.verdict = std::string(grader::name_of(grade->verdict)), .error = grade->error};
    for (const grader::Check& check : grade->checks) {
        CheckRow row{state.word(title_of(check)), check.passed()};
        if (!check.passed()) {
            row.failure = state.word(summarise_failure(check)) + '\n' +
                          describe_failure(check, state.language);
        }
        view.checks.push_back(std::move(row));
    }
    return view;
}

}  // namespace iskra::workbench
