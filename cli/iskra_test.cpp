// The `iskra-test` command.
#include <chrono>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "cli/command_line.hpp"
#include "cli/compiler_options.hpp"
#include "cli/console.hpp"
#include "cli/process_runner.hpp"
#include "cli/report_files.hpp"
#include "common/std_path.hpp"
#include "driver/load.hpp"
#include "grader/grader.hpp"
#include "grader/report.hpp"
#include "host/files.hpp"
#include "intake/roster.hpp"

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
    std::string class_path;
    ReportFiles reports;
};

std::optional<Failure> share_folder(const std::string& folder, grader::Settings& settings) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(to_path(folder), ignored)) {
        return Failure{say("'{path}' is not a folder", folder)};
    }
    settings.shared_folders.push_back(folder);
    return std::nullopt;
}

std::optional<Failure> take_folder(const std::string& path, std::string& target) {
    target = path;
    return path.empty() ? std::optional(Failure{say("'{path}' is not a folder", path)})
                        : std::nullopt;
}

void add_options(CommandLine& line, Call& call) {
    constexpr unsigned kMostJobs = 1024;
    line.files(
        call.paths,
        say("A cases file (.toml), then the programs: .py, .asm or .bin (default: the one named "
            "like the cases file). With --against, only programs"));
    line.option("--class", say("FOLDER"),
                say("Grade a class: a folder or a .zip, with a folder, a .zip or a file for each "
                    "student"),
                [&](const std::string& path) { return take_folder(path, call.class_path); });
    line.path("--against", call.reference,
              say("Compare with this program on every possible input"));
    line.number("--inputs", call.input_count, say("How many numbers the programs read, 0 to 3"),
                grader::kMostWholeBytes);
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
    line.choice("--sort", call.sort, {"worst", "mean", "bytes", "score"},
                say("Rank the programs, best first"));
    line.flag("--json", call.json, say("Print JSON instead of the table"));
    line.path("--junit", call.reports.junit, say("Also write JUnit XML"));
    line.path("--csv", call.reports.csv, say("Also write a table for a spreadsheet"));
    line.choice("--csv-separator", call.reports.csv_separator, {",", ";"},
                say("With ';' come decimal commas too, as Russian Excel needs"));
    line.needs("--csv-separator", "--csv");
    line.path("--html", call.reports.html, say("Also write a page with all the results"));
    line.option(
        "--feedback", say("FOLDER"),
        say("Also write a text for each student, with nothing of hidden cases"),
        [&](const std::string& path) { return take_folder(path, call.reports.feedback_folder); });
    add_compiler_options(line, call.settings.compiler);
}

std::optional<Failure> check_files(const Call& call) {
    const std::size_t cases_files = call.reference.empty() ? 1 : 0;
    if (call.paths.size() < cases_files) return Failure{say("name a cases file")};
    if (cases_files > 0 &&
        (driver::is_source_path(call.paths[0]) || extension_of(call.paths[0]) == ".bin")) {
        return Failure{say("the cases file comes first, and '{path}' is a program", call.paths[0])};
    }
    if (!call.class_path.empty() && call.paths.size() > cases_files) {
        return Failure{say("name either programs or a class, and not both")};
    }
    if (call.class_path.empty() && call.paths.empty())
        return Failure{say("name a program to compare")};
    return std::nullopt;
}

std::vector<std::string> named_files(const Call& call) {
    std::vector<std::string> files = call.paths;
    files.insert(files.end(), {call.reference, call.class_path});
    std::erase(files, "");
    return files;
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
        if (std::filesystem::exists(to_path(path), ignored)) return path;
    }
    return Failure{say("name a program to test: there is no '{first}' or '{second}'",
                       with_extension(cases_path, ".py"), with_extension(cases_path, ".asm"))};
}

// Nothing once it has said what is wrong.
std::optional<grader::Suite> read_suite(const Console& console, const Call& call) {
    if (!call.reference.empty()) {
        const grader::Inputs inputs{std::vector<grader::Range>(call.input_count)};
        return grader::Suite{.against = grader::Against{call.reference, inputs}};
    }
    const Result<SourceFile> source = disk().read_source(call.paths[0]);
    if (!source) {
        console.error(source.failure().message);
        return std::nullopt;
    }
    Diagnostics diagnostics;
    std::optional<grader::Suite> suite = grader::parse_cases(*source, diagnostics);
    console.report(diagnostics, {*source});
    return suite;
}

