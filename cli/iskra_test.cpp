// The `iskra-test` command.
#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "cli/command_line.hpp"
#include "cli/compiler_options.hpp"
#include "cli/console.hpp"
#include "cli/process_runner.hpp"
#include "driver/load.hpp"
#include "grader/grader.hpp"
#include "grader/report.hpp"
#include "host/files.hpp"

namespace iskra::cli {
namespace {

using grader::Grade;
using grader::Gradebook;
using grader::Verdict;

struct Call {
    std::vector<std::string> paths;  // Without --against, the cases file comes first.
    std::string reference;
    int input_count = 0;
    grader::Settings settings;
    unsigned jobs = 0;
    std::string sort;
    bool json = false;
    std::string junit_path;
    std::string csv_path;
};

std::optional<Failure> share_folder(const std::string& folder, grader::Settings& settings) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(folder, ignored)) {
        return Failure{say("'{path}' is not a folder", folder)};
    }
    settings.shared_folders.push_back(folder);
    return std::nullopt;
}

void add_options(CommandLine& line, Call& call) {
    constexpr unsigned kMostJobs = 1024;
    line.files(
        call.paths,
        say("A cases file (.toml), then the programs: .py, .asm or .bin (default: the one named "
            "like the cases file). With --against, only programs"));
    line.path("--against", call.reference,
              say("Compare with this program on every possible input"));
    line.number("--inputs", call.input_count, say("How many numbers the programs read, 0 to 3"),
                grader::kMostInputs);
    line.needs("--against", "--inputs");
    line.needs("--inputs", "--against");
    line.number("--max-cycles", call.settings.max_cycles,
                say("Give up on a run after this many cycles (default: 1000000; 0: never)"));
    line.number("-j,--jobs", call.jobs,
                say("Processes to run at once (default: one for each core)"), kMostJobs);
    line.option("--allow-include", say("FOLDER"),
                say("Let programs .include files from this folder as well as from their own"),
                [&](const std::string& folder) { return share_folder(folder, call.settings); });
    line.heading(say_in("heading in --help", "Reports"));
    line.choice("--sort", call.sort, {"worst", "mean", "bytes"},
                say("Rank the programs, best first"));
    line.flag("--json", call.json, say("Print JSON instead of the table"));
    line.path("--junit", call.junit_path, say("Also write JUnit XML"));
    line.path("--csv", call.csv_path, say("Also write a table for a spreadsheet"));
    add_compiler_options(line, call.settings.compiler);
}

std::optional<Failure> check_files(const Call& call) {
    if (call.paths.empty()) {
        return Failure{call.reference.empty() ? say("name a cases file")
                                              : say("name a program to compare")};
    }
    const std::string& first = call.paths[0];
    if (call.reference.empty() &&
        (driver::is_source_path(first) || extension_of(first) == ".bin")) {
        return Failure{say("the cases file comes first, and '{path}' is a program", first)};
    }
    return std::nullopt;
}

// `--csv *.bin` would otherwise lose the first submission.
std::optional<Failure> check_report_paths(const Call& call, std::vector<std::string> inputs) {
    std::vector<std::string> outputs{call.junit_path, call.csv_path};
    std::erase(outputs, "");
    for (const std::string& path : outputs) {
        if (extension_of(path) == ".bin" || extension_of(path) == ".dbg") {
            return Failure{
                say("will not write '{path}': {reason}", path, say("it is named like a program"))};
        }
    }
    inputs.insert(inputs.end(), call.paths.begin(), call.paths.end());
    if (!call.reference.empty()) inputs.push_back(call.reference);
    return check_output_paths(outputs, inputs);
}

// A submission that included an earlier report would quote it, and keep it from being replaced. A
// file of any other name may be a true part of the submission, so it is not written over.
void keep_reports_private(Call& call) {
    for (const std::string& path : {call.junit_path, call.csv_path}) {
        if (extension_of(path) == ".xml" || extension_of(path) == ".csv") {
            call.settings.private_files.push_back(path);
        }
    }
}

// Is drawn ten times a second at most, and not at all for work that is quick.
class ProgressBar {
public:
    void operator()(std::size_t done, std::size_t total) {
        constexpr std::size_t kWidth = 40;
        const auto now = std::chrono::steady_clock::now();
        if (now - drawn_ < std::chrono::milliseconds(100)) return;
        drawn_ = now;
        print_message(fmt::format("\r[{:<{}}] {:3}%", std::string(done * kWidth / total, '#'),
                                  kWidth, done * 100 / total));
    }

private:
    std::chrono::steady_clock::time_point drawn_ = std::chrono::steady_clock::now();
};

void erase_progress(const Call& call) {
    if (call.settings.progress) print_message("\r\x1B[K");
}

