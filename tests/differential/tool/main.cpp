// iskra-difftest: runs as many random programs through the differential tests as it is asked to.

#include <csignal>
#include <cstdio>
#include <exception>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include "tests/differential/harness/stepping_survey.hpp"
#include "tests/differential/harness/survey.hpp"
#include "tests/support/files.hpp"

namespace {

using namespace iskra::differential;

struct Request {
    std::uint32_t count = 1000;
    std::uint32_t first_seed = 0;
    Shape shape{};
    std::vector<std::string> levels{};
    std::string file{};
    bool cpython = false;
    bool variables = false;
    bool stepping = false;
    bool unchecked = false;
    bool show = false;
    bool census = false;
    bool passes = false;
    std::size_t most_failures = 5;
};

// A failed assertion in the compiler ends the process, and the program to blame must not be lost.
std::string current_program;

extern "C" void report_crash(int signal) {
    [[maybe_unused]] const auto written =
        write(STDERR_FILENO, current_program.data(), current_program.size());
    _exit(128 + signal);
}

std::vector<Level> levels_of(const Request& request) {
    std::vector<Level> levels;
    for (const std::string& name : request.levels) {
        const std::optional<Level> level = level_named(name);
        if (!level) throw std::runtime_error("there is no level " + name);
        if (request.stepping && is_optimising(*level))
            throw std::runtime_error("--stepping is not for level " + name);
        levels.push_back(*level);
    }
    if (levels.empty()) levels = request.stepping ? literal_levels() : default_levels();
    for (Level& level : levels) {
        level.options.core_only = request.shape.dialect == Dialect::Core;
        level.options.unchecked = request.unchecked;
        level.checks_variables = request.variables;
    }
    return levels;
}

Sample sample_of(const Request& request, std::uint32_t seed) {
    if (request.file.empty()) return random_sample(seed, request.shape);
    return {.name = request.file,
            .source = iskra::test::contents_of(request.file),
            .settings = random_settings(seed, request.shape),
            .dialect = request.shape.dialect};
}

Sample announced_sample(const Request& request, std::uint32_t index) {
    Sample sample = sample_of(request, request.first_seed + index);
    current_program = describe(sample);
    if (request.show) fmt::print("{}\n", current_program);
    return sample;
}

// Goes on from those that are `printed` already.
void print_failures(const std::vector<std::string>& failures, const Request& request,
                    std::size_t& printed) {
    for (; printed < std::min(failures.size(), request.most_failures); ++printed)
        fmt::print("{}\n\n", failures[printed]);
    std::fflush(stdout);
}

int step(const Request& request) {
    constexpr std::uint32_t kBatch = 200;

    SteppingSurvey survey(levels_of(request));
    std::size_t printed = 0;
    for (std::uint32_t done = 0; done < request.count && printed < request.most_failures;) {
        std::vector<Sample> samples;
        while (samples.size() < kBatch && done < request.count)
            samples.push_back(announced_sample(request, done++));
        const std::vector<Trace> traces = trace_in_cpython(samples);
        for (std::size_t i = 0; i < samples.size(); ++i) {
            current_program = describe(samples[i]);
            survey.add(samples[i], traces.at(i));
        }
        print_failures(survey.failures(), request, printed);
    }
    fmt::print("{}", survey.summary());
    return survey.failures().empty() ? 0 : 1;
}

int run(const Request& request) {
    constexpr std::uint32_t kBatch = 500;

    Survey survey(levels_of(request));
    std::size_t printed = 0;
    for (std::uint32_t done = 0; done < request.count && printed < request.most_failures;) {
        survey.add(announced_sample(request, done++));
        if (done % kBatch == 0 || done == request.count) {
            request.cpython ? survey.ask_cpython() : survey.skip_cpython();
        }
        print_failures(survey.failures(), request, printed);
    }
    if (request.census) fmt::print("{}\n", survey.census());
    if (request.passes) fmt::print("{}\n", survey.passes());
    fmt::print("{}", survey.summary());
    return survey.failures().empty() ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) try {
    Request request;
    CLI::App app("Compares the IR interpreter, the machine at each level, and CPython.");
    app.add_option("file", request.file, "Run this program, on random input, instead");
    app.add_option("--count", request.count, "How many programs (1000)");
    app.add_option("--first-seed", request.first_seed, "The seed of the first (0)");
    CLI::Option* size = app.add_option("--size", request.shape.size, "How large they are (28)")
                            ->check(CLI::Range(1, 10000));
    const auto choose = [&](Dialect dialect) {
        return [&, dialect] { request.shape.dialect = dialect; };
    };
    CLI::Option* core =
        app.add_flag_callback("--core", choose(Dialect::Core), "Use only the core language");
    CLI::Option* declared =
        app.add_flag_callback("--declared", choose(Dialect::Declared), "Use only declared numbers")
            ->excludes(core);
    app.add_flag("--crowded", request.shape.is_crowded, "Repeat code, and nearly fill the machine")
        ->excludes(size, core, declared);
    app.add_option("--levels", request.levels, "Any of O0,fold,peephole,registers,O1,O2,Os")
        ->delimiter(',');
    CLI::Option* unchecked =
        app.add_flag("--unchecked", request.unchecked, "Compile without the run-time checks");
    CLI::Option* cpython =
        app.add_flag("--cpython", request.cpython, "Compare with CPython too, and check the note");
    app.add_flag("--census", request.census, "Count the programs that have each construct")
        ->needs(cpython);
    app.add_flag("--passes", request.passes, "Count the programs that each pass has a part in");
    app.add_option("--failures", request.most_failures, "Stop after this many (5)")
        ->check(CLI::PositiveNumber);
    CLI::Option* variables = app.add_flag("--variables", request.variables,
                                          "Check the values that the debugger would show");
    app.add_flag("--stepping", request.stepping, "Instead, compare stepping with CPython's tracing")
        ->excludes(unchecked, cpython, variables);
    app.add_flag("--show", request.show, "Print every program");
    CLI11_PARSE(app, argc, argv);

    for (const int signal : {SIGABRT, SIGSEGV, SIGFPE}) std::signal(signal, report_crash);
    return request.stepping ? step(request) : run(request);
} catch (const std::exception& error) {
    std::fprintf(stderr, "iskra-difftest: %s\n", error.what());
    return 2;
}
