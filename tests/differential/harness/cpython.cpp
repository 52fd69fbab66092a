#include "tests/differential/harness/cpython.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "common/trap_cause.hpp"
#include "tests/differential/harness/python.hpp"

namespace iskra::differential {
namespace {

Behaviour behaviour_from(const nlohmann::json& run) {
    Behaviour behaviour{.status = status_named(run.at("status").get<std::string>()).value()};
    run.at("trap").get_to(behaviour.trap);
    run.at("output").get_to(behaviour.output);
    run.at("screen").get_to(behaviour.screen);
    for (const nlohmann::json& event : run.at("events")) {
        const auto name = event.at(0).get<std::string>();
        const Byte port = std::ranges::find(kNamedAddresses, name, &NamedAddress::name)->address;
        const bool is_frame = port == port::kFrame;
        behaviour.events.push_back({is_frame ? PortEvent::Kind::Write : PortEvent::Kind::Read, port,
                                    event.at(1).get<Byte>(),
                                    is_frame ? event.at(2).get<Screen>() : Screen{}});
    }
    return behaviour;
}

}  // namespace

std::vector<Judgement> run_in_cpython(std::span<const Sample> samples) {
    std::vector<Judgement> judgements;
    for (const nlohmann::json& answer : nlohmann::json::parse(ask_python("judge.py", samples))) {
        judgements.push_back(
            {behaviour_from(answer.at("model")), behaviour_from(answer.at("plain")),
             answer.at("has_wrapped").get<bool>(), answer.at("model").at("is_own_trap").get<bool>(),
             answer.at("constructs").get<std::vector<std::string>>()});
    }
    return judgements;
}

std::string difference_from_cpython(const Behaviour& judged, Behaviour actual) {
    std::erase_if(actual.events, [](const PortEvent& event) {
        return event.kind == PortEvent::Kind::Write && event.port != port::kFrame;
    });
    return difference(judged, actual);
}

std::string check_declared(const Judgement& judged, Behaviour actual) {
    actual.is_undefined_after = actual.trap.starts_with(kOverflow.english);
    return difference_from_cpython(judged.plain, std::move(actual));
}

std::string silent_departure(const Judgement& judged) {
    Behaviour model = judged.model;
    model.is_undefined_after = judged.ends_in_own_trap;
    return difference(judged.plain, model);
}

std::string check_note(const Judgement& judged, const Noted& noted) {
    if (!noted.text.empty()) {
        return judged.has_wrapped ? "" : "nothing wrapped, but there is a note:\n" + noted.text;
    }
    const std::string departure = silent_departure(judged);
    if (departure.empty() || noted.ran_out_of_steps) return {};
    return "there is no note, but plain Python differs: " + departure;
}

}  // namespace iskra::differential