Result<intake::Roster> read_roster(const Call& call, const grader::Suite& suite) {
    if (!call.class_path.empty()) {
        std::vector<std::string> teachers = suite.private_files();
        for (const auto* more :
             {&suite.link, &call.settings.private_files, &call.settings.shared_folders}) {
            teachers.insert(teachers.end(), more->begin(), more->end());
        }
        teachers.push_back(call.reports.feedback_folder);
        return intake::read_class(call.class_path, suite.file, teachers);
    }
    intake::Roster roster;
    for (const std::string& path : std::span(call.paths).subspan(call.reference.empty() ? 1 : 0)) {
        roster.entrants.push_back({path});
    }
    if (!roster.entrants.empty()) return roster;
    const Result<std::string> program = default_program(suite.path);
    if (!program) return program.failure();
    roster.entrants.push_back({*program});
    return roster;
}

// The errors of a class would bury its table, which has the first of each.
void print_grades(const Console& console, const Call& call, const Gradebook& grades) {
    for (std::size_t i = 0; i < grades.size() && !grades.is_class(); ++i) {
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

// A file that cannot be read is the caller's fault if the caller named it, and not in a class.
int status_of(const Gradebook& grades) {
    const std::size_t unreadable = grades.is_class() ? 0 : grades.count(Verdict::Unreadable);
    if (unreadable + grades.count(Verdict::Ungraded) > 0) return kBadCall;
    return grades.count(Verdict::Pass) == grades.size() ? kSuccess : kBadProgram;
}

int report(const Console& console, const Call& call, grader::Grading grading) {
    using grader::Measure;
    Gradebook& grades = grading.grades;
    if (!call.sort.empty()) {
        grades.rank(call.sort == "worst"   ? Measure::Worst
                    : call.sort == "mean"  ? Measure::Mean
                    : call.sort == "bytes" ? Measure::Bytes
                                           : Measure::Score);
    }
    std::vector<std::string> inputs = named_files(call);
    const std::string title = file_name_of(call.reference.empty() ? call.paths[0] : call.reference);
    const std::vector<std::string>& of_reference = grading.reference.files_read;
    inputs.insert(inputs.end(), of_reference.begin(), of_reference.end());
    const std::optional<Failure> failure = call.reports.save(grades, title, std::move(inputs));
    print_grades(console, call, grades);
    return failure ? console.refuse(*failure) : status_of(grades);
}

int test(const Console& console, const Call& call) {
    const std::optional<grader::Suite> suite = read_suite(console, call);
    if (!suite) return kBadCall;
    const Result<intake::Roster> roster = read_roster(call, *suite);
    if (!roster) return console.refuse(roster.failure());
    if (!roster->wrapping.empty())
        console.note(say("the students are taken from the folder '{path}'", roster->wrapping));
    for (const std::string& path : roster->strays) {
        console.note(
            say("left out '{path:.100}', which leads outside the class or is too long", path));
    }

    ProcessRunner runner(call.jobs);
    Result<grader::Grading> grading =
        grader::grade_all(disk(), *suite, roster->entrants, call.settings, runner);
    erase_progress(call);
    if (!grading) return console.refuse(grading.failure());
    if (grading->reference.error.empty()) return report(console, call, std::move(*grading));
    console.error(grader::complain_of_reference(grading->reference));
    print_message(grading->reference.error);
    return kBadCall;
}

int run(const Console& console, int argc, char** argv) {
    Call call;
    call.settings.language = console.language();
    CommandLine line(
        console, say("Tests programs on cases, or against a reference on every input."),
        "iskra-test gcd.toml submissions/*.py --sort=worst --csv grades.csv\n"
        "iskra-test max.toml --class export.zip --html class.html --feedback feedback\n"
        "iskra-test --against multiply.py --inputs 2 fast.asm");
    add_options(line, call);
    line.check([&] { return check_files(call); });
    if (const std::optional<int> status = line.parse(argc, argv)) return *status;
    if (const auto refusal = call.reports.check(named_files(call), call.class_path)) {
        return console.refuse(*refusal);
    }
    call.settings.private_files = call.reports.private_paths();
    call.settings.private_folders = {call.class_path, call.reports.feedback_folder};
    std::erase(call.settings.private_folders, "");
    if (takes_escape_codes(Stream::Error)) call.settings.progress = ProgressBar();
    return test(console, call);
}

}  // namespace
}  // namespace iskra::cli

int main(int argc, char** argv) {
    return iskra::cli::run_command("iskra-test", argc, argv, iskra::cli::run);
}
