#include "workbench/json/values.hpp"

namespace iskra::workbench::json {
namespace {

constexpr int kDeepestRequest = 8;

}  // namespace

std::string answer(std::string_view request, const std::function<Json(Json& request)>& respond) {
    // Copying and printing a value are recursive, so its depth must be bounded.
    const auto limit_depth = [](int depth, Json::parse_event_t, const Json&) {
        if (depth > kDeepestRequest) throw Malformed("nested too deeply");
        return true;
    };
    Json response;
    try {
        Json parsed = Json::parse(request, limit_depth);
        response = respond(parsed);
    } catch (const Json::exception& mistake) {
        response["error"] = mistake.what();
    } catch (const Malformed& mistake) {
        response["error"] = mistake.what();
    }
    return response.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

}  // namespace iskra::workbench::json
