#include "wasm/bench.hpp"

#include <utility>

#include "driver/numbers.hpp"
#include "wasm/services.hpp"
#include "workbench/json/values.hpp"
#include "workbench/text/characters.hpp"

namespace iskra::wasm {

namespace command = workbench::command;
namespace json = workbench::json;

Bench::Bench() {
    renew_session({});
}

std::string Bench::answer(std::string_view request) {
    return json::answer(request, [this](const json::Json& parsed) {
        const auto name = json::parameter<std::string>(parsed, "service");
        Result<json::Json> result = json::Json();
        if (name == "start") {
            seeds_.seed(json::parameter<std::uint32_t>(parsed, "entropy"));
            if (auto failure = start(project_in(parsed))) result = *failure;
        } else if (name == "change") {
            if (auto failure = change(json::parameter<Sources>(parsed, "files"))) result = *failure;
        } else {
            result = serve(name, parsed, *session_);
        }
        if (result) return json::Json{{"view", *result}};
        const auto language = json::parameter<Language>(parsed, "language");
        return json::Json{{"error", shown_text(result.failure().message.in(language))}};
    });
}

bool Bench::work() {
    if (jobs_.empty()) return false;
    const workbench::Work job = std::move(jobs_.front());
    jobs_.pop_front();
    job();
    return true;
}

std::optional<Failure> Bench::start(const Project& project) {
    const Result<std::vector<Byte>> input = driver::parse_byte_list(project.input);
    renew_session({.input = input ? *input : std::vector<Byte>()});
    files_ = files_of(project);
    std::optional<Failure> failure =
        project.image_name.empty() ? change(project.files)
                                   : session_->execute(command::OpenImage{project.image_name});
    if (failure || input) return failure;
    return Failure{say("the input is not used: {complaint}", input.failure().message)};
}

std::optional<Failure> Bench::change(const Sources& files) {
    const Result<Sources> sources = sources_among(files);
    if (!sources) return sources.failure();
    files_ = files_of({.files = files});
    return session_->execute(command::Edit{*sources});
}

void Bench::renew_session(const workbench::Setup& setup) {
    jobs_.clear();
    workbench::Host host{
        .files = &files_,
        .start_work = [this](workbench::Work job) { jobs_.push_back(std::move(job)); },
        .draw_seed = [this] { return static_cast<std::uint32_t>(seeds_()); }};
    session_ = std::make_unique<workbench::Session>(std::move(host), setup);
}

}  // namespace iskra::wasm
