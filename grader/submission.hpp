// What the two ways of testing share: loading a program, and saying how it differs from what is
// expected.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/debug_info.hpp"
#include "emulator/run.hpp"
#include "grader/fence.hpp"
#include "grader/grader.hpp"

namespace iskra::grader {

struct Submission {
    Grade grade{};
    std::optional<Program> program{};  // If there is none, the grade says why.
};

/// Builds a source, with the assembly files `link` after it, or reads an image. With no `fence`,
/// the program is trusted.
[[nodiscard]] Submission load_submission(const FileSystem& files, const std::string& path,
                                         const std::vector<std::string>& link,
                                         const Settings& settings, const Fence* fence);

/// The grade of a program whose job was lost.
[[nodiscard]] Grade ungraded(const std::string& path, const Failure& reason, Language language);

/// Adds a check of the suite's demands on the image, if it has any or the screen is preloaded.
void check_image(Submission& submission, const Suite& suite, Language language);

/// Compares a run of `program` with what the case expects.
[[nodiscard]] Check check_run(const Program& program, const RunResult& run, const Case& expected,
                              Language language);

/// The file, line and cause of a run's bad end; empty if it ended well.
[[nodiscard]] std::string describe_stop(const Program& program, const RunResult& run,
                                        Language language);

}  // namespace iskra::grader
