// Testing on the cases of a file. Each program is one job.
#include <algorithm>
#include <utility>

#include "common/paths.hpp"
#include "grader/grader.hpp"
#include "grader/messages.hpp"
#include "grader/packing.hpp"
#include "grader/submission.hpp"

namespace iskra::grader {
namespace {

// A run goes on past the case's own demand, so that a failure can say how long it really took.
std::uint64_t cycle_limit(const Case& test, std::uint64_t usual) {
    const std::uint64_t allowed = test.cycles.exactly.value_or(test.cycles.at_most.value_or(0));
    if (test.status == Status::CycleLimit && allowed > 0) return allowed;
    return usual == 0 ? 0 : std::max(usual, allowed + 1);  // A fault needs its turn too.
}

// The sources named like the cases file are its model answers, whether they are run or not.
std::vector<std::string> private_files(const Suite& suite, std::span<const std::string> paths,
                                       const Settings& settings) {
    std::vector<std::string> files = settings.private_files;
    files.insert(files.end(), paths.begin(), paths.end());
    files.push_back(suite.path);
    for (const char* extension : {".py", ".asm", ".s"}) {
        files.push_back(with_extension(suite.path, extension));
    }
    return files;
}

CaseResults run_cases(Submission submission, const Suite& suite, const Settings& settings) {
    if (!submission.program) return {std::move(submission.grade)};
    check_image(submission, suite, settings.language);

    CaseResults results{std::move(submission.grade)};
    CycleCounts counts;
    for (const Case& test : suite.cases) {
        RunSettings run_settings = test.settings;
        run_settings.max_cycles = cycle_limit(test, settings.max_cycles);
        const RunResult run = run_image(submission.program->image, run_settings);
        Check check = check_run(*submission.program, run, test, settings.language);
        results.cycles.push_back(run.cycles);
        results.failures.push_back(check.passed() ? std::nullopt : std::optional(std::move(check)));

        if (counts.runs == 0 || run.cycles > counts.worst) {
            counts.worst = run.cycles;
            counts.worst_input = test.settings.input;
        }
        ++counts.runs;
        counts.total += run.cycles;
    }
    results.grade.cycles = std::move(counts);
    return results;
}

Grade grade_from(CaseResults results, const Suite& suite) {
    for (std::size_t i = 0; i < results.cycles.size(); ++i) {
        const Case& test = suite.cases[i];
        std::optional<Check>& failure = results.failures[i];
        results.grade.add(failure ? std::move(*failure)
                                  : Check{test.name, test.settings.input, results.cycles[i]});
    }
    return std::move(results.grade);
}

void add_unmade_checks(Grade& grade, const Suite& suite) {
    if (suite.bytes.is_set()) grade.add_unmade({.name = kImageCheck});
    for (const Case& test : suite.cases) grade.add_unmade({test.name, test.settings.input});
}

}  // namespace

Result<Gradebook> grade_on_cases(const FileSystem& files, const Suite& suite,
                                 std::span<const std::string> paths, const Settings& settings,
                                 Runner& runner) {
    for (const std::string& path : suite.link) {
        const Result<SourceFile> source = files.read_source(path);
        if (!source) return source.failure();
    }
    const Fence fence(files, settings.shared_folders, private_files(suite, paths, settings));
    Gradebook grades(paths.size(), settings.language);
    std::size_t done = 0;
    const auto work = [&](std::size_t i, const Runner::StopClock& stop_clock) {
        Submission submission = load_submission(files, paths[i], suite.link, settings, &fence);
        stop_clock();
        return pack(run_cases(std::move(submission), suite, settings));
    };
    run_each(runner, paths.size(), work, [&](std::size_t i, const Result<std::string>& answer) {
        Grade grade = answer ? grade_from(unpack<CaseResults>(*answer), suite)
                             : ungraded(paths[i], answer.failure(), settings.language);
        if (!grade.error.empty()) add_unmade_checks(grade, suite);
        grades.put(i, std::move(grade));
        if (settings.progress) settings.progress(++done, paths.size());
    });
    return grades;
}

Result<Grade> grade_program(const FileSystem& files, const Suite& suite, const std::string& path,
                            const Settings& settings) {
    DirectRunner runner;
    const Result<Gradebook> grades = grade_on_cases(files, suite, {&path, 1}, settings, runner);
    if (!grades) return grades.failure();
    return grades->grade(0);
}

}  // namespace iskra::grader
