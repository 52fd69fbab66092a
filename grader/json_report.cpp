// The report for scripts.
#include <nlohmann/json.hpp>

#include "grader/report.hpp"

namespace iskra::grader {
namespace {

using Json = nlohmann::ordered_json;

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json json_of(Points points) {
    const std::int64_t hundredths = points.hundredths;
    return hundredths % 100 == 0 ? Json(hundredths / 100)
                                 : Json(static_cast<double>(hundredths) / 100);
}

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json json_of(const Check& check) {
    Json mismatches = Json::array();
    for (const Mismatch& mismatch : check.mismatches) {
        mismatches.push_back({{"aspect", mismatch.aspect},
                              {"expected", mismatch.expected},
                              {"actual", mismatch.actual}});
        if (mismatch.is_only_white_space) mismatches.back()["only_white_space"] = true;
    }
    return {{"name", check.name},
            {"passed", check.passed()},
            {"points", json_of(check.terms.points)},
            {"hidden", check.terms.is_hidden},
            {"input", or_null(check.input)},
            {"cycles", or_null(check.cycles)},
            {"mismatches", mismatches},
            {"stop", check.stop}};
}

// The checks are left to `write_with_list`.
Json json_of(const Grade& grade) {
    const std::optional<CycleCounts>& cycles = grade.cycles;
    return {{"student", text_or_null(grade.student)},
            {"path", grade.path},
            {"file", text_or_null(grade.file)},
            {"score", json_of(grade.score())},
            {"max_score", json_of(grade.max_score)},
            {"verdict", name_of(grade.verdict)},
            {"bytes", or_null(grade.bytes)},
            {"mean_cycles", cycles ? Json(cycles->mean()) : Json()},
            {"worst_cycles", cycles ? Json(cycles->worst) : Json()},
            {"worst_input", cycles ? Json(cycles->worst_input) : Json()},
            {"error", grade.error},
            {"checks", Json::array()}};
}

// As it looks inside `depth` brackets.
std::string dump_at(int depth, const Json& value) {
    std::string text;
    for (const char c : value.dump(2, ' ', false, Json::error_handler_t::replace)) {
        text += c;
        if (c == '\n') text.append(std::size_t{2} * depth, ' ');
    }
    return text;
}

// Writes an object whose last value is an empty list, with `count` items in that list. As one JSON
// value, a class's report would take many times its length in memory.
void write_with_list(int depth, const Json& object, std::size_t count,
                     const std::function<void(int depth, std::size_t index)>& write_item,
                     const Sink& sink) {
    const std::string text = dump_at(depth, object);
    const std::size_t list_end = text.rfind(']');
    const std::string new_line = '\n' + std::string(std::size_t{2} * (depth + 1), ' ');
    sink(text.substr(0, list_end));
    for (std::size_t i = 0; i < count; ++i) {
        sink(new_line + "  ");
        write_item(depth + 2, i);
        sink(i + 1 < count ? "," : new_line);
    }
    sink(text.substr(list_end));
}

}  // namespace

void write_json(const Gradebook& grades, const Sink& sink) {
    const auto write_program = [&](int depth, std::size_t index) {
        const Grade grade = grades.grade(index);
        const auto write_check = [&](int check_depth, std::size_t check) {
            sink(dump_at(check_depth, json_of(grade.checks[check])));
        };
        write_with_list(depth, json_of(grade), grade.checks.size(), write_check, sink);
    };
    const Json root{{"passed", grades.count(Verdict::Pass)},
                    {"total", grades.size()},
                    {"programs", Json::array()}};
    write_with_list(0, root, grades.size(), write_program, sink);
    sink("\n");
}

}  // namespace iskra::grader
