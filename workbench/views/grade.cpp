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
        view.checks.push_back({state.word(title_of(check)), check.passed(),
                               check.passed() ? "" : describe_failure(check, state.language)});
    }
    return view;
}

}  // namespace iskra::workbench
