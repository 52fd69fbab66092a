// Testing on the cases of a file. Each program is one task for a thread.
#include <algorithm>
#include <utility>

#include "common/files.hpp"
#include "grader/grader.hpp"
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
std::vector<std::string> private_files(const Suite& suite, std::span<const std::string> paths) {
    std::vector<std::string> files(paths.begin(), paths.end());
    files.push_back(suite.path);
    for (const char* extension : {".py", ".asm", ".s"}) {
        files.push_back(with_extension(suite.path, extension));
    }
    return files;
}

Grade grade_one(const std::string& path, const Suite& suite, const Settings& settings,
                const Fence& fence) {
    Submission submission = load_submission(path, suite.link, settings.compiler, &fence);
    if (!submission.program) return std::move(submission.grade);
    check_image(submission, suite);

    CycleCounts counts;
    for (const Case& test : suite.cases) {
        RunSettings run_settings = test.settings;
        run_settings.max_cycles = cycle_limit(test, settings.max_cycles);
        const RunResult run = run_image(submission.program->image, run_settings);
        submission.grade.add(check_run(*submission.program, run, test));

        if (counts.runs == 0 || run.cycles > counts.worst) {
            counts.worst = run.cycles;
            counts.worst_input = test.settings.input;
        }
        ++counts.runs;
        counts.total += run.cycles;
    }
    submission.grade.cycles = std::move(counts);
    return std::move(submission.grade);
}

}  // namespace

Result<std::vector<Grade>> grade_on_cases(const Suite& suite, std::span<const std::string> paths,
                                          const Settings& settings) {
    for (const std::string& path : suite.link) {
        if (const Result<SourceFile> source = read_source(path); !source) return source.failure();
    }
    const Fence fence(settings.shared_folders, private_files(suite, paths));
    std::vector<Grade> grades(paths.size());
    run_in_parallel(
        paths.size(), settings.threads,
        [&](std::size_t i) { grades[i] = grade_one(paths[i], suite, settings, fence); },
        settings.progress);
    return grades;
}

}  // namespace iskra::grader
