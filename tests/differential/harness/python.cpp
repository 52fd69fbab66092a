#include "tests/differential/harness/python.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace iskra::differential {

std::string ask_python(const std::string& script, std::span<const Sample> samples) {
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
    const std::string path = test::project_path("tests/differential/judge/" + script);
    const test::Finished python =
        test::shell(folder, "python3 -B " + test::shell_word(path) + " batch.json");
    if (python.status != 0) throw std::runtime_error(script + " failed:\n" + python.err);
    return python.out;
}

}  // namespace iskra::differential
