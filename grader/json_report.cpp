// The report for scripts.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "grader/report.hpp"

namespace iskra::grader {
namespace {

using Json = nlohmann::ordered_json;

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json json_of(const Check& check) {
    Json mismatches = Json::array();
    for (const Mismatch& mismatch : check.mismatches) {
        mismatches.push_back({{"aspect", mismatch.aspect},
                              {"expected", mismatch.expected},
                              {"actual", mismatch.actual}});
    }
    return {{"name", check.name},
            {"passed", check.passed()},
            {"input", or_null(check.input)},
            {"cycles", or_null(check.cycles)},
            {"mismatches", mismatches},
            {"stop", check.stop}};
}

Json json_of(const Grade& grade) {
    Json checks = Json::array();
    for (const Check& check : grade.checks) checks.push_back(json_of(check));
    const std::optional<CycleCounts>& cycles = grade.cycles;
    return {{"path", grade.path},
            {"verdict", name_of(grade.verdict)},
            {"bytes", or_null(grade.bytes)},
            {"mean_cycles", cycles ? Json(cycles->mean()) : Json()},
            {"worst_cycles", cycles ? Json(cycles->worst) : Json()},
            {"worst_input", cycles ? Json(cycles->worst_input) : Json()},
            {"error", grade.error},
            {"checks", checks}};
}

}  // namespace

std::string to_json(std::span<const Grade> grades) {
    Json programs = Json::array();
    for (const Grade& grade : grades) programs.push_back(json_of(grade));
    const Json root{{"passed", std::ranges::count(grades, Verdict::Pass, &Grade::verdict)},
                    {"total", grades.size()},
                    {"programs", programs}};
    return root.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace iskra::grader