Result<std::string> default_program(const std::string& cases_path) {
    for (const char* extension : {".py", ".asm"}) {
        std::error_code ignored;
        std::string path = with_extension(cases_path, extension);
        if (std::filesystem::exists(path, ignored)) return path;
    }
    return Failure{say("name a program to test: there is no '{first}' or '{second}'",
                       with_extension(cases_path, ".py"), with_extension(cases_path, ".asm"))};
}

std::optional<Failure> save_reports(const Call& call, const Gradebook& grades,
                                    std::vector<std::string> files_read) {
    for (std::size_t i = 0; i < grades.size(); ++i) {
        const std::vector<std::string>& more = grades.summary(i).files_read;
        files_read.insert(files_read.end(), more.begin(), more.end());
    }
    if (auto refusal = check_report_paths(call, std::move(files_read))) return refusal;

    std::vector<StreamedFile> files{
        {call.junit_path, [&](const Sink& sink) { grader::write_junit(grades, sink); }},
        {call.csv_path, [&](const Sink& sink) { grader::write_csv(grades, sink); }}};
    std::erase_if(files, [](const StreamedFile& file) { return file.path.empty(); });
    return stream_files(files);
}

void print_grades(const Console& console, const Call& call, const Gradebook& grades) {
    for (std::size_t i = 0; i < grades.size(); ++i) {
        const Grade& grade = grades.summary(i);
        if (grade.verdict >= Verdict::Unreadable) print_message(console.command() + ": ");
        print_message(grade.error);
    }
    if (call.json) {
        grader::write_json(grades, print);
    } else {
        grader::write_text(grades, colour_of(Stream::Output), print);
    }
}

// Saves and prints the reports, and returns the exit status.
int finish(const Console& console, const Call& call, Gradebook grades,
           std::vector<std::string> files_read) {
    if (!call.sort.empty()) {
        grades.rank(call.sort == "worst"  ? grader::Measure::Worst
                    : call.sort == "mean" ? grader::Measure::Mean
                                          : grader::Measure::Bytes);
    }
    const std::optional<Failure> failure = save_reports(call, grades, std::move(files_read));
    print_grades(console, call, grades);
    if (failure) return console.refuse(*failure);

    if (grades.count(Verdict::Unreadable) + grades.count(Verdict::Ungraded) > 0) return kBadCall;
    return grades.count(Verdict::Pass) == grades.size() ? kSuccess : kBadProgram;
}

int test_on_cases(const Console& console, const Call& call, grader::Runner& runner) {
    const Result<SourceFile> source = disk().read_source(call.paths[0]);
    if (!source) return console.refuse(source.failure());
    Diagnostics diagnostics;
    const std::optional<grader::Suite> suite = grader::parse_cases(*source, diagnostics);
    console.report(diagnostics, {*source});
    if (!suite) return kBadCall;

    std::vector<std::string> programs(call.paths.begin() + 1, call.paths.end());
    if (programs.empty()) {
        const Result<std::string> program = default_program(call.paths[0]);
        if (!program) return console.refuse(program.failure());
        programs.push_back(*program);
    }
    Result<Gradebook> grades =
        grader::grade_on_cases(disk(), *suite, programs, call.settings, runner);
    erase_progress(call);
    if (!grades) return console.refuse(grades.failure());
    return finish(console, call, std::move(*grades), {});
}

int test_against(const Console& console, const Call& call, grader::Runner& runner) {
    grader::Comparison comparison = grader::grade_against(disk(), call.reference, call.input_count,
                                                          call.paths, call.settings, runner);
    erase_progress(call);
    if (comparison.reference.verdict != Verdict::Pass) {
        console.error(say("'{path}' cannot serve as the reference:", call.reference));
        print_message(comparison.reference.error);
        return kBadCall;
    }
    return finish(console, call, std::move(comparison.grades), comparison.reference.files_read);
}

int run(const Console& console, int argc, char** argv) {
    Call call;
    call.settings.language = console.language();
    CommandLine line(console,
                     say("Tests programs on cases, or against a reference on every input."),
                     "iskra-test gcd.toml submissions/*.py --sort=worst --csv grades.csv\n"
                     "iskra-test --against multiply.py --inputs 2 fast.asm");
    add_options(line, call);
    line.check([&] { return check_files(call); });
    if (const std::optional<int> status = line.parse(argc, argv)) return *status;
    if (const auto refusal = check_report_paths(call, {})) return console.refuse(*refusal);

    keep_reports_private(call);
    if (takes_escape_codes(Stream::Error)) call.settings.progress = ProgressBar();
    ProcessRunner runner(call.jobs);
    return call.reference.empty() ? test_on_cases(console, call, runner)
                                  : test_against(console, call, runner);
}

}  // namespace
}  // namespace iskra::cli

int main(int argc, char** argv) {
    return iskra::cli::run_command("iskra-test", argc, argv, iskra::cli::run);
}
