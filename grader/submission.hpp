// From what was handed in to a built program.
#pragma once

#include <string>
#include <vector>

#include "grader/fence.hpp"
#include "grader/grader.hpp"
#include "ognivo/compiler.hpp"

namespace iskra::grader {

struct Submission {
    Grade grade{};
    std::string name{};              // As the program's messages call it.
    ognivo::Compilation built{};     // If it has no program, the grade says why.
    std::vector<int> own_sources{};  // Those that the student wrote, and not the teacher.
};

/// Builds a source, with the files that the suite links after it, or reads an image. With no
/// `fence`, the program is trusted.
[[nodiscard]] Submission load_submission(const FileSystem& files, const Entrant& entrant,
                                         const Suite& suite, const ognivo::Options& options,
                                         Language language, const Fence* fence);

/// The grade of an entrant that cannot be checked.
[[nodiscard]] Grade refused(const Entrant& entrant, const Refusal& refusal, Language language);

/// Why a program whose job was lost has no grade.
[[nodiscard]] Refusal ungraded(const Entrant& entrant, const Failure& reason);

}  // namespace iskra::grader
