// What the two ways of testing share: loading a program, and saying how it differs from what is
// expected.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/debug_info.hpp"
#include "emulator/run.hpp"
#include "grader/cases.hpp"
#include "grader/fence.hpp"
#include "grader/grade.hpp"
#include "ognivo/options.hpp"

namespace iskra::grader {

struct Submission {
    Grade grade{};
    std::optional<Program> program{};  // If there is none, the grade says why.
};

/// Builds a source, with the assembly files `link` after it, or reads an image. With no `fence`,
/// the program is trusted.
[[nodiscard]] Submission load_submission(const std::string& path,
                                         const std::vector<std::string>& link,
                                         const ognivo::Options& options, const Fence* fence);

/// The grade of a program whose job was lost.
[[nodiscard]] Grade ungraded(const std::string& path, const Failure& reason);

/// The name of the check that `check_image` adds.
inline constexpr const char* kImageCheck = "image";

/// Adds a check of the suite's demands on the image, if it has any or the screen is preloaded.
void check_image(Submission& submission, const Suite& suite);

/// Compares a run of `program` with what the case expects.
[[nodiscard]] Check check_run(const Program& program, const RunResult& run, const Case& expected);

/// The file, line and cause of a run's bad end; empty if it ended well.
[[nodiscard]] std::string describe_stop(const Program& program, const RunResult& run);

/// "3, 4", or "none".
[[nodiscard]] std::string format_input(const std::vector<Byte>& input);

}  // namespace iskra::grader
