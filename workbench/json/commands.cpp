// Commands from JSON.
#include "workbench/json.hpp"
#include "workbench/json/values.hpp"
#include "workbench/state/state.hpp"

namespace iskra::workbench {
namespace json {

ISKRA_JSON_MEMBERS(command::Open, sources);
ISKRA_JSON_MEMBERS(command::OpenImage, path);
ISKRA_JSON_MEMBERS(command::Edit, sources);
ISKRA_JSON_MEMBERS(command::SetOptions, options);
ISKRA_JSON_MEMBERS(command::StepAsWritten, is_on);
ISKRA_JSON_MEMBERS(command::Grade, cases);
ISKRA_JSON_MEMBERS(command::Go, motion);
ISKRA_JSON_MEMBERS(command::RunToLine, line);
ISKRA_JSON_MEMBERS(command::RunToAddress, address);
ISKRA_JSON_MEMBERS(command::Seek, cycle);
ISKRA_JSON_MEMBERS(command::TypeInput, text);
ISKRA_JSON_MEMBERS(command::SetKeys, held);
ISKRA_JSON_MEMBERS(command::ChooseCall, row);
ISKRA_JSON_MEMBERS(command::FindWriter, subject);
ISKRA_JSON_MEMBERS(command::SetValue, subject, text);
ISKRA_JSON_MEMBERS(command::Flip, subject);
ISKRA_JSON_MEMBERS(command::ToggleWatchpoint, subject);
ISKRA_JSON_MEMBERS(command::ToggleBreakpoint, file, line);
ISKRA_JSON_MEMBERS(command::ToggleAddressBreakpoint, address);
ISKRA_JSON_MEMBERS(command::SetCondition, breakpoint);
ISKRA_JSON_MEMBERS(command::SetBreakpoints, breakpoints);
ISKRA_JSON_MEMBERS(command::RemoveStop, row);
ISKRA_JSON_MEMBERS(command::SetSpeed, speed);
ISKRA_JSON_MEMBERS(command::SetBase, base);
ISKRA_JSON_MEMBERS(command::SetMargin, measure);
ISKRA_JSON_MEMBERS(command::CompareLevels, is_on);
ISKRA_JSON_MEMBERS(command::SetLanguage, language);

namespace {

Command blank_command(const std::string& name) {
    const auto commands = std::to_array<std::pair<std::string_view, Command>>({
        {"open", command::Open{}},
        {"open_image", command::OpenImage{}},
        {"edit", command::Edit{}},
        {"reload", command::Reload{}},
        {"set_options", command::SetOptions{}},
        {"step_as_written", command::StepAsWritten{}},
        {"follow_banner", command::FollowBanner{}},
        {"grade", command::Grade{}},
        {"go", command::Go{}},
        {"run_to_line", command::RunToLine{}},
        {"run_to_address", command::RunToAddress{}},
        {"seek", command::Seek{}},
        {"type_input", command::TypeInput{}},
        {"set_keys", command::SetKeys{}},
        {"choose_call", command::ChooseCall{}},
        {"find_writer", command::FindWriter{}},
        {"set_value", command::SetValue{}},
        {"flip", command::Flip{}},
        {"toggle_watchpoint", command::ToggleWatchpoint{}},
        {"toggle_breakpoint", command::ToggleBreakpoint{}},
        {"toggle_address_breakpoint", command::ToggleAddressBreakpoint{}},
        {"set_condition", command::SetCondition{}},
        {"set_breakpoints", command::SetBreakpoints{}},
        {"remove_stop", command::RemoveStop{}},
        {"clear_breakpoints", command::ClearBreakpoints{}},
        {"set_speed", command::SetSpeed{}},
        {"set_base", command::SetBase{}},
        {"set_margin", command::SetMargin{}},
        {"compare_levels", command::CompareLevels{}},
        {"set_language", command::SetLanguage{}},
    });
    static_assert(std::tuple_size_v<decltype(commands)> == std::variant_size_v<Command>);
    for (const auto& [its_name, command] : commands) {
        if (its_name == name) return command;
    }
    throw Malformed("no such command: " + name);
}

}  // namespace
}  // namespace json

std::string execute_json(Session& session, std::string_view command) {
    return json::answer(command, [&](json::Json& request) {
        Command parsed = json::blank_command(request.at("command").get<std::string>());
        request.erase("command");
        std::visit([&](auto& which) { json::read(request, which); }, parsed);

        json::Json response = json::Json::object();
        if (const std::optional<Failure> failure = session.execute(parsed)) {
            response["error"] = session.state().word(failure->message);
        }
        return response;
    });
}

}  // namespace iskra::workbench
