#include "tests/differential/harness/cpython.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace iskra::differential {

std::vector<Behaviour> run_in_cpython(std::span<const Sample> samples) {
    nlohmann::json requests = nlohmann::json::array();
    for (const Sample& sample : samples) {
        requests.push_back({{"source", sample.without_assembly()},
                            {"input", sample.settings.input},
                            {"keys", sample.settings.keys},
                            {"seed", sample.settings.seed},
                            {"max_frames", sample.settings.max_frames}});
    }
    const test::ScratchFolder folder;
    folder.write("batch.json", requests.dump());
    const std::string judge = test::shell_word(test::project_path("tests/differential/judge.py"));
    const test::Finished python = test::shell(folder, "python3 " + judge + " batch.json");
    if (python.status != 0) throw std::runtime_error("the judge failed:\n" + python.err);

    std::vector<Behaviour> behaviours;
    for (const nlohmann::json& answer : nlohmann::json::parse(python.out)) {
        Behaviour& behaviour = behaviours.emplace_back();
        behaviour.status = status_named(answer.at("status").get<std::string>()).value();
        answer.at("trap").get_to(behaviour.trap);
        answer.at("output").get_to(behaviour.output);
        answer.at("screen").get_to(behaviour.screen);
        for (const nlohmann::json& frame : answer.at("frames")) {
            behaviour.events.push_back({PortEvent::Kind::Write, port::kFrame,
                                        frame.at("ticks").get<Byte>(),
                                        frame.at("screen").get<Screen>()});
        }
    }
    return behaviours;
}

std::string difference_from_cpython(const Behaviour& judged, Behaviour actual) {
    std::erase_if(actual.events, [](const PortEvent& event) { return event.port != port::kFrame; });
    return difference(judged, actual);
}

}  // namespace iskra::differential
