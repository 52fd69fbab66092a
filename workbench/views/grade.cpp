#include "workbench/views/grade.hpp"

#include <utility>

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
    view.score = state.word(say("Score: {score}", score_of(*grade, state.language)));
    for (auto& [title, failure] : grader::advice_on(*grade, state.language)) {
        view.checks.push_back({std::move(title), failure.empty(), std::move(failure)});
    }
    return view;
}

}  // namespace iskra::workbench
