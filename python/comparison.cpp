// The check on every input, by the grader's own code.
#include <chrono>
#include <utility>
#include <vector>

#include "common/debug_file.hpp"
#include "grader/checks.hpp"
#include "grader/grader.hpp"
#include "grader/report.hpp"
#include "python/bindings.hpp"

namespace iskra::python {
namespace {

grader::Compare way_named(const std::string& name) {
    return static_cast<grader::Compare>(choose(name, grader::kCompareNames));
}

void put_image(MemoryFiles& files, const std::string& path, const Program& program) {
    files.put(path, to_file_contents(program.image));
    if (!program.debug.sources.empty()) files.put(debug_path_for(path), to_debug_file(program));
}

// Taking the lock for each input would hold up every other thread.
auto heeding_signals_now_and_then() {
    using Clock = std::chrono::steady_clock;
    return [last = Clock::now()]() mutable {
        if (Clock::now() - last < std::chrono::milliseconds(20)) return;
        heed_signals();
        last = Clock::now();
    };
}

grader::Inputs inputs_from(const std::vector<std::pair<long long, long long>>& ranges) {
    grader::Inputs inputs;
    for (const auto& [least, most] : ranges) {
        if (least < 0 || least > most || most > 255) {
            refuse(say(
                "each input needs a range() of one or more numbers from 0 to 255, in steps of 1"));
        }
        inputs.ranges.push_back({to_byte(least), to_byte(most)});
    }
    if (const std::optional<Failure> excess = inputs.check_limits()) refuse(excess->message);
    return inputs;
}

// The first input that differs and a text about it, or else the worst input and the cycles.
py::tuple compare(const ognivo::Compilation& built, const ognivo::Compilation& reference,
                  const grader::Inputs& inputs, const std::string& way, std::uint64_t max_cycles) {
    if (max_cycles == 0 || max_cycles > kDefaultMaxCycles) {  // Ctrl+C waits for one run.
        refuse(say("expected a whole number from {least} to {most}", 1, kDefaultMaxCycles));
    }
    MemoryFiles files;
    put_image(files, "program", built.program.value());
    put_image(files, "reference", reference.program.value());
    const grader::Suite suite{
        .allow_preloaded_screen = true,
        .against =
            grader::Against{.reference = "reference", .inputs = inputs, .compare = way_named(way)}};
    const grader::Settings settings{.language = language(),
                                    .max_cycles = max_cycles,
                                    .between_inputs = heeding_signals_now_and_then()};
    const Result<grader::Grade> grade = [&] {
        const py::gil_scoped_release unlock;
        return grader::grade_program(files, suite, "program", settings);
    }();
    if (!grade) refuse(grade.failure().message);
    if (const auto& cycles = grade->cycles) {
        return py::make_tuple(cycles->worst_input, "", cycles->mean(), cycles->worst);
    }
    return py::make_tuple(grade->checks.back().input,
                          to_str(grader::advice_on(*grade, settings.language).back().failure), 0,
                          0);
}

}  // namespace

void bind_comparison(py::module_& module) {
    py::class_<grader::Inputs>(module, "Inputs").def(py::init(&inputs_from));
    module.def("compare", compare);
}

}  // namespace iskra::python
